package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// filesWith lists the files of a data directory that hold some text, packed or not.
func filesWith(t *testing.T, dir directory, text string) (names []string) {
	t.Helper()
	must(t, filepath.WalkDir(string(dir), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		contents := string(read(t, path))
		if strings.HasPrefix(contents, "\x1f\x8b") {
			contents = unzip(t, []byte(contents))
		}
		if strings.Contains(contents, text) {
			names = append(names, entry.Name())
		}
		return nil
	}))
	return names
}

func people(entries ...string) saved.Change {
	change := saved.Change{People: map[string][]byte{}}
	for entry := range slices.Chunk(entries, 2) {
		if change.People[entry[0]] = nil; entry[1] != "" {
			change.People[entry[0]] = []byte(entry[1])
		}
	}
	return change
}

// withEveryKindOfCopy has Zubeida in each kind of file, under earlier names and ids too.
func withEveryKindOfCopy(t *testing.T) (dir directory, s *Store, replaced string) {
	t.Helper()
	dir, _ = backedUp(t)
	s = open(t, string(dir))
	must(t, s.Save(people("first", `{"name":"Zubi"}`, "stranger", `{"name":"Zubeida"}`)))
	replaced, err := s.Restore(readBackup(t, backupOf(t, s)))
	must(t, err)
	must(t, s.Save(people("first", "", "stranger", "", "z", `{"name":"Zubeida","was":["first"]}`)))
	must(t, s.Close())
	spoil(t, dir, damages["a move changed"])
	must(t, os.WriteFile(dir.replaced().next()+".new", read(t, replaced), 0o600))
	s = open(t, string(dir))
	if files := filesWith(t, dir, "Zub"); len(files) != 6 {
		t.Fatalf("she is only in %v", files)
	}
	return dir, s, replaced
}

func TestAnErasedPersonIsInNoFile(t *testing.T) {
	dir, s, replaced := withEveryKindOfCopy(t)
	var want string
	must(t, s.Erase(func() error {
		defer func() { want = dump(t, s) }()
		return s.Save(people("z", ""))
	}))
	if files := filesWith(t, dir, "Zub"); len(files) > 0 {
		t.Errorf("she is still in %v", files)
	}
	wantDump(t, s, want)
	if rest := readBackup(t, read(t, replaced)); len(rest.People) != 2 || rest.Games != 80 {
		t.Errorf("the restore can no longer be undone: %+v", rest.Summary)
	}
}

func TestAnErasureThatWasCutIsFinishedAtTheNextStart(t *testing.T) {
	dir, s, _ := withEveryKindOfCopy(t)
	err := s.Erase(func() error {
		defer pullPlug(t, s)
		return s.Save(people("z", ""))
	})
	if !errors.Is(err, errClosed) {
		t.Fatal(err)
	}
	open(t, string(dir))
	if files := filesWith(t, dir, "Zub"); len(files) > 0 {
		t.Errorf("she is still in %v", files)
	}
}

func TestANamesakeIsNotErased(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.Save(people("a", `{"name":"Asha"}`, "b", `{"name":"Asha"}`)))
	replaced, err := s.Restore(readBackup(t, backupOf(t, s)))
	must(t, err)
	must(t, s.Erase(func() error { return s.Save(people("a", "")) }))
	if rest := readBackup(t, read(t, replaced)).People; len(rest) != 1 || rest["b"] == nil {
		t.Errorf("the kept copy has %q", rest)
	}
}

func TestAnErasedRoomLingersInNoFreePageOrBackup(t *testing.T) {
	dir, _ := backedUp(t)
	s := open(t, string(dir))
	before := filesWith(t, dir, "K7PX")
	must(t, s.Erase(func() error { return s.Save(saved.Change{Code: "K7PX", Delete: true}) }))
	if after := filesWith(t, dir, "K7PX"); len(before) != 2 || len(after) != 0 {
		t.Errorf("it was in %v, and is in %v", before, after)
	}
}
