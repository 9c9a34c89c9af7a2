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
// that one. With ?scene=1 the scene comes in place of boards and events,
// and ?screen=NAME lets the page send keys.
func (s *Server) tvEvents(c echo.Context) error {
	request := c.Request()
	watch := s.box.WatchTV
	if code := c.QueryParam("room"); code != "" {
		room, err := s.findRoom(c, code)
		if err != nil {
			return err
		}
		watch = func() *box.Viewer { return room.Watch(box.AllBoards) }
	}
	tell := s.updates(request, watcher(request))
	if c.QueryParam("scene") == "" {
		return s.stream(c, watcher(request), func() (*box.Viewer, error) { return watch(), nil }, tell)
	}
	keys, unplug := make(chan scene.Key, waitingKeys), func() {}
	defer func() { unplug() }()
	withRemote := func() (*box.Viewer, error) {
		viewer := watch()
		unplug = s.remotes.add(c.QueryParam("screen"), &remote{keys, viewer})
		return viewer, nil
	}
	tongue := scene.Tongue{Own: c.QueryParam("lang"), Fixed: c.QueryParam("fixed") != "", Fallback: c.QueryParam("fallback")}
	return s.stream(c, watcher(request), withRemote, s.scenes(request.Context(), tell, tongue, keys))
}

// scenes tells the snapshots as before, and then whatever has changed in the scene.
func (s *Server) scenes(ctx context.Context, snapshots teller, tongue scene.Tongue, keys <-chan scene.Key) teller {
	scenes, encoder := live.Scenes{Box: s.box}, scene.Encoder{}
	scenes.Speak(tongue)
	return func(out []byte, update box.Update) ([]byte, time.Duration) {
		out, again := snapshots(out, box.Update{Frame: update.Frame})
		if scenes.Take(ctx, time.Now(), update); scenes.Room == nil {
			return out, again
		}
		for range len(keys) {
			scenes.Press(ctx, time.Now(), <-keys)
		}
		next, stays := scenes.At(time.Now())
		if message := encoder.Next(next); message != nil {
			out = appendEvent(out, "scene", json.RawMessage(message))
		}
		return out, min(again, stays)
	}
}
