package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/mandlibox/mandlibox/internal/saved"
)

func backupOf(t *testing.T, s *Store) []byte {
	t.Helper()
	backup, err := s.Backup(time.Now())
	must(t, err)
	return backup
}

func readBackup(t *testing.T, file []byte) *Backup {
	t.Helper()
	backup, err := ReadBackup(bytes.NewReader(file))
	must(t, err)
	return backup
}

func unzip(t *testing.T, data []byte) string {
	t.Helper()
	zip, err := gzip.NewReader(bytes.NewReader(data))
	must(t, err)
	text, err := io.ReadAll(zip)
	must(t, err)
	return string(text)
}

func TestRestoreReplacesEverythingAndKeepsWhatItReplaces(t *testing.T) {
	from := open(t, t.TempDir())
	fill(t, from, 5)
	for i, odd := range []string{"", "null", "not JSON", "{ }\n", "\"\xff\"", "\"\u2028<\""} {
		must(t, from.Save(saved.Change{Code: "ODD", Table: []byte(odd), Games: map[int][]byte{i: []byte(odd)}}))
	}
	backup := readBackup(t, backupOf(t, from))
	if len(backup.Rooms) != 3 || len(backup.People) != 2 || backup.Games != 16 {
		t.Errorf("the backup holds %+v", backup.Summary)
	}

	dir := directory(t.TempDir())
	to := open(t, string(dir))
	must(t, to.Save(finish("HOME", 77), finish("MINE", 1)))
	replaced := dump(t, to)
	kept, err := to.Restore(backup)
	must(t, err)
	wantDump(t, to, dump(t, from))

	pullPlug(t, to)
	spoil(t, dir, damages["zeroed"]) // a recovery must not undo the restore
	to = open(t, string(dir))
	wantDump(t, to, dump(t, from))

	_, err = to.Restore(readBackup(t, read(t, kept)))
	must(t, err)
	wantDump(t, to, replaced)
}

func TestBackupsAsPeopleSaveThem(t *testing.T) {
	from := open(t, t.TempDir())
	fill(t, from, 2)
	text := unzip(t, backupOf(t, from))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for name, file := range map[string]string{
		"unpacked":     text,
		"from Notepad": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n",
		"as UTF-16":    utf16,
	} {
		t.Run(name, func(t *testing.T) {
			to := open(t, t.TempDir())
			_, err := to.Restore(readBackup(t, []byte(file)))
			must(t, err)
			wantDump(t, to, dump(t, from))
		})
	}
}

func TestBadBackupsAreRefused(t *testing.T) {
	s := open(t, t.TempDir())
	fill(t, s, 2)
	zipped := string(backupOf(t, s))
	text := unzip(t, []byte(zipped))
	lines := strings.SplitAfter(text, "\n")
	for name, file := range map[string]string{
		"empty":          "",
		"a photo":        "\xff\xd8\xff\xe0JFIF",
		"other JSON":     `{"format":1}`,
		"half a file":    zipped[:len(zipped)/2],
		"a byte short":   zipped[:len(zipped)-1],
		"no last line":   strings.Join(lines[:len(lines)-2], ""),
		"a line missing": lines[0] + strings.Join(lines[2:], ""),
		"more points":    strings.Replace(text, `"points":40`, `"points":90`, 1),
		"two in one":     text + text,
		"a stray bucket": strings.Replace(text, `"in":"tables"`, `"in":"meta"`, 1),
		"newer":          strings.Replace(text, `"format":2`, `"format":3`, 1),
	} {
		wantErr := ErrBadBackup
		if name == "newer" {
			wantErr = ErrNewer
		}
		if _, err := ReadBackup(strings.NewReader(file)); !errors.Is(err, wantErr) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// endless repeats some text for ever, and counts what is read.
type endless struct {
	text string
	read int
}

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(into)
	return len(into), nil
}

func TestAWrongFileIsReadNoFurtherThanItTakes(t *testing.T) {
	const header = `{"is":"mandlibox backup","format":2}` + "\n"
	for name, c := range map[string]struct {
		start, rest, said string
		most              int
	}{
		"one long array":  {"[", `{"a":1},`, "does not begin like one", 16 << 10},
		"one long string": {`{"is":"`, "a", "does not begin like one", 16 << 10},
		"other lines":     {"", `{"a":1}` + "\n", "does not begin like one", 16 << 10},
		"blank lines":     {"", "\n", "does not begin like one", 16 << 10},
		"a long line":     {header + `{"in":"games","json":"`, "a", "line 2: it is too long", 2 * maxValue},
		"a long gap":      {header, " ", "line 2: it is too long", 2 * maxValue},
		"after the end":   {header + `{"tally":0}"`, "a", "after its last line", 16 << 10},
	} {
		rest := &endless{text: c.rest}
		_, err := ReadBackup(io.MultiReader(strings.NewReader(c.start), io.LimitReader(rest, 40<<20)))
		if !errors.Is(err, ErrBadBackup) || !strings.Contains(err.Error(), c.said) || rest.read > c.most {
			t.Errorf("%s: after %d bytes, %v", name, rest.read, err)
		}
	}
}

func TestAutomaticBackupsFollowResultsButNotMoves(t *testing.T) {
	dir := directory(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		s := open(t, string(dir))
		for n := 1; n <= 5; n++ {
			must(t, s.Save(finish("HOME", n)))
			time.Sleep(backupDelay + time.Second)
			must(t, s.Save(saved.Change{Code: "HOME", Table: []byte("a move")}))
			time.Sleep(time.Hour)
			if got := dir.backups().numbers(); got[0] != n || len(got) != min(n, keptBackups) {
				t.Fatalf("after %d games the backups are %v", n, got)
			}
		}
		if last := readBackup(t, read(t, dir.backups().paths()[0])); last.Games != 5 {
			t.Errorf("the last backup holds %+v", last.Summary)
		}
	})
}
