//go:build bench && linux

// Package screen_test measures the attached screen at 1080p, in CPU time.
package screen_test

import (
	"context"
	"image"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mandlibox/mandlibox/internal/tv"
	"github.com/mandlibox/mandlibox/internal/tv/fb"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	"github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/tv/show"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func cpu(b *testing.B, work func()) time.Duration {
	used := func() time.Duration {
		var usage unix.Rusage
		must(b, unix.Getrusage(unix.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	return used() - before
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// rig lays out, paints and writes frames as the box does, with a file in
// memory in place of a Pi's RGB565 framebuffer.
type rig struct {
	b          *testing.B
	director   scene.Director
	sceneUntil time.Time
	room       *view.Room
	show       *show.Show
	painter    repaint.Painter
	writer     *fb.Writer
	now        time.Time
}

func newRig(b *testing.B) *rig {
	fd, err := unix.MemfdCreate("framebuffer", 0)
	must(b, err)
	file := os.NewFile(uintptr(fd), "framebuffer")
	b.Cleanup(func() { must(b, file.Close()) })
	r := &rig{b: b, now: time.Now()}
	r.writer, err = fb.NewWriter(file, fb.Format{
		Size: image.Pt(1920, 1080), Bits: 16, Stride: 3840,
		Red: fb.Channel{Offset: 11, Length: 5}, Green: fb.Channel{Offset: 5, Length: 6}, Blue: fb.Channel{Length: 5},
	})
	must(b, err)
	r.show, err = show.New(nil)
	must(b, err)
	return r
}

func (r *rig) update(room *view.Room, boards ...*view.Board) {
	r.room, r.sceneUntil = room, time.Time{}
	r.director.See(r.now, screentest.Site(), room)
	for _, board := range boards {
		r.director.SeeBoard(r.now, board)
	}
}

func (r *rig) frame() (cost, still time.Duration) {
	cost = cpu(r.b, func() {
		if !r.now.Before(r.sceneUntil) {
			next, stays := r.director.Scene(r.now)
			r.sceneUntil = r.now.Add(stays)
			must(r.b, r.show.Update(r.now, screentest.Site(), r.room, next))
		}
		var frame repaint.Frame
		frame, still = r.show.Frame(r.now, image.Pt(1920, 1080))
		must(r.b, r.painter.Paint(frame, r.writer))
	})
	return cost, min(still, r.sceneUntil.Sub(r.now))
}

// play shows the main board after some moves, beside so many small boards.
func (r *rig) play(moves []string, small int) {
	room := screentest.Playing(strings.Join(moves, " "))
	r.update(room, screentest.SideGames(room, small)...)
}

func mean(costs []time.Duration) float64 {
	var total time.Duration
	for _, cost := range costs {
		total += cost
	}
	return float64(total) / float64(time.Millisecond) / float64(len(costs))
}

// BenchmarkMove sets the frames of each move of a game beside a full repaint of
// the same position. The repaint has every sprite at hand, which is its best case.
func BenchmarkMove(b *testing.B) {
	b.Run("alone", func(b *testing.B) { benchmarkMove(b, 0) })
	b.Run("seven-small-boards", func(b *testing.B) { benchmarkMove(b, 7) })
}

func benchmarkMove(b *testing.B, small int) {
	var all, first, dearest, full []time.Duration
	moves := strings.Fields(screentest.Opening)
	for b.Loop() {
		r := newRig(b)
		r.play(nil, small)
		r.frame()
		for n := range moves {
			r.play(moves[:n+1], small)
			start := len(all)
			for moving := true; moving; r.now = r.now.Add(show.FrameInterval) {
				cost, still := r.frame()
				all, moving = append(all, cost), still <= show.FrameInterval
			}
			first, dearest = append(first, all[start]), append(dearest, slices.Max(all[start:]))
			r.painter.Forget()
			cost, _ := r.frame()
			full = append(full, cost)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean(full), "ms/full-repaint")
	b.ReportMetric(mean(all), "ms/move-frame")
	b.ReportMetric(mean(first), "ms/first-frame")
	b.ReportMetric(mean(dearest), "ms/dearest-frame")
	b.ReportMetric(mean(all)/mean(full), "move/full")
	if mean(all) >= mean(full)/10 {
		b.Errorf("a move's frame takes %.2f ms, a tenth or more of a full repaint's %.2f ms", mean(all), mean(full))
	}
}

// BenchmarkSmallMove is the one frame that a move on one of seven small boards takes, beside a full repaint.
func BenchmarkSmallMove(b *testing.B) {
	var moves, full []time.Duration
	for b.Loop() {
		r := newRig(b)
		r.play(nil, 7)
		r.frame()
		for plies := range len(strings.Fields(screentest.Opening)) {
			for _, pairing := range r.room.Boards {
				r.update(r.room, screentest.SideBoard(pairing, plies))
				if cost, _ := r.frame(); plies > 0 { // The first only clears the board.
					moves = append(moves, cost)
				}
			}
			r.painter.Forget()
			cost, _ := r.frame()
			full = append(full, cost)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean(full), "ms/full-repaint")
	b.ReportMetric(mean(moves), "ms/move")
	b.ReportMetric(mean(moves)/mean(full), "move/full")
	if mean(moves) >= mean(full)/10 {
		b.Errorf("a small board's move takes %.2f ms, a tenth or more of a full repaint's %.2f ms", mean(moves), mean(full))
	}
}

// BenchmarkColdStart is the first picture of a game, with nothing rendered yet.
func BenchmarkColdStart(b *testing.B) {
	var costs []time.Duration
	for b.Loop() {
		r := newRig(b)
		r.update(screentest.Playing(screentest.Opening))
		cost, _ := r.frame()
		costs = append(costs, cost)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean(costs), "ms/picture")
}

// BenchmarkIdle is the cost of an idle screen. For a framebuffer that is the real
// loop, timed while it only waits, plus the painting that ten idle minutes bring at
// 1080p as the lesson loops. For a picture file it is the real loop alone.
func BenchmarkIdle(b *testing.B) {
	// The picture file's first still outlasts settle and watch.
	const settle, watch, stills = 5 * time.Second, 8 * time.Second, time.Minute
	share := func(over time.Duration) float64 {
		return 100 * cpu(b, func() { time.Sleep(over) }).Seconds() / over.Seconds()
	}
	box := screentest.Box(b)
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	baseline := share(watch)
	path := filepath.Join(b.TempDir(), "tv.png")
	go tv.Run(ctx, box, tv.Where(path), "off", slog.Default())
	// On a busy machine the first picture takes seconds, and is no part of idling.
	for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
		time.Sleep(show.FrameInterval)
	}
	time.Sleep(settle)
	waiting, file := share(watch), share(stills)
	stop()

	var lesson, turns float64
	for b.Loop() {
		crowd := screentest.Party()
		screentest.Crowd(crowd) // whose table turns its pages
		crowd.Puzzle = screentest.Puzzle(5)
		lesson, turns = max(lesson, idlePainting(b, screentest.Empty())), max(turns, idlePainting(b, crowd))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(baseline, "%core-screen-off")
	for name, percent := range map[string]float64{"lesson": waiting + lesson, "crowd": waiting + turns, "picture-file": file} {
		if b.ReportMetric(percent, "%core-"+name); percent >= 1 {
			b.Errorf("an idle screen (%s) takes %.2f%% of a core", name, percent)
		}
	}
}

// idlePainting is the percentage of a core that goes on painting an idle room, and on tidying up as the loop does.
func idlePainting(b *testing.B, room *view.Room) float64 {
	const idle, tidyEvery = 10 * time.Minute, 30 * time.Second
	r := newRig(b)
	r.update(room)
	r.frame()
	var total time.Duration
	for end, tidied := r.now.Add(idle), r.now; r.now.Before(end); {
		cost, still := r.frame()
		if still > time.Second && r.now.Sub(tidied) > tidyEvery {
			tidied, cost = r.now, cost+cpu(b, func() { r.painter.DropSpares(); debug.FreeOSMemory() })
		}
		total, r.now = total+cost, r.now.Add(still)
	}
	return 100 * total.Seconds() / idle.Seconds()
}
