package saved_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/store"
)

var writeFixture = flag.String("write-fixture", "", "write testdata/`NAME` with this version; never rewrite one that was released")

func write(t *testing.T, program, fixture string) {
	box := boxtest.Start(t, program, "--times=result=1s,call=1s,break=1s,move=3s,pick=1h,invite=1h,offer=1h")
	s := &script{T: t, program: program, box: box, phones: map[string]*boxtest.Phone{}, shared: routes{}, own: map[*boxtest.Phone]routes{}}
	players := s.play()
	box.Restart() // so that the answers are those of a box that has just read the file

	address, err := url.Parse(box.URL)
	must(t, err)
	cookie := func(phone *boxtest.Phone) string { return phone.Client.Jar.Cookies(address)[0].String() }
	written := facts{Cookies: [2]string{cookie(players[0]), cookie(players[1])}, Others: map[string]map[string]any{}}
	unlock(t, box, players[0])
	written.Answers = answers(t, players[0], s.shared)
	for phone, asked := range s.own {
		written.Others[cookie(phone)] = answers(t, phone, asked)
	}
	box.Kill()

	backup, err := store.BackupDir(box.Data)
	must(t, err)
	var database bytes.Buffer
	zip := gzip.NewWriter(&database)
	_, err = zip.Write(read(t, box.Data, "mandlibox.db"))
	must(t, errors.Join(err, zip.Close(), os.MkdirAll(fixture, 0o750)))
	text, err := json.MarshalIndent(written, "", " ")
	must(t, err)
	for name, data := range map[string][]byte{databaseFile: database.Bytes(), backupFile: backup, factsFile: append(text, '\n')} {
		must(t, os.WriteFile(filepath.Join(fixture, name), data, 0o600))
	}
}

// routes has the fields to keep of each.
type routes map[string][]string

func answers(t *testing.T, phone *boxtest.Phone, asked routes) map[string]any {
	all := map[string]any{}
	for route, fields := range asked {
		var answer map[string]any
		must(t, phone.Get(route, &answer))
		maps.DeleteFunc(answer, func(name string, _ any) bool { return !slices.Contains(fields, name) })
		dropPassing(answer)
		all[route] = answer
	}
	return all
}

// dropPassing removes what depends on when the fixture is opened, and not on what it holds.
func dropPassing(value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range []string{"eveningPoints", "present", "hold", "holds", "pause", "clock"} {
			delete(value, name)
		}
		dropPassing(slices.Collect(maps.Values(value)))
	case []any:
		for _, item := range value {
			dropPassing(item)
		}
	}
}
