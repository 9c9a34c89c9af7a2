package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/mandlibox/mandlibox/internal/saved"
)

func TestChangesSurviveReopening(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	s := open(t, dir)
	must(t, s.Save(
		saved.Change{Code: "B", Table: []byte("t1"), Roster: []byte("r1")},
		saved.Change{Code: "A", Table: []byte("t2"), Roster: []byte("r2")}))
	must(t, s.Save(saved.Change{Code: "B", Table: []byte("t3")}, saved.Change{Code: "A", Roster: []byte("r4")}))
	must(t, s.SetSetting("language", "hi"))
	must(t, s.SetSetting("name", "angan"))
	must(t, s.SetSetting("name", ""))
	want := []saved.Room{
		{Code: "A", Table: []byte("t2"), Roster: []byte("r4")},
		{Code: "B", Table: []byte("t3"), Roster: []byte("r1")},
	}
	for range 2 {
		rooms, err := s.Rooms()
		must(t, err)
		if !reflect.DeepEqual(rooms, want) || s.Setting("language") != "hi" || s.Setting("name") != "" {
			t.Fatalf("rooms %+v, language %q, name %q", rooms, s.Setting("language"), s.Setting("name"))
		}
		if _, recovered := s.Recovered(); recovered {
			t.Fatal("a sound database was recovered")
		}
		pullPlug(t, s)
		s = open(t, dir)
	}
}

func TestPeopleAreSavedWithOrWithoutARoom(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.Save(saved.Change{People: map[string][]byte{"a": []byte("1"), "b": []byte("2")}}))
	must(t, s.Save(saved.Change{Code: "A", Delete: true, People: map[string][]byte{"a": nil, "c": []byte("3")}}))
	pullPlug(t, s)
	wantDump(t, open(t, dir), "person b \"2\"\nperson c \"3\"\n")
}

func numbers(t *testing.T, s *Store, code string, before, most int) []int {
	t.Helper()
	var got []int
	must(t, s.Games(code, before, func(number int, game []byte) bool {
		if !bytes.Equal(game, finish(code, number).Games[number]) {
			t.Errorf("game %d is %s", number, game)
		}
		got = append(got, number)
		return len(got) < most
	}))
	return got
}

func TestGamesComeNewestFirstAndOnlyFromTheirRoom(t *testing.T) {
	s := open(t, t.TempDir())
	fill(t, s, 300)
	must(t, s.Save(finish("HOM", 7), finish("HOMES", 9)))
	for _, c := range []struct {
		code         string
		before, most int
		want         []int
	}{
		{"HOME", 0, 3, []int{300, 299, 298}},
		{"K7PX", 0, 2, []int{300, 299}},
		{"HOME", 257, 2, []int{256, 255}},
		{"HOME", 3, 9, []int{2, 1}},
		{"HOME", 1, 9, nil},
		{"HOME", 9999, 1, []int{300}},
		{"HOM", 0, 9, []int{7}},
		{"A", 0, 9, nil},
		{"ZZZZ", 0, 9, nil},
	} {
		if got := numbers(t, s, c.code, c.before, c.most); !slices.Equal(got, c.want) {
			t.Errorf("Games(%s, %d) = %v, want %v", c.code, c.before, got, c.want)
		}
	}
	must(t, s.Save(saved.Change{Code: "HOME", Delete: true, Table: []byte("ignored")}))
	for code, want := range map[string]int{"HOME": 0, "HOM": 1, "HOMES": 1, "K7PX": 300} {
		if got := len(numbers(t, s, code, 0, 999)); got != want {
			t.Errorf("after deleting HOME, %s has %d games, want %d", code, got, want)
		}
	}
	if strings.Contains(dump(t, s), "HOME ") {
		t.Error("the deleted room is still listed")
	}
}

func TestABadChangeSavesNothing(t *testing.T) {
	s := open(t, t.TempDir())
	for _, bad := range []saved.Change{{Table: []byte("t")}, {People: map[string][]byte{"": {}}}, {Code: "A\x00B"}, {Code: "A", Games: map[int][]byte{-1: {}}}} {
		if s.Save(finish("HOME", 1), bad) == nil {
			t.Errorf("saved %+v", bad)
		}
	}
	wantDump(t, s, "")
}

func TestSavingReadingAndBackingUpTogether(t *testing.T) {
	s := open(t, t.TempDir())
	var group sync.WaitGroup
	for _, code := range []string{"A", "B", "C"} {
		group.Go(func() {
			for n := 1; n <= 20; n++ {
				_, err := s.Backup(time.Now())
				err = errors.Join(err, s.Save(finish(code, n)),
					s.Games(code, 0, func(int, []byte) bool { return s.SetSetting("last", code) != nil }))
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if r, recovered := s.Recovered(); recovered || len(numbers(t, s, "B", 0, 99)) != 20 {
		t.Errorf("recovery %+v; holds %s", r, dump(t, s))
	}
}

func TestUnusableDirectories(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	if _, err := Open(dir); !errors.Is(err, ErrLocked) || !strings.Contains(err.Error(), dir) {
		t.Errorf("opening a directory in use: %v", err)
	}
	must(t, first.Close())
	if err := first.Save(finish("HOME", 1)); !errors.Is(err, errClosed) {
		t.Errorf("saving after Close: %v", err)
	}
	open(t, dir)

	file := directory(dir).database()
	if _, err := Open(file); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("opening a file as a directory: %v", err)
	}
}

func TestACutDuringTheFirstStartLeavesNoTrace(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(directory(dir).newDatabase(), make([]byte, 5000), 0o600))
	s := open(t, dir)
	must(t, s.Save(finish("HOME", 1)))
	if _, recovered := s.Recovered(); recovered {
		t.Error("a first start was reported as a recovery")
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := directory(t.TempDir())
	s := open(t, string(dir))
	fill(t, s, 3)
	must(t, s.db.bolt.Update(func(tx *bolt.Tx) error {
		_, err := tx.CreateBucket([]byte("added"))
		return errors.Join(err,
			tx.Bucket([]byte(gamesBucket)).Put([]byte("sealed"), []byte("in some other way")),
			tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), sealNumber(formatKey, format+1)))
	}))
	pullPlug(t, s)
	before := read(t, dir.database())

	_, err := Open(string(dir))
	entries, _ := os.ReadDir(string(dir))
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.Name() == "lock" }) // Windows
	if !errors.Is(err, ErrNewer) || !bytes.Equal(read(t, dir.database()), before) || len(entries) != 1 {
		t.Errorf("error %v, files %v", err, entries)
	}
}

func TestAMoveRewritesFourPages(t *testing.T) {
	dir := directory(t.TempDir())
	s := open(t, string(dir))
	fill(t, s, 500)
	move := saved.Change{Code: "HOME", Table: bytes.Repeat([]byte("x"), 2000)}
	must(t, s.Save(move))
	before := read(t, dir.database())
	move.Table[0] = 'y'
	must(t, s.Save(move))
	after, pages := read(t, dir.database()), 0
	for at := 0; at < len(before); at += 4096 {
		if !bytes.Equal(before[at:at+4096], after[at:at+4096]) {
			pages++
		}
	}
	if pages != 4 {
		t.Errorf("%d pages changed, want the table, the root, the free list and a meta page", pages)
	}
}
