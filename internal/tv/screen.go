// Package tv runs the attached screen: it follows the box's TV choice and
// keeps a framebuffer, or a PNG file, showing it.
//
// Package live has the scene, show lays it out as a frame, repaint paints what
// changed since the last one with paint and typeset, and fb writes the pixels.
// Package sound plays its cues, and cec hears the remote.
package tv

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/tv/live"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/show"
	"github.com/mandlibox/mandlibox/internal/tv/sound"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
)

// lookEvery is how often the output is checked for a screen that has come,
// gone or changed. Nothing tells an unprivileged process of all three.
const lookEvery = time.Second

// output is where the picture goes.
type output interface {
	repaint.Surface
	// look returns the size to paint, and whether what was painted before is lost.
	look() (size image.Point, blank bool, err error)
	// flush ends a frame, and returns how long to leave before the next.
	flush() (time.Duration, error)
	// rest gives up the memory that only a moving picture needs.
	rest()
	// attached reports whether a TV here would be the box's own, to sound and to wake.
	attached() bool
	// check describes the output, and changes nothing on it.
	check() (string, error)
	close() error
}

// Run draws until ctx ends or the box closes. Trouble with the screen is
// logged and tried again: it never stops the box.
func Run(ctx context.Context, b *box.Box, where Where, speakers sound.Where, log *slog.Logger) {
	out, err := where.output(thisHost(), log)
	if err != nil {
		log.Debug("not drawing", "reason", err)
		return
	}
	defer func() {
		if err := out.close(); err != nil {
			log.Warn("closing the screen", "error", err)
		}
	}()
	// The system's fonts are the one input that nobody has checked, so later tries do without them.
	fontDirs := typeset.SystemFontDirs()
	for rest := lookEvery; ; rest = min(2*rest, time.Minute) {
		if err = follow(ctx, b, out, speakers, fontDirs, log); err == nil {
			return
		}
		log.Error("drawing failed", "error", err)
		fontDirs = nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
	}
}

// follow is the drawing loop. It sleeps until the box has news, the picture
// is due to change, or it is time to look at the output.
func follow(ctx context.Context, b *box.Box, out output, speakers sound.Where, fontDirs []string, log *slog.Logger) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("%v\n%s", problem, debug.Stack())
		}
	}()
	d := drawer{out: out, log: log, scenes: live.Scenes{Box: b}, hdmi: newHDMI(b, speakers, log)}
	defer d.hdmi.close()
	if d.show, err = show.New(fontDirs); err != nil {
		return err
	}
	if _, isFile := out.(*pictureFile); isFile {
		d.scenes.UseStills()
	}
	viewer := b.WatchTV()
	defer viewer.Close()
	looks := time.NewTicker(lookEvery)
	defer looks.Stop()
	due := time.NewTimer(lookEvery)
	defer due.Stop()

	d.look(ctx)
	for visited := false; ; {
		select {
		case <-ctx.Done():
			return nil
		case <-viewer.Wake():
			update := viewer.Take()
			if update.Ended {
				return nil
			}
			d.scenes.Take(ctx, time.Now(), update)
			d.sceneUntil = time.Time{}
		case key := <-d.hdmi.bus.Keys():
			d.scenes.Press(ctx, time.Now(), key)
			d.sceneUntil = time.Time{}
		case <-looks.C:
			// A phone in another room sends this viewer nothing, yet ends the advice on how to get in.
			if visited != (b.Visitors() > 0) {
				visited, d.sceneUntil = !visited, time.Time{}
			}
			d.look(ctx)
			d.tidy(time.Now(), visited)
		case <-due.C:
			d.stale = true
		}
		if err := d.direct(time.Now()); err != nil {
			return err
		}
		if wait, ok := d.draw(time.Now()); ok {
			due.Reset(wait)
		}
	}
}

type drawer struct {
	out     output
	log     *slog.Logger
	scenes  live.Scenes
	show    *show.Show
	painter repaint.Painter
	hdmi    *hdmi

	size       image.Point // zero while there is nothing to draw on
	sceneUntil time.Time   // when the scene may change
	stale      bool        // the output may be behind the show
	notBefore  time.Time
	tidiedAt   time.Time
	complaint  string
}

// direct hands the show a new scene, if its last may be out of date.
func (d *drawer) direct(now time.Time) error {
	if d.scenes.Room == nil || now.Before(d.sceneUntil) {
		return nil
	}
	scene, stays := d.scenes.At(now)
	d.sceneUntil, d.stale = now.Add(stays), true
	d.hdmi.follow(scene)
	return d.show.Update(now, d.scenes.Site, d.scenes.Room, scene)
}

func (d *drawer) look(ctx context.Context) {
	size, blank, err := d.out.look()
	d.hdmi.look(ctx, d.out.attached() && !errors.Is(err, ErrOff))
	if d.size = size; err != nil {
		d.complain(err)
	} else if blank {
		d.painter.Forget()
		d.stale = true
	}
}

// draw paints a frame if one is needed, and returns when the next is due.
func (d *drawer) draw(now time.Time) (wait time.Duration, ok bool) {
	if !d.stale || d.scenes.Room == nil || d.size == (image.Point{}) {
		return 0, false
	}
	if now.Before(d.notBefore) {
		return d.notBefore.Sub(now), true // a storm of news makes no more frames than an animation
	}
	frame, still := d.show.Frame(now, d.size)
	var rest time.Duration
	err := d.painter.Paint(frame, d.out)
	if err == nil {
		rest, err = d.out.flush()
	}
	if err != nil {
		d.complain(err)
		d.size = image.Point{} // until the next look
		return 0, false
	}
	d.stale, d.notBefore, d.complaint = false, now.Add(rest), ""
	return min(still, d.sceneUntil.Sub(now)) - time.Since(now), true
}

// tidy hands back the memory that rendering left behind, once the picture has
// come to rest. An idle program allocates too little for Go to do so soon.
func (d *drawer) tidy(now time.Time, visited bool) {
	const quiet, apart = 1500 * time.Millisecond, 30 * time.Second
	if d.notBefore.After(d.tidiedAt) && now.Sub(d.notBefore) > quiet && now.Sub(d.tidiedAt) > apart {
		d.tidiedAt = now
		if !visited { // with anyone here, the next move would have to render them again
			d.painter.DropSpares()
		}
		d.out.rest()
		debug.FreeOSMemory()
	}
}

// complain logs a problem once, however long it lasts.
func (d *drawer) complain(err error) {
	if err.Error() == d.complaint {
		return
	}
	d.complaint = err.Error()
	if errors.Is(err, ErrUnplugged) || errors.Is(err, ErrOff) {
		d.log.Info("not drawing for now", "reason", err)
	} else {
		d.log.Warn("cannot draw on the screen", "error", err)
	}
}
