package stick

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// card is a box whose backup is some text. The lab has a real box, and a stick that fills up.
type card struct {
	*Keeper
	mu     sync.Mutex
	points string
	used   time.Time
}

func newCard(root, dir string) *card {
	c := &card{}
	c.Keeper = New(Config{
		Root: root, Dir: dir, Changed: func(string) {}, Log: slog.New(slog.DiscardHandler),
		LastUse: func() time.Time { c.mu.Lock(); defer c.mu.Unlock(); return c.used },
		Backup: func() ([]byte, error) {
			c.mu.Lock()
			defer c.mu.Unlock()
			return []byte(c.points), nil
		},
	})
	return c
}

func (c *card) play(points string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.points, c.used = points, time.Now()
}

func (c *card) wantOffered(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	c.Offer(func(name string, _ io.Reader) bool {
		file, err := c.Open(name)
		must(t, err)
		defer file.Close()
		backup, err := io.ReadAll(file)
		must(t, err)
		if string(backup) == "damaged" {
			return false
		}
		got = append(got, string(backup))
		return true
	})
	if !slices.Equal(got, want) {
		t.Errorf("offered %q, want %q", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCopiesFollowPlayOnTheOwnersStickAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		root, away, dir := t.TempDir(), filepath.Join(t.TempDir(), "away"), t.TempDir()
		stick := filepath.Join(root, "sda1")
		c := newCard(root, dir)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go c.Run(ctx)
		wantAfter := func(d time.Duration, want Status, files int) {
			t.Helper()
			time.Sleep(d)
			synctest.Wait()
			if found, _ := filepath.Glob(filepath.Join(stick, folder, "*")); c.Status() != want || len(found) != files {
				t.Fatalf("%+v with %q, want %+v with %d files", c.Status(), found, want, files)
			}
		}
		if err := c.Start(); !errors.Is(err, ErrMissing) {
			t.Errorf("with no stick: %v", err)
		}
		must(t, os.Mkdir(stick, 0o700))
		c.play("1")
		wantAfter(time.Hour, Status{Present: true}, 0)

		must(t, c.Start())
		wantAfter(time.Hour, Status{Present: true, On: true}, 1)
		c.play("2")
		wantAfter(time.Minute, Status{Present: true, On: true}, 2)

		must(t, os.Rename(stick, away))
		wantAfter(lookEvery, Status{On: true, Problem: "missing"}, 0)
		must(t, os.Mkdir(stick, 0o700)) // a guest's
		c.play("3")
		wantAfter(time.Hour, Status{Present: true, On: true, Problem: "missing"}, 0)
		must(t, os.Remove(stick))
		wantAfter(lookEvery, Status{On: true, Problem: "missing"}, 0)
		must(t, os.Rename(away, stick))
		wantAfter(lookEvery, Status{Present: true, On: true}, 3)
		c.wantOffered(t, "3")

		if !newCard(root, dir).Status().On {
			t.Error("a restart forgot the consent")
		}
		must(t, c.Stop())
		c.play("4")
		wantAfter(time.Hour, Status{Present: true}, 3)
		if newCard(root, dir).Status().On {
			t.Error("a restart brought back the consent")
		}
	})
}

func TestNothingPushesOutTheCopyThatHasThePoints(t *testing.T) {
	root := t.TempDir()
	theirs := filepath.Join(root, "sda1", folder, "photo.jpg")
	must(t, os.MkdirAll(filepath.Dir(theirs), 0o700))
	must(t, os.WriteFile(theirs, nil, 0o600))
	copyEach := func(c *card, points ...string) {
		for _, each := range points {
			c.play(each)
			must(t, c.Start())
		}
	}
	copyEach(newCard(root, t.TempDir()), strings.Fields("a years-of-games b c d e f g damaged")...)
	fresh := newCard(root, t.TempDir())
	fresh.wantOffered(t, "g", "years-of-games")
	copyEach(fresh, strings.Fields("1 2 3 4 5 6 7")...)
	fresh.wantOffered(t, "7", "g", "years-of-games")
	if files, _ := filepath.Glob(filepath.Join(root, "sda1", folder, "*")); len(files) != 2*newest+2 || !slices.Contains(files, theirs) {
		t.Errorf("the stick has %q", files)
	}
	if _, err := fresh.Open("photo.jpg"); !errors.Is(err, ErrMissing) {
		t.Errorf("reading another file: %v", err)
	}
}
