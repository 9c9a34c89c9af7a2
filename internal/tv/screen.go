// Package tv runs the attached screen: it follows the box's TV choice and
// keeps a framebuffer, or a PNG file, showing it.
//
// Package show lays out a frame, repaint paints what changed since the last one
// with paint and typeset, and fb writes the pixels to the device.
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
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/show"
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
	// check describes the output, and changes nothing on it.
	check() (string, error)
	close() error
}

// Run draws until ctx ends or the box closes. Trouble with the screen is
// logged and tried again: it never stops the box.
func Run(ctx context.Context, b *box.Box, where Where, log *slog.Logger) {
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
		if err = follow(ctx, b, out, fontDirs, log); err == nil {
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
func follow(ctx context.Context, b *box.Box, out output, fontDirs []string, log *slog.Logger) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("%v\n%s", problem, debug.Stack())
		}
	}()
	d := drawer{out: out, log: log}
	if d.show, err = show.New(fontDirs); err != nil {
		return err
	}
	viewer := b.WatchTV()
	defer viewer.Close()
	looks := time.NewTicker(lookEvery)
	defer looks.Stop()
	due := time.NewTimer(lookEvery)
	defer due.Stop()

	d.look()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-viewer.Wake():
			update := viewer.Take()
			if update.Ended {
				return nil
			}
			if err := d.take(b, update); err != nil {
				return err
			}
		case <-looks.C:
			visited := b.Visitors() > 0
			if visited {
				d.show.Visited(time.Now())
			}
			d.look()
			d.tidy(time.Now(), visited)
		case <-due.C:
			d.stale = true
		}
		if wait, ok := d.draw(time.Now()); ok {
			due.Reset(wait)
		}
	}
}

type drawer struct {
	out     output
	log     *slog.Logger
	show    *show.Show
	painter repaint.Painter

	size      image.Point // zero while there is nothing to draw on
	hasView   bool
	stale     bool // the output may be behind the show
	notBefore time.Time
	tidiedAt  time.Time
	complaint string
}

func (d *drawer) take(b *box.Box, update box.Update) error {
	now := time.Now()
	if update.Frame != nil {
		if err := d.show.Update(now, *b.Site(), update.Frame.View); err != nil {
			return err
		}
		d.hasView = true
	}
	for _, event := range update.Events {
		d.show.Hear(now, event)
	}
	d.stale = true
	return nil
}

func (d *drawer) look() {
	size, blank, err := d.out.look()
	if d.size = size; err != nil {
		d.complain(err)
	} else if blank {
		d.painter.Forget()
		d.stale = true
	}
}

// draw paints a frame if one is needed, and returns when the next is due.
func (d *drawer) draw(now time.Time) (wait time.Duration, ok bool) {
	if !d.stale || !d.hasView || d.size == (image.Point{}) {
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
	return still - time.Since(now), true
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
