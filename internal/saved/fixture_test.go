package saved_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/store"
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
	// Others are the answers that other phones were given, by cookie and route.
	Others map[string]map[string]any `json:"others,omitempty"`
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
	for _, fixture := range fixtures(t) {
		for source, lay := range map[string]func(t *testing.T, program, fixture, data string){"database": layDatabase, "backup": layBackup} {
			for when, evening := range map[string]string{"the same evening": "800000h", "days later": "1m"} {
				t.Run(filepath.Base(fixture)+" "+source+", "+when, func(t *testing.T) {
					want, data := factsOf(t, fixture), t.TempDir()
					if when == "days later" {
						maps.DeleteFunc(want.Answers, func(route string, _ any) bool { return passesWithTheEvening(route) })
						want.Others = nil
					}
					lay(t, program, fixture, data)
					check(t, boxtest.StartIn(t, program, data, "--times=evening="+evening), want)
				})
			}
		}
	}
}

// No route shows some of what is saved, such as receipts, and whom someone played last.
func TestEveryFieldOfAFixtureIsSavedAgain(t *testing.T) {
	for _, fixture := range fixtures(t) {
		data := t.TempDir()
		layDatabase(t, "", fixture, data)
		opened, err := store.Open(data)
		must(t, err)
		defer opened.Close()
		wantKept := func(what string, before, after []byte) {
			var want, got any
			must(t, errors.Join(json.Unmarshal(before, &want), json.Unmarshal(after, &got)))
			wantWithin(t, fixture+": "+what, want, got)
		}

		savedPeople, err := opened.People()
		must(t, err)
		everyone, err := people.Decode(savedPeople)
		must(t, err)
		for id, before := range savedPeople {
			after, err := json.Marshal(everyone.Person(id))
			must(t, err)
			wantKept("person "+id, before, after)
		}

		rooms, err := opened.Rooms()
		must(t, err)
		for _, room := range rooms {
			state, err := party.Decode(room, 0, everyone)
			must(t, err)
			table, roster, err := state.Encode(nil)
			must(t, err)
			wantKept("table "+room.Code, room.Table, table)
			wantKept("roster "+room.Code, room.Roster, roster)
			must(t, opened.Games(room.Code, 0, func(number int, before []byte) bool {
				var record party.Record
				must(t, json.Unmarshal(before, &record))
				after, err := json.Marshal(record)
				must(t, err)
				wantKept(fmt.Sprint("game ", room.Code, " ", number), before, after)
				return true
			}))
		}
	}
}

func fixtures(t *testing.T) []string {
	found, err := filepath.Glob("testdata/*")
	if err != nil || len(found) == 0 {
		t.Fatal("there are no fixtures", err)
	}
	return found
}

func layDatabase(t *testing.T, _, fixture, data string) {
	zip, err := gzip.NewReader(bytes.NewReader(read(t, fixture, databaseFile)))
	must(t, err)
	database, err := io.ReadAll(zip)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(data, "mandlibox.db"), database, 0o600))
}

func layBackup(t *testing.T, program, fixture, data string) {
	if output, err := exec.Command(program, "restore", "--data", data, filepath.Join(fixture, backupFile)).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// passesWithTheEvening reports a route that shows seats or hosts. The home room keeps its own
// until somebody comes, since it has a game that was cut off.
func passesWithTheEvening(route string) bool {
	return route == "/api/owner/rooms" || route != "/api/rooms/HOME" && path.Dir(route) == "/api/rooms"
}

func factsOf(t *testing.T, fixture string) (want facts) {
	must(t, json.Unmarshal(read(t, fixture, factsFile), &want))
	if filepath.Base(fixture) != "format-1" {
		return want
	}
	// The room that the box made for Gita's computer game is gone, and the game is with her.
	const made = "HF9P"
	maps.DeleteFunc(want.Answers, func(route string, _ any) bool { return strings.Contains(route, made) })
	listing := want.Answers["/api/owner/rooms"].(map[string]any)
	listing["rooms"] = slices.DeleteFunc(listing["rooms"].([]any), func(room any) bool { return room.(map[string]any)["code"] == made })
	delete(want.Answers["/api/rooms/77KM"].(map[string]any)["players"].([]any)[0].(map[string]any), "ownRoom")
	return want
}

func phoneWith(t *testing.T, box *boxtest.Box, cookie string) *boxtest.Phone {
	address, err := url.Parse(box.URL)
	must(t, err)
	cookies, err := http.ParseCookie(cookie)
	must(t, err)
	phone := boxtest.NewPhone(t, box.URL, nil)
	phone.Client.Jar.SetCookies(address, cookies)
	return phone
}

func wantAnswers(t *testing.T, phone *boxtest.Phone, answers map[string]any) {
	for route, answer := range answers {
		var got any
		must(t, phone.Get(route, &got))
		wantWithin(t, route, answer, got)
	}
}

func check(t *testing.T, box *boxtest.Box, want facts) {
	phones := [2]*boxtest.Phone{phoneWith(t, box, want.Cookies[0]), phoneWith(t, box, want.Cookies[1])}
	unlock(t, box, phones[0])
	wantAnswers(t, phones[0], want.Answers)
	for cookie, answers := range want.Others {
		wantAnswers(t, phoneWith(t, box, cookie), answers)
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
