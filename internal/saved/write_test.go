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

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/store"
)

var writeFixture = flag.String("write-fixture", "", "write testdata/`NAME` with this version; never rewrite one that was released")

type command = boxtest.Command

func write(t *testing.T, program, fixture string) {
	box := boxtest.Start(t, program)
	phones, routes := playAnEvening(t, box)
	box.Restart() // so that the answers are those of a box that has just read the file

	address, err := url.Parse(box.URL)
	must(t, err)
	written := facts{Answers: map[string]any{}}
	for i, phone := range phones {
		written.Cookies[i] = phone.Client.Jar.Cookies(address)[0].String()
	}
	unlock(t, box, phones[0])
	for route, fields := range routes {
		var answer map[string]any
		must(t, phones[0].Get(route, &answer))
		maps.DeleteFunc(answer, func(name string, _ any) bool { return !slices.Contains(fields, name) })
		dropPassing(answer)
		written.Answers[route] = answer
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

// dropPassing removes what depends on when the fixture is opened, and not on what it holds.
func dropPassing(value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range []string{"eveningPoints", "present", "hold", "pause"} {
			delete(value, name)
		}
		dropPassing(slices.Collect(maps.Values(value)))
	case []any:
		for _, item := range value {
			dropPassing(item)
		}
	}
}

// playAnEvening leaves something of every kind that is saved. It returns the phones of the home
// room's game, the one to move first, and the routes that show it all, with their lasting fields.
func playAnEvening(t *testing.T, box *boxtest.Box) ([2]*boxtest.Phone, map[string][]string) {
	join := func(code, name string) *boxtest.Phone { return boxtest.NewPhone(t, box.URL, nil).Join(code, name) }
	asha, bimal, chanda := join("HOME", "Asha"), join("HOME", "बिमल"), join("HOME", "Chanda 🐐")
	asha.Do(command{"type": "clock", "seconds": 60})
	asha.Do(command{"type": "addGuest", "name": "दादी"})
	boxtest.StartGame(asha, chanda)
	boxtest.Play(asha, chanda, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	asha.Do(command{"type": "newEvening"})
	boxtest.StartGame(asha, bimal)
	boxtest.Play(asha, bimal, boxtest.GameEndingBy(engine.TigersStuck, 2))
	game := boxtest.StartGame(bimal, chanda)
	chanda.Do(command{"type": "resign", "game": game.ID})
	asha.Do(command{"type": "strike", "number": 3})
	boxtest.StartGame(bimal, asha)
	game = boxtest.Play(bimal, asha, boxtest.GameEndingBy(engine.TigersStuck, 3)[:12])
	bimal.Do(command{"type": "offerDraw", "game": game.ID})
	chanda.Do(command{"type": "queue"})
	asha.Do(command{"type": "mode", "mode": "door"})
	asha.Do(command{"type": "mute", "player": chanda.ID, "on": true})

	second := asha.NewRoom()
	dev, esha, removed := join(second, "Dev"), join(second, "Esha"), join(second, "Farid")
	game = boxtest.StartGame(dev, esha)
	dev.Do(command{"type": "offerDraw", "game": game.ID})
	esha.Do(command{"type": "acceptDraw", "game": game.ID})
	dev.Do(command{"type": "remove", "player": removed.ID})

	third := asha.NewRoom()
	gita := join(third, "Gita")
	gita.Do(command{"type": "computer", "level": "gentle", "side": "bakri"})
	game = gita.Snapshot().Game
	gita.Do(boxtest.Move(game.ID, 0, game.Legal[0]))
	gita.Until("the computer's reply", func(s boxtest.Snapshot) bool { return s.Phase == view.Playing && s.Game.Ply == 2 })
	gita.Do(command{"type": "stand"})

	unlock(t, box, asha)
	must(t, asha.Post("/api/owner/name", command{"name": "angan"}, nil))
	must(t, asha.Post("/api/owner/language", command{"language": "ne"}, nil))

	routes := map[string][]string{"/api/owner": {"name", "language"}, "/api/owner/rooms": {"rooms"}}
	for code, games := range map[string]string{"HOME": "123", second: "1", third: ""} {
		room := "/api/rooms/" + code
		routes[room] = []string{"you", "phase", "players", "removed", "host", "holder", "challenger", "streak", "queue", "game", "mode", "advice"}
		routes[room+"/records"] = []string{"allTime", "wins", "draws", "headToHead"}
		routes[room+"/games"] = []string{"games"}
		for _, number := range games {
			routes[room+"/games/"+string(number)] = []string{"id", "moves"}
		}
	}
	return [2]*boxtest.Phone{asha, bimal}, routes
}
