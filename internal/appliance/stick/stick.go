// Package stick keeps copies of the box's backup on a USB stick, and finds those that another card left there.
// Something else mounts the sticks.
package stick

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const (
	lookEvery = 2 * time.Second
	// A copy is made soon after play stops, since the plug is pulled next, and now and then while it goes on.
	quietFor  = 30 * time.Second
	restFor   = 2 * time.Minute
	copyEvery = 10 * time.Minute
)

// Why there is no copy.
var (
	ErrMissing = errors.New("the USB stick is not plugged in")
	ErrFull    = errors.New("the USB stick is full")
	ErrFailed  = errors.New("the USB stick cannot be written to")
)

// Config sets up a [Keeper].
type Config struct {
	// Root has a folder for each stick that is plugged in.
	Root string
	// Dir keeps the owner's consent.
	Dir    string
	Backup func() ([]byte, error)
	// LastUse is the last time that anything may have changed.
	LastUse func() time.Time
	// Changed is called with each new problem, or with "".
	Changed func(problem string)
	Log     *slog.Logger
}

// Status is how the copies stand.
type Status struct {
	Present bool `json:"present"` // some stick is plugged in
	On      bool `json:"on"`
	// Problem is "missing", "full" or "failed", while copies are on and the last was not made.
	Problem string `json:"problem,omitempty"`
}

// Keeper makes the copies. Its methods are safe for concurrent use.
type Keeper struct {
	config  Config
	writing sync.Mutex // makes uses of the stick take turns

	mu      sync.Mutex // guards the rest, and is never held while a stick is used
	series  string     // this card's; empty without consent
	problem string
	triedAt time.Time
	touched time.Time
}

// New reads whether the owner has consented. Nothing is copied before Run.
func New(config Config) *Keeper {
	k := &Keeper{config: config}
	if _, err := os.Stat(k.consentPath()); err == nil {
		k.series, _ = k.ownSeries() // without one, the page shows that copies are off
	}
	return k
}

func (k *Keeper) consentPath() string { return filepath.Join(k.config.Dir, "stick-consent") }

// ownSeries outlasts the consent, so that turning copies off and on does not start another.
func (k *Keeper) ownSeries() (string, error) {
	path := filepath.Join(k.config.Dir, "stick-series")
	if series, err := os.ReadFile(path); err == nil && len(series) > 0 {
		return string(series), nil
	}
	series := strings.ToLower(rand.Text()[:6])
	if err := durable.WriteFile(path, []byte(series)); err != nil {
		return "", err
	}
	return series, nil
}

// sticks does not look into them, which would mount them.
func (k *Keeper) sticks() (paths []string) {
	entries, _ := os.ReadDir(k.config.Root)
	for _, entry := range entries {
		if entry.IsDir() {
			paths = append(paths, filepath.Join(k.config.Root, entry.Name()))
		}
	}
	return paths
}

// ours is the backups' folder on the first stick that has one.
func (k *Keeper) ours() (dir string, found bool) {
	for _, stick := range k.sticks() {
		if info, err := os.Lstat(filepath.Join(stick, folder)); err == nil && info.IsDir() {
			return filepath.Join(stick, folder), true
		}
	}
	return "", false
}

// Status answers at once.
func (k *Keeper) Status() Status {
	present := len(k.sticks()) > 0
	k.mu.Lock()
	defer k.mu.Unlock()
	return Status{Present: present, On: k.series != "", Problem: k.problem}
}

// Start is the owner's consent to use the stick that is plugged in. It makes a copy at once.
func (k *Keeper) Start() error {
	if _, found := k.ours(); !found {
		sticks := k.sticks()
		if len(sticks) == 0 {
			return ErrMissing
		}
		if err := durable.MkdirAll(filepath.Join(sticks[0], folder)); err != nil {
			return worded(err)
		}
	}
	k.writing.Lock()
	series, err := k.ownSeries()
	if err == nil {
		err = durable.WriteFile(k.consentPath(), nil)
	}
	k.writing.Unlock()
	if err != nil {
		return err
	}
	k.set(func() { k.series = series })
	return k.Copy()
}

// Stop withdraws the consent. The copies stay on the stick.
func (k *Keeper) Stop() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	if err := durable.Rename(k.consentPath(), k.consentPath()+".withdrawn"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	k.set(func() { k.series, k.problem = "", "" })
	return nil
}

// Touch counts as a use that [Config.LastUse] does not know of.
func (k *Keeper) Touch() { k.set(func() { k.touched = time.Now() }) }

// Copy makes a copy now, if the owner has consented.
func (k *Keeper) Copy() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	var series string
	k.set(func() { series, k.triedAt = k.series, time.Now() })
	if series == "" {
		return nil
	}
	err := k.write(series)
	problem := ""
	for known, code := range map[error]string{ErrMissing: "missing", ErrFull: "full", ErrFailed: "failed"} {
		if errors.Is(err, known) {
			problem = code
		}
	}
	if err != nil && problem != k.Status().Problem {
		k.config.Log.Warn("no backup was made on the USB stick", "error", err)
	}
	k.set(func() { k.problem = problem })
	return err
}

func (k *Keeper) write(series string) error {
	dir, found := k.ours()
	if !found {
		return ErrMissing
	}
	backup, err := k.config.Backup()
	if err != nil {
		return worded(err)
	}
	number := 1
	if copies := copiesIn(dir); len(copies) > 0 {
		number = copies[0].number + 1
	}
	if err := durable.WriteFile(filepath.Join(dir, copyName(number, series)), backup); err != nil {
		return worded(err)
	}
	prune(ofSeries(copiesIn(dir), series))
	return nil
}

func worded(err error) error {
	if errors.Is(err, syscall.ENOSPC) {
		return errors.Join(ErrFull, err)
	}
	return errors.Join(ErrFailed, err)
}

// Run makes copies until ctx ends: when a stick comes or goes, and after the box has been used.
func (k *Keeper) Run(ctx context.Context) {
	var before []string
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	// A stick takes some seconds to appear at the start, and is not missing meanwhile.
	k.set(func() { k.triedAt, k.touched = time.Now().Add(-restFor), time.Now() })
	for {
		select {
		case <-ctx.Done():
			return
		case <-look.C:
		}
		if sticks := k.sticks(); !slices.Equal(sticks, before) || k.due() {
			before = sticks
			_ = k.Copy() // the status tells
		}
	}
}

func (k *Keeper) due() bool {
	used := k.config.LastUse()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.touched.After(used) {
		used = k.touched
	}
	waited := time.Since(k.triedAt)
	if k.problem != "" {
		return waited >= restFor
	}
	return used.After(k.triedAt) && (waited >= copyEvery || (waited >= restFor && time.Since(used) >= quietFor))
}

// set makes a change under the lock, and tells of any new problem.
func (k *Keeper) set(change func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	before := k.problem
	if change(); k.problem != before {
		k.config.Changed(k.problem)
	}
}
