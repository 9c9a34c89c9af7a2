package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// heartbeatEvery lets a page notice a dead stream, and gives TCP something
	// to go unanswered: with listener.Silence, a vanished phone is noticed in 8 s.
	heartbeatEvery = 2 * time.Second
	// streamWriteTimeout drops a reader whose buffers have been full for this long.
	streamWriteTimeout = 10 * time.Second

	// retryHint has a browser's own EventSource come back in a second, not three.
	retryHint = "retry: 1000\n"
	heartbeat = "event: heartbeat\ndata: {}\n\n"
)

// teller appends what a stream says of an update, and returns how long until it
// wants asking again, with an empty one.
type teller func(out []byte, update box.Update) ([]byte, time.Duration)

func (s *Server) roomEvents(c echo.Context, r *box.Room) error {
	request := c.Request()
	visitor, board := visitorOf(request), c.QueryParam("board")
	// A link on another website brings the cookie along, and must not join anybody.
	if visitor.Phone == "" || c.QueryParam("watch") != "" || wantsPage(request) {
		return s.stream(c, watcher(request), func() (*box.Viewer, error) { return r.Watch(board), nil }, s.updates(request, watcher(request)))
	}
	if ms, err := strconv.ParseInt(c.QueryParam("date"), 10, 64); err == nil {
		s.box.HearDate(time.UnixMilli(ms))
	}
	return s.stream(c, visitor, func() (*box.Viewer, error) { return r.Enter(request.Context(), visitor, board) }, s.updates(request, visitor))
}

// watcher is a visitor whose cookie, if it has one, is set aside.
func watcher(request *http.Request) party.Visitor { return party.Visitor{Address: addressOf(request)} }

func (s *Server) stream(c echo.Context, visitor party.Visitor, follow func() (*box.Viewer, error), tell teller) error {
	release, ok := s.limits.admitStream(visitor)
	if !ok {
		return refusal.TooManyStreams
	}
	defer release()
	if !s.limits.arrivals.allow(visitor) {
		return refusal.TooFast
	}
	viewer, err := follow()
	if err != nil {
		return err
	}
	defer viewer.Close()

	header := c.Response().Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("X-Accel-Buffering", "no")
	// Chunks would have a big room's snapshot leave in two or three writes, and this has it leave in one.
	header.Set("Transfer-Encoding", "identity")
	c.Response().WriteHeader(http.StatusOK)
	pump(c.Response().Writer, c.Request(), viewer, tell)
	return nil
}

// pump writes a viewer's updates until either end has gone.
func pump(w http.ResponseWriter, request *http.Request, viewer *box.Viewer, tell teller) {
	control := http.NewResponseController(w)
	quiet := time.NewTimer(heartbeatEvery)
	defer quiet.Stop()
	for out, ended := []byte(retryHint), false; !ended; out = out[:0] {
		var again time.Duration
		select {
		case <-request.Context().Done():
			return
		case <-quiet.C:
			out, again = tell(append(out, heartbeat...), box.Update{})
		case <-viewer.Wake():
			update := viewer.Take()
			out, again = tell(out, update)
			ended = update.Ended
		}
		if len(out) == 0 {
			continue
		}
		quiet.Reset(again)
		if control.SetWriteDeadline(time.Now().Add(streamWriteTimeout)) != nil {
			return
		}
		if _, err := w.Write(out); err != nil || control.Flush() != nil {
			return
		}
	}
}

// updates tells each update as it is.
func (s *Server) updates(request *http.Request, visitor party.Visitor) teller {
	snapshots := s.snapshotsFor(request, visitor)
	return func(out []byte, update box.Update) ([]byte, time.Duration) {
		return appendUpdate(out, update, snapshots), heartbeatEvery
	}
}

func appendUpdate(out []byte, update box.Update, snapshots *snapshots) []byte {
	if update.Frame != nil {
		out = append(snapshots.append(append(out, "data: "...), update.Frame), "\n\n"...)
	}
	for _, board := range update.Boards {
		out = appendEvent(out, "board", board)
	}
	for _, event := range update.Events {
		out = appendEvent(out, event.EventName(), event)
	}
	return out
}

func appendEvent(out []byte, name string, data any) []byte {
	encoded, _ := json.Marshal(data) // A view has nothing that can fail to encode.
	return fmt.Appendf(out, "event: %s\ndata: %s\n\n", name, encoded)
}
