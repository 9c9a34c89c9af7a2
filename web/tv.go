package web

import (
	"context"
	"encoding/json"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/tv/live"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// tvEvents follows the room that the box puts on the TV, or with ?room=CODE
// that one. With ?scene=1 the scene comes in place of boards and events.
func (s *Server) tvEvents(c echo.Context) error {
	request := c.Request()
	follow := func() (*box.Viewer, error) { return s.box.WatchTV(), nil }
	if code := c.QueryParam("room"); code != "" {
		room, err := s.findRoom(c, code)
		if err != nil {
			return err
		}
		follow = func() (*box.Viewer, error) { return room.Watch(box.AllBoards), nil }
	}
	tell := s.updates(request, watcher(request))
	if c.QueryParam("scene") != "" {
		tell = s.scenes(request.Context(), tell)
	}
	return s.stream(c, watcher(request), follow, tell)
}

// scenes tells the snapshots as before, and then whatever has changed in the scene.
func (s *Server) scenes(ctx context.Context, snapshots teller) teller {
	scenes, encoder := live.Scenes{Box: s.box}, scene.Encoder{}
	return func(out []byte, update box.Update) ([]byte, time.Duration) {
		out, again := snapshots(out, box.Update{Frame: update.Frame})
		if scenes.Take(ctx, time.Now(), update); scenes.Room == nil {
			return out, again
		}
		next, stays := scenes.At(time.Now())
		if message := encoder.Next(next); message != nil {
			out = appendEvent(out, "scene", json.RawMessage(message))
		}
		return out, min(again, stays)
	}
}
