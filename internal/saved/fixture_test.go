package saved_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// A fixture is a folder of testdata: a database and a backup that some version wrote, and what it made of them.
const (
	databaseFile = "mandlibox.db.gz"
	backupFile   = "backup.jsonl.gz"
	factsFile    = "facts.json"
)

type facts struct {
	// Cookies are those of the two phones in the home room's game.
	Cookies [2]string `json:"cookies"`
	// Answers are by route, as the first phone was given them. Later versions may add fields.
	Answers map[string]any `json:"answers"`
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func TestEveryFixtureOpensWhole(t *testing.T) {
	program := boxtest.Build(t)
	if *writeFixture != "" {
		write(t, program, filepath.Join("testdata", *writeFixture))
	}
	fixtures, err := filepath.Glob("testdata/*")
	if err != nil || len(fixtures) == 0 {
		t.Fatal("there are no fixtures", err)
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture)+" database", func(t *testing.T) {
			zip, err := gzip.NewReader(bytes.NewReader(read(t, fixture, databaseFile)))
			must(t, err)
			database, err := io.ReadAll(zip)
			must(t, err)
			data := t.TempDir()
			must(t, os.WriteFile(filepath.Join(data, "mandlibox.db"), database, 0o600))
			check(t, boxtest.StartIn(t, program, data), fixture)
		})
		t.Run(filepath.Base(fixture)+" backup", func(t *testing.T) {
			data := t.TempDir()
			if output, err := exec.Command(program, "restore", "--data", data, filepath.Join(fixture, backupFile)).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			check(t, boxtest.StartIn(t, program, data), fixture)
		})
	}
}

func check(t *testing.T, box *boxtest.Box, fixture string) {
	var want facts
	must(t, json.Unmarshal(read(t, fixture, factsFile), &want))
	address, err := url.Parse(box.URL)
	must(t, err)
	var phones [2]*boxtest.Phone
	for i, line := range want.Cookies {
		cookies, err := http.ParseCookie(line)
		must(t, err)
		phones[i] = boxtest.NewPhone(t, box.URL, nil)
		phones[i].Client.Jar.SetCookies(address, cookies)
	}
	unlock(t, box, phones[0])
	for route, answer := range want.Answers {
		var got any
		must(t, phones[0].Get(route, &got))
		wantWithin(t, route, answer, got)
	}

	// The game in progress goes on, from the same phones.
	phones[0].Connect()
	phones[1].Connect()
	room := phones[0].Until("the game resumes", func(s boxtest.Snapshot) bool { return s.Phase == view.Playing && s.Game.Pause == nil })
	if ack := phones[0].Do(boxtest.Move(room.Game.ID, room.Game.Ply, room.Game.Legal[0])); !ack.Saved || room.Site.Recovered != "" {
		t.Errorf("saved: %v; recovered: %q", ack.Saved, room.Site.Recovered)
	}
}

func unlock(t *testing.T, box *boxtest.Box, phone *boxtest.Phone) {
	pin, err := owner.PIN(box.Data)
	must(t, err)
	must(t, phone.Post("/api/owner/unlock", map[string]string{"pin": pin}, nil))
}

// wantWithin lets got have fields that want has not.
func wantWithin(t *testing.T, path string, want, got any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, field := range want {
			wantWithin(t, path+"."+name, field, fields[name])
		}
		return
	case []any:
		if items, _ := got.([]any); len(items) == len(want) {
			for i := range want {
				wantWithin(t, fmt.Sprintf("%s[%d]", path, i), want[i], items[i])
			}
			return
		}
	}
	if !reflect.DeepEqual(want, got) {
		t.Errorf("%s is %v, want %v", path, got, want)
	}
}
