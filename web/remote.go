package web

import (
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// waitingKeys is more than a thumb can press while one scene is made.
const waitingKeys = 16

// remote carries a TV page's keys to its own stream, which is where its scene is decided.
type remote struct {
	keys   chan scene.Key
	viewer *box.Viewer
}

// remotes are those of the open streams, by the random name that each page gave its own.
type remotes struct{ byScreen sync.Map }

func (r *remotes) add(screen string, added *remote) (remove func()) {
	if screen != "" {
		r.byScreen.Store(screen, added)
	}
	return func() { r.byScreen.CompareAndDelete(screen, added) }
}

func (r *remotes) find(screen string) (*remote, bool) {
	value, _ := r.byScreen.Load(screen)
	found, ok := value.(*remote)
	return found, ok
}

func (s *Server) pressKey(c echo.Context) error {
	if !s.limits.commands.allow(visitorOf(c.Request())) {
		return refusal.TooFast
	}
	var body struct {
		Screen string    `json:"screen"`
		Key    scene.Key `json:"key"`
	}
	if err := readJSON(c, &body); err != nil {
		return err
	}
	if !slices.Contains(scene.Keys(), body.Key) {
		return fmt.Errorf(`%w: "key" is one of %v`, refusal.BadRequest, scene.Keys())
	}
	remote, ok := s.remotes.find(body.Screen)
	if !ok {
		return fmt.Errorf(`%w: no stream of scenes has that "screen"`, refusal.BadRequest)
	}
	select {
	case remote.keys <- body.Key:
		remote.viewer.Nudge()
		return c.JSON(http.StatusOK, struct{}{})
	default:
		return refusal.TooFast
	}
}
