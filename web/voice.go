package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
	"github.com/mandlibox/mandlibox/internal/voice"
)

// VoiceConfig is what the voice routes need. With its zero value they answer that there is no voice.
type VoiceConfig struct {
	Relay interface {
		Answer(ctx context.Context, room, member, offer string, via netip.Addr) (string, error)
		Ignore(room, member string, others []string) error
	}
	// HTTPSPort is 0 if HTTPS is off.
	HTTPSPort uint16
	// Trusted, if set, picks a host whose certificate brings no warning: one of preferred, if it can.
	Trusted func(preferred ...string) (host string, ok bool)
}

type voiceRoutes struct {
	VoiceConfig
	box       *box.Box
	offers    allowance
	handovers handovers
}

func (s *Server) voiceRoutes(e *echo.Echo) {
	v := &voiceRoutes{VoiceConfig: s.config.Voice, box: s.box, offers: s.limits.offers}
	e.POST("/api/rooms/:code/voice", s.inRoom(v.answer))
	e.POST("/api/rooms/:code/voice/mutes", s.inRoom(v.setMutes))
	e.POST("/api/rooms/:code/voice/handover", s.inRoom(v.handOver))
	e.GET("/talk/:code", s.inRoom(v.arrive))
}

func (v *voiceRoutes) answer(c echo.Context, r *box.Room) error {
	request := c.Request()
	offer, err := readBody(c, voice.MaxOffer)
	if err != nil {
		return err
	}
	// Anyone who is not a member can only be a TV page, if the host allows those.
	member, err := v.member(c, r)
	if err != nil && !errors.Is(err, refusal.NotMember) {
		return err
	}
	if c.QueryParam("watch") == "1" {
		member = ""
	}
	if !v.offers.allow(visitorOf(request)) {
		return refusal.TooFast
	}
	answer, err := v.Relay.Answer(request.Context(), r.Code(), member, string(offer), localAddress(request).Addr())
	if err != nil {
		return voiceRefusal(err)
	}
	return c.Blob(http.StatusOK, "application/sdp", []byte(answer))
}

func (v *voiceRoutes) setMutes(c echo.Context, r *box.Room) error {
	var body struct {
		Players []string `json:"players"`
	}
	if err := readJSON(c, &body); err != nil {
		return err
	}
	member, err := v.member(c, r)
	if err != nil {
		return err
	}
	if err := v.Relay.Ignore(r.Code(), member, body.Players); err != nil {
		return voiceRefusal(err)
	}
	return c.JSON(http.StatusOK, struct{}{})
}

// member is who the request's browser is, in a room that has voice.
func (v *voiceRoutes) member(c echo.Context, r *box.Room) (string, error) {
	frame := r.Frame()
	member, entry := frame.Entry(visitorOf(c.Request()))
	switch {
	case v.Relay == nil:
		return "", problem{http.StatusServiceUnavailable, "no_voice", "voice could not be started: the box's log says why"}
	case frame.View.Mode != view.Door:
		return "", refusal.NotDoor
	case entry == view.EntryRemoved:
		return "", refusal.Removed
	case member == "":
		return "", refusal.NotMember
	}
	return member, nil
}

func voiceRefusal(err error) error {
	switch {
	case errors.Is(err, voice.ErrBadOffer):
		return problem{http.StatusBadRequest, "bad_offer", err.Error()}
	case errors.Is(err, voice.ErrFull):
		return problem{http.StatusTooManyRequests, "voice_full", err.Error()}
	case errors.Is(err, voice.ErrNotPermitted):
		return fmt.Errorf("%w, and TV pages may not listen", refusal.NotMember)
	case errors.Is(err, context.Canceled):
		return refusal.Unavailable
	}
	return err
}
