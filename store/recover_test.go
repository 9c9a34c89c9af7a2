package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"testing"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

var damages = map[string]func([]byte) []byte{
	"emptied":             func([]byte) []byte { return nil },
	"cut to 100 bytes":    func(b []byte) []byte { return b[:100] },
	"cut after its metas": func(b []byte) []byte { return b[:8192] },
	"cut to five pages":   func(b []byte) []byte { return b[:5*4096] },
	"zeroed":              func(b []byte) []byte { return make([]byte, len(b)) },
	"zeroed after its metas": func(b []byte) []byte {
		clear(b[8192:])
		return b
	},
	"noise after its metas": func(b []byte) []byte {
		_, _ = rand.NewChaCha8([32]byte{}).Read(b[8192:])
		return b
	},
	"points changed": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(`"points":`), []byte(`"points"9`)) },
	"a move changed": func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(`"c3","c3"`), []byte(`"c3","c4"`)) },
}

// spoil damages the database in place, as a card would, and returns what it wrote.
func spoil(t *testing.T, dir directory, damage func([]byte) []byte) []byte {
	t.Helper()
	spoiled := damage(read(t, dir.database()))
	must(t, os.WriteFile(dir.database(), spoiled, 0o600))
	return spoiled
}

func backedUp(t *testing.T) (directory, string) {
	t.Helper()
	dir := directory(t.TempDir())
	s := open(t, string(dir))
	fill(t, s, 40)
	want := dump(t, s)
	must(t, s.Close())
	return dir, want
}

func wantRecovery(t *testing.T, s *Store, restored bool) Recovery {
	t.Helper()
	r, recovered := s.Recovered()
	if !recovered || r.Restored != restored {
		t.Fatalf("Recovered() = %+v, %v", r, recovered)
	}
	return r
}

func TestDamageAtStartIsKeptRestoredAndReported(t *testing.T) {
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			dir, want := backedUp(t)
			spoiled := spoil(t, dir, damage)
			s := open(t, string(dir))
			wantDump(t, s, want)
			if !bytes.Equal(read(t, wantRecovery(t, s, true).Kept), spoiled) {
				t.Error("the damaged file was not kept as it was")
			}

			pullPlug(t, s) // before anyone has looked at the screen
			s = open(t, string(dir))
			wantRecovery(t, s, true)
			must(t, s.DismissRecovery())
			if _, recovered := s.Recovered(); recovered || len(dir.damaged().paths()) != 1 {
				t.Errorf("recovered again: %v", dir.damaged().paths())
			}
		})
	}
}

func TestAVanishedDatabaseIsRestored(t *testing.T) {
	dir, want := backedUp(t)
	must(t, os.Remove(dir.database()))
	s := open(t, string(dir))
	wantDump(t, s, want)
	wantRecovery(t, s, true)
}

func TestADamagedBackupIsPassedOver(t *testing.T) {
	dir, want := backedUp(t)
	s := open(t, string(dir))
	must(t, s.Save(finish("HOME", 41)))
	must(t, s.Close())
	must(t, os.Truncate(dir.backups().paths()[0], 900))
	spoil(t, dir, damages["zeroed"])
	wantDump(t, open(t, string(dir)), want)
}

func TestWithNoBackupTheFreshStartIsReported(t *testing.T) {
	dir, _ := backedUp(t)
	must(t, dir.backups().prune(0))
	spoil(t, dir, damages["emptied"])
	s := open(t, string(dir))
	wantDump(t, s, "")
	wantRecovery(t, s, false)
	must(t, s.Save(finish("HOME", 1)))
}

func TestANewerBackupStopsARecovery(t *testing.T) {
	dir, _ := backedUp(t)
	must(t, os.WriteFile(dir.backups().next(), []byte(`{"is":"mandlibox backup","format":3}`), 0o600))
	spoiled := spoil(t, dir, damages["zeroed"])
	if _, err := Open(string(dir)); !errors.Is(err, ErrNewer) || !bytes.Equal(read(t, dir.database()), spoiled) {
		t.Errorf("Open: %v", err)
	}
}

// bbolt alone would fall back to the other meta page without a word.
func TestAGarbledMetaPageCostsNothing(t *testing.T) {
	for page := range 2 {
		dir, _ := backedUp(t)
		s := open(t, string(dir))
		must(t, s.Save(finish("HOME", 41)))
		want := dump(t, s)
		pullPlug(t, s)
		spoil(t, dir, func(b []byte) []byte {
			b[page*4096+40]++
			return b
		})
		s = open(t, string(dir))
		wantRecovery(t, s, true)
		wantDump(t, s, want)
	}
}

func TestDamageWhileRunningIsMendedWithoutStopping(t *testing.T) {
	if runtime.GOOS == "windows" {
		boxtest.CannotRun(t, "Windows does not let a mapped file be rewritten")
	}
	finders := map[string]func(*Store) error{
		"a save":    func(s *Store) error { return s.Save(finish("HOME", 41)) },
		"a reading": func(s *Store) error { return s.Games("HOME", 0, func(int, []byte) bool { return true }) },
		"a backup":  func(*Store) error { return nil },
	}
	for name, damage := range damages {
		for finder, find := range finders {
			t.Run(name+"/"+finder, func(t *testing.T) {
				t.Parallel()
				dir, _ := backedUp(t)
				s := open(t, string(dir))
				told := make(chan Recovery, 1)
				s.OnRecovered(func(r Recovery) { told <- r })
				must(t, s.Save(finish("HOME", 41)))
				s.backUpIfChanged()
				must(t, s.Save(saved.Change{Code: "K7PX", Table: []byte("a move"), People: map[string][]byte{"asha": nil}}))
				want := dump(t, s)

				spoil(t, dir, damage)
				must(t, find(s))
				backupOf(t, s) // reads everything, so it finds what the others did not touch
				wantRecovery(t, s, true)
				read(t, (<-told).Kept)
				wantDump(t, s, want)
				pullPlug(t, s)
				wantDump(t, open(t, string(dir)), want)
			})
		}
	}
}

// Whatever is flipped, the check either objects or has read exactly what was saved.
func TestNoGarblingGoesUnnoticed(t *testing.T) {
	dir, _ := backedUp(t)
	want := newContents()
	must(t, scanFile(dir.database())(want.add))
	sound := bytes.TrimRight(read(t, dir.database()), "\x00")
	file, err := os.OpenFile(dir.database(), os.O_WRONLY, 0)
	must(t, err)
	defer func() { must(t, file.Close()) }()

	random, noticed := rand.New(rand.NewPCG(1, 2)), 0
	const trials = 2000
	for range trials {
		at := random.IntN(len(sound))
		if random.IntN(4) > 0 {
			at &^= 4096 - 128 // the start of a page, where its structure is
		}
		_, err := file.WriteAt([]byte{sound[at] ^ 1<<random.IntN(8)}, int64(at))
		must(t, err)
		got := newContents()
		switch err := scanFile(dir.database())(got.add); {
		case errors.Is(err, errDamaged):
			noticed++
		case err != nil || !reflect.DeepEqual(got, want):
			t.Fatalf("a flip at %d went unnoticed: %v", at, err)
		}
		_, err = file.WriteAt(sound[at:at+1], int64(at))
		must(t, err)
	}
	if noticed < trials/3 {
		t.Errorf("only %d flips of %d hit anything", noticed, trials)
	}
}
