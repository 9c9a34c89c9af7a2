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
	box := boxtest.Start(t, program, "--times=result=3s")
	phones, others, routes := playAnEvening(t, box)
	box.Restart() // so that the answers are those of a box that has just read the file

	address, err := url.Parse(box.URL)
	must(t, err)
	cookie := func(phone *boxtest.Phone) string { return phone.Client.Jar.Cookies(address)[0].String() }
	written := facts{Cookies: [2]string{cookie(phones[0]), cookie(phones[1])}, Others: map[string]map[string]any{}}
	unlock(t, box, phones[0])
	written.Answers = answers(t, phones[0], routes)
	for _, phone := range others {
		written.Others[cookie(phone)] = answers(t, phone, map[string][]string{
			"/api/me":               {"id", "name", "face", "settings"},
			phone.RoomPath(""):      {"you", "entry", "news", "newPhones", "kept"},
			phone.RoomPath("/kept"): {"games"},
		})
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

// answers asks for routes, and keeps some fields of each.
func answers(t *testing.T, phone *boxtest.Phone, routes map[string][]string) map[string]any {
	all := map[string]any{}
	for route, fields := range routes {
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

// sideGame starts one by invitation, and makes its first moves.
func sideGame(first, second *boxtest.Phone, moves []engine.Move) string {
	first.Do(command{"type": "invite", "player": second.ID})
	second.Do(command{"type": "answerInvite", "player": first.ID, "accept": true})
	boards := first.Snapshot().Boards
	board := boards[slices.IndexFunc(boards, func(b view.Pairing) bool { return b.Bagh == first.ID || b.Bakri == first.ID })]
	if board.Bagh == first.ID {
		first, second = second, first
	}
	for ply, move := range moves {
		[...]*boxtest.Phone{first, second}[ply%2].Do(boxtest.Move(board.ID, ply, move))
	}
	return board.ID
}

// playAnEvening leaves something of every kind that is saved. It returns the phones of the home room's
// main game, the one to move first; other phones; and the routes that show it all, with their lasting fields.
func playAnEvening(t *testing.T, box *boxtest.Box) ([2]*boxtest.Phone, []*boxtest.Phone, map[string][]string) {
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
	hari, indu, jai := join("HOME", "Hari"), join("HOME", "Indu"), join("HOME", "Jai")
	sideGame(hari, jai, boxtest.GameEndingBy(engine.FiveCaptured, 4))
	sideBoard := sideGame(hari, indu, boxtest.GameEndingBy(engine.TigersStuck, 5)[:9])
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
	gita.Do(command{"type": "stand", "game": game.ID}) // which puts the game away
	must(t, gita.Post("/api/me", command{"face": 7, "settings": command{"language": "hi"}}, nil))

	// Esha is still to be told of her second phone, and Jai has turned out to be Jai Chachu.
	esha.Close()
	dev.Until("Esha is away", func(s boxtest.Snapshot) bool { player, _ := s.Player(esha.ID); return !player.Present })
	eshaAgain := boxtest.NewPhone(t, box.URL, nil)
	eshaAgain.Code = second
	must(t, eshaAgain.Post("/api/me", command{"person": esha.ID, "room": second}, nil))
	chachu := join("HOME", "Jai Chachu")
	asha.Do(command{"type": "merge", "player": jai.ID, "into": chachu.ID})

	unlock(t, box, asha)
	must(t, asha.Post("/api/owner/name", command{"name": "angan"}, nil))
	must(t, asha.Post("/api/owner/language", command{"language": "ne"}, nil))

	routes := map[string][]string{
		"/api/owner": {"name", "language"}, "/api/owner/rooms": {"rooms"}, "/api/people": {"people"},
		"/api/rooms/HOME/boards/" + sideBoard: {"id", "game"},
	}
	for code, games := range map[string]string{"HOME": "1234", second: "1", third: ""} {
		room := "/api/rooms/" + code
		routes[room] = []string{"you", "phase", "players", "removed", "host", "holder", "challenger", "streak", "queue", "game", "boards", "mode", "advice"}
		routes[room+"/records"] = []string{"allTime", "wins", "draws", "headToHead"}
		routes[room+"/games"] = []string{"games"}
		for _, number := range games {
			routes[room+"/games/"+string(number)] = []string{"id", "moves"}
		}
	}
	return [2]*boxtest.Phone{asha, bimal}, []*boxtest.Phone{chanda, hari, jai, chachu, esha, eshaAgain, removed, gita}, routes
}
