package tv

import (
	"context"
	"errors"
	"log/slog"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/tv/cec"
	"github.com/mandlibox/mandlibox/internal/tv/sound"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// hdmi is what the cable carries beside the picture: the sound, and the remote.
type hdmi struct {
	box      *box.Box
	speakers *sound.Speakers
	bus      *cec.Bus

	// The last of each that was acted on.
	cue, wakes int
	resting    bool
}

func newHDMI(b *box.Box, speakers sound.Where, log *slog.Logger) *hdmi {
	return &hdmi{box: b, speakers: sound.New(speakers, log), bus: cec.New(log), wakes: b.TVWakes()}
}

// look follows what is plugged in. The remote does not wait for a picture: a TV that sleeps may not take one.
func (h *hdmi) look(ctx context.Context, attached bool) {
	if attached {
		h.bus.Join(ctx)
	} else {
		h.bus.Leave(ctx)
	}
	if h.resting && h.box.Visitors() == 0 {
		h.speakers.Rest(ctx)
	} else {
		h.speakers.Ready(ctx, attached)
	}
}

// follow does what a new scene asks of the TV.
func (h *hdmi) follow(s *scene.Scene) {
	if s.Cue.Number != h.cue {
		h.speakers.Play(s.Cue.Sound, s.Volume)
	}
	wakes := h.box.TVWakes()
	if wakes > h.wakes {
		h.bus.Show()
	}
	h.cue, h.wakes, h.resting = s.Cue.Number, wakes, s.Rest > 0
}

func (h *hdmi) close() {
	h.speakers.Close()
	h.bus.Close()
}

// CheckSound says where the sound of this screen would go, without making any.
func CheckSound(screen Where, speakers sound.Where) (string, error) {
	if _, err := screen.output(thisHost(), slog.Default()); errors.Is(err, ErrOff) {
		speakers = sound.Off
	}
	return sound.Check(speakers, screen.isAttached())
}

// CheckRemote says whether a TV's remote can reach this screen.
func CheckRemote(screen Where) (string, error) {
	if !screen.isAttached() {
		return "there is no attached screen", nil
	}
	return cec.Check()
}

// isAttached reports whether w is a screen of the box's own, plugged in or not.
func (w Where) isAttached() bool {
	_, err := Check(string(w))
	return !w.isPicture() && !errors.Is(err, ErrOff)
}
