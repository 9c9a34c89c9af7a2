// Package sound plays the scene's cues through the system's own player, aplay.
// A Pi's HDMI takes only IEC958 frames, and ALSA's library knows how to make them.
package sound

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"strings"

	"github.com/mandlibox/mandlibox/internal/tv/hotplug"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

const player = "aplay"

var errNoPlayer = errors.New(player + " is missing; install it with: sudo apt install alsa-utils")

// Where is the value of --sound: Auto, Off, or the name of an ALSA device.
type Where string

// The values that are not devices.
const (
	Auto Where = "auto"
	Off  Where = "off"
)

// devices are those to play on. Auto wants a screen of the box's own.
func (w Where) devices(root fs.FS, attached bool) []string {
	switch {
	case w == Off || w == "" || w == Auto && !attached:
		return nil
	case w == Auto:
		return hdmiDevices(root)
	}
	return []string{string(w)}
}

// hdmiDevices are a Pi's HDMI ports that have something plugged in. Each port is a card, and all show the picture.
func hdmiDevices(root fs.FS) (devices []string) {
	connectors := map[string]string{"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
	read := func(pattern string) (texts []string) {
		files, _ := fs.Glob(root, pattern)
		for _, file := range files {
			text, _ := fs.ReadFile(root, file) // It may have been unplugged just now.
			texts = append(texts, strings.TrimSpace(string(text)))
		}
		return texts
	}
	for _, card := range read("sys/class/sound/card*/id") {
		connector, isHDMI := connectors[card]
		if isHDMI && strings.Join(read("sys/class/drm/card*-"+connector+"/status"), "") != "disconnected" {
			devices = append(devices, "hdmi:CARD="+card)
		}
	}
	return devices
}

// cue is a sound at a share of its full level.
type cue struct {
	sound scene.Sound
	gain  float64
}

// Speakers are wherever the sound goes. They never keep their caller waiting, and are not safe for concurrent use.
type Speakers struct {
	where Where
	crew  hotplug.Crew[cue]
}

// New opens nothing yet.
func New(where Where, log *slog.Logger) *Speakers {
	work := func(ctx context.Context, device string, cues <-chan cue) error { return stream(ctx, device, cues, log) }
	return &Speakers{where, hotplug.Crew[cue]{Work: work, Log: log}}
}

// Ready keeps a stream open to each device, because a TV swallows the first
// moments of a new one. Call it regularly: it finds what has been plugged in.
func (s *Speakers) Ready(ctx context.Context, attached bool) {
	s.crew.Keep(ctx, s.where.devices(os.DirFS("/"), attached))
}

// Rest closes the streams until the next Ready.
func (s *Speakers) Rest(ctx context.Context) { s.crew.Keep(ctx, nil) }

// Play adds a sound to whatever is playing, at a scene's volume.
func (s *Speakers) Play(sound scene.Sound, volume int) {
	if share := float64(volume) / view.FullVolume; share > 0 {
		s.crew.Send(cue{sound, share * share}) // Steps that sound even to the ear.
	}
}

// Close ends the players.
func (s *Speakers) Close() { s.crew.Close() }

// Check says where the sound would go, without making any.
func Check(where Where, attached bool) (string, error) {
	devices := where.devices(os.DirFS("/"), attached)
	switch {
	case len(devices) == 0 && where == Auto && attached:
		return "no TV is on a Raspberry Pi's HDMI port; --sound names another device", nil
	case len(devices) == 0:
		return "the box itself plays none", nil
	}
	if _, err := exec.LookPath(player); err != nil {
		return "", errNoPlayer
	}
	return fmt.Sprintf("%s plays it on %s", player, strings.Join(devices, " and ")), nil
}
