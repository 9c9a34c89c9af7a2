package store

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

const format1Fixture = "../internal/saved/testdata/format-1/"

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, data, 0o600))
}

// leftByFormat1 is a data directory as the first release left it.
func leftByFormat1(t *testing.T) directory {
	t.Helper()
	dir := directory(t.TempDir())
	put(t, dir.database(), []byte(unzip(t, read(t, format1Fixture+"mandlibox.db.gz"))))
	put(t, dir.backups().next(), read(t, format1Fixture+"backup.jsonl.gz"))
	return dir
}

func wantCopyOfFormat1(t *testing.T, dir directory) {
	t.Helper()
	original, _, err := readArchiveFile(format1Fixture + "backup.jsonl.gz")
	must(t, err)
	kept, _, err := readArchiveFile(dir.beforeUpgrade(1))
	must(t, err)
	if kept.format != 1 || !reflect.DeepEqual(held(t, kept.each), held(t, original.each)) {
		t.Error("the copy is not of what was there before the upgrade")
	}
}

// The upgrade writes a new database, then the copy, and renames each. A cut leaves any part of those two files.
func TestAnUpgradeSurvivesACutAtEveryStep(t *testing.T) {
	done := leftByFormat1(t)
	s := open(t, string(done))
	want := dump(t, s)
	pullPlug(t, s)
	wantCopyOfFormat1(t, done)
	database, kept := bytes.TrimRight(read(t, done.database()), "\x00"), read(t, done.beforeUpgrade(1))

	const newDatabase, keptCopy = "mandlibox.db.new", "kept/format-1.jsonl.gz"
	for name, left := range map[string]map[string][]byte{
		"an empty database": {newDatabase: nil},
		"half a database":   {newDatabase: database[:len(database)/2]},
		"half a copy":       {newDatabase: read(t, done.database()), keptCopy + ".new": kept[:len(kept)/2]},
		"both":              {newDatabase: read(t, done.database()), keptCopy: kept},
		"both, renamed":     {"mandlibox.db": read(t, done.database()), keptCopy: kept},
	} {
		t.Run(name, func(t *testing.T) {
			dir := leftByFormat1(t)
			for path, data := range left {
				put(t, filepath.Join(string(dir), path), data)
			}
			s := open(t, string(dir))
			wantDump(t, s, want)
			wantCopyOfFormat1(t, dir)
			if _, recovered := s.Recovered(); recovered {
				t.Error("the upgrade was reported as damage")
			}
		})
	}
}

func TestADamagedFormat1DatabaseIsMendedAndUpgraded(t *testing.T) {
	want := dump(t, open(t, string(leftByFormat1(t))))
	flip := func(text string) func([]byte) []byte {
		return func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(text), bytes.ToUpper([]byte(text))) }
	}
	for name, damage := range map[string]func([]byte) []byte{"zeroed": damages["zeroed"], "a game": flip("e1xc3"), "a roster": flip("Farid")} {
		t.Run(name, func(t *testing.T) {
			dir := leftByFormat1(t)
			spoil(t, dir, damage)
			s := open(t, string(dir))
			wantRecovery(t, s, true)
			wantDump(t, s, want)
			wantCopyOfFormat1(t, dir)
		})
	}
	t.Run("a game, with no backup", func(t *testing.T) {
		dir := leftByFormat1(t)
		must(t, dir.backups().prune(0))
		spoil(t, dir, flip("e1xc3"))
		if left, err := open(t, string(dir)).Summary(); err != nil || left.Games != 3 || len(left.People) != 8 {
			t.Errorf("%d games and %d people are left: %v", left.Games, len(left.People), err)
		}
	})
}

func TestAnErasedPersonLeavesTheCopyFromBeforeTheUpgrade(t *testing.T) {
	dir := leftByFormat1(t)
	s := open(t, string(dir))
	const gita = "4jx3kdtey9" // who was also in a room that the box made
	must(t, s.Erase(func() error { return s.Save(people(gita, "")) }))
	if files := filesWith(t, dir, "Gita"); len(files) > 0 {
		t.Errorf("she is still in %v", files)
	}
	kept, _, err := readArchiveFile(dir.beforeUpgrade(1))
	must(t, err)
	if rest := readBackup(t, read(t, dir.beforeUpgrade(1))); kept.format != 1 || len(rest.People) != 7 || rest.Games != 4 {
		t.Errorf("the copy is of format %d, with %d people and %d games", kept.format, len(rest.People), rest.Games)
	}
}
