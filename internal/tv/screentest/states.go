// Package screentest holds the sample evening that the screen's tests,
// benchmarks and pictures share, and reads QR codes back from pictures.
package screentest

import (
	"fmt"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Site is a box on a home network.
func Site() view.Site {
	return view.Site{URL: "http://192.168.1.23", LocalURL: "http://mandli.local", WiFi: "Aangan"}
}

// Hotspot is a box that is its own network.
//
//nolint:gosec // A made-up password.
func Hotspot() view.Site {
	return view.Site{
		URL: "http://10.42.0.1", LocalURL: "http://mandli.local", WiFi: "Mandli-7K2P",
		Hotspot: &view.Hotspot{SSID: "Mandli-7K2P", Password: "kite-mango-4821", Phones: 2},
	}
}

// Empty is a home room that nobody has joined.
func Empty() *view.Room {
	return &view.Room{
		Code: "HOME", Home: true, Saved: true, Version: 1, Phase: view.Waiting,
		Mode: view.Saath, MoveSeconds: view.DefaultMoveSeconds, Advice: true,
	}
}

// Party is a room of six, whose ids are "p0" to "p5". The first holds the board.
func Party() *view.Room {
	room := Empty()
	for i, name := range []string{"Asha", "दादी", "Kabir", "Meera", "प्रिया", "Chintu"} {
		points := []int{55, 24, 17, 8, 2, 0}[i]
		room.Players = append(room.Players, view.Player{
			Person: view.Person{ID: fmt.Sprint("p", i), Name: name, Face: []int{8, 3, 2, 13, 15, 10}[i]},
			Points: points, EveningPoints: points, Present: i != 4,
		})
	}
	room.Holder, room.Streak = "p0", 3
	return room
}

// Crowd fills a room with forty people who have awkward names and a long history.
func Crowd(room *view.Room) {
	names := []string{
		"Venkatanarasimharajuvari", "श्रीमती लक्ष्मीबाई त्रिवेदी शास्त्री", strings.Repeat("W", 24),
		"\u202eelbuort\u202c Raju", "Z" + strings.Repeat("\u0301\u0316\u0308", 30) + "algo", "Émilie Nguyễn 🐯", "🐯🐯", "🇳🇵 Sita",
		"عائشہ خان", "முருகன்", strings.Repeat("\ufdfd", 24),
	}
	room.Players, room.Queue = nil, nil
	for i := range 40 {
		id := fmt.Sprint("p", i)
		room.Players = append(room.Players, view.Player{
			Person: view.Person{ID: id, Name: names[i%len(names)], Face: 1 + i%view.Faces},
			Points: 12000 - 290*i, EveningPoints: 200 - 5*i, Present: i%5 != 4,
		})
		if i > 1 && i < 14 {
			room.Queue = append(room.Queue, id)
		}
	}
}

// Opening is the start of a game. It ends with a capture.
const Opening = "c1 a1-b2 a3 e5-d4 e3 a5-b4 c5 e1-d2 b1 b4-c4 d1 d4-d3 a2 c4-b4 c2 b2-b3 e2 d2xb2"

// Playing is the Party after some moves, with Asha as Bagh.
func Playing(moves string) *view.Room {
	var game engine.Game
	for text := range strings.FieldsSeq(moves) {
		game = must(game.Play(must(engine.ParseMove(text))))
	}
	room := At(game.Position().String())
	room.Version, room.Game.Ply = uint64(game.Ply()+2), game.Ply()
	if last, ok := game.LastMove(); ok {
		room.Game.Last = &last
	}
	return room
}

// At is the Party at a position.
func At(position string) *view.Room {
	room := Party()
	room.Phase, room.Challenger, room.Queue = view.Playing, "p1", []string{"p2", "p3"}
	room.Clock = Clock(18*time.Second, 25*time.Second)
	room.Game = &view.Game{ID: "g1", Bagh: "p0", Bakri: "p1", Diagram: view.DiagramOf(must(engine.ParsePosition(position)))}
	return room
}

// SideGames adds n side games to a room, with two new people at each, and returns their boards.
func SideGames(room *view.Room, n int) []*view.Board {
	names := strings.Fields("Rakesh नानाजी Gurpreet Bunty Tenzing Zoya Pooja عمران सीता मौसी Arjun Lakshmi Dev Anjali")
	var boards []*view.Board
	for i := range n {
		pairing := view.Pairing{ID: fmt.Sprint("b", i), Bagh: fmt.Sprint("s", 2*i), Bakri: fmt.Sprint("s", 2*i+1)}
		for j, id := range []string{pairing.Bagh, pairing.Bakri} {
			person := view.Person{ID: id, Name: names[(2*i+j)%len(names)], Face: 1 + (5*(2*i+j)+3)%view.Faces}
			points := (7 * (2*i + j)) % 40
			room.Players = append(room.Players, view.Player{Person: person, Points: points, EveningPoints: points, Present: true})
		}
		room.Boards = append(room.Boards, pairing)
		boards = append(boards, SideBoard(pairing, 7+(5*i)%12))
	}
	return boards
}

// SideBoard is a pairing's board after so many moves of the Opening.
func SideBoard(pairing view.Pairing, plies int) *view.Board {
	room := Playing(strings.Join(strings.Fields(Opening)[:plies], " "))
	room.Game.ID, room.Game.Bagh, room.Game.Bakri = "g-"+pairing.ID, pairing.Bagh, pairing.Bakri
	return &view.Board{ID: pairing.ID, Game: room.Game, Clock: room.Clock}
}

// Clock is a running clock.
func Clock(left, total time.Duration) *view.Clock {
	return &view.Clock{LeftMS: left.Milliseconds(), TotalMS: total.Milliseconds(), Running: true}
}

// Move parses a move that is known to be well spelled.
func Move(text string) engine.Move { return must(engine.ParseMove(text)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
