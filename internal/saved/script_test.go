package saved_test

import (
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

type command = boxtest.Command

// script leaves a box with something in every field that is saved. It notes the routes that show it all.
type script struct {
	*testing.T
	program string
	box     *boxtest.Box
	phones  map[string]*boxtest.Phone // by id
	// shared are the same for anyone, and own are some phones'.
	shared routes
	own    map[*boxtest.Phone]routes
}

// play returns the phones of the home room's main game, the one to move first.
func (s *script) play() [2]*boxtest.Phone {
	// So many starts within minutes make a day of the box's calendar.
	for range 13 {
		s.box.Restart()
	}
	s.alone()
	s.comingAndGoing()
	s.fairPlay()
	s.teams()
	s.cup()
	s.finale()
	return s.home()
}

// join has people open a room, or with no code a new one. Its move clock is then off.
func (s *script) join(code string, names ...string) (phones []*boxtest.Phone) {
	made := code == ""
	if made {
		code = boxtest.NewPhone(s, s.box.URL, nil).NewRoom()
	}
	for _, name := range names {
		phone := boxtest.NewPhone(s, s.box.URL, nil).Join(code, name)
		s.phones[phone.ID], phones = phone, append(phones, phone)
	}
	if made {
		phones[0].Do(command{"type": "clock", "seconds": 0})
	}
	return phones
}

// note takes the routes of these phones' room, which has so many finished games, and what each is told.
func (s *script) note(games int, phones ...*boxtest.Phone) {
	room := phones[0].RoomPath
	s.shared[room("")] = strings.Fields("you phase players removed host holder challenger streak queue game boards asks " +
		"teams cup lastGame champions mode moveSeconds advice onTv tv tvVoice")
	s.shared[room("/records")] = strings.Fields("allTime wins draws headToHead")
	s.shared[room("/evenings/1")] = strings.Fields("champions points cupWinners guesses")
	s.shared[room("/games")] = []string{"games"}
	for number := range games {
		s.shared[room(fmt.Sprint("/games/", number+1))] = []string{"id", "moves"}
	}
	for _, phone := range phones {
		s.own[phone] = routes{
			"/api/me":     strings.Fields("id name face little rank settings"),
			room(""):      strings.Fields("you entry news newPhones kept stars votes"),
			room("/kept"): {"games"},
		}
	}
}

// lock closes a phone's page, and waits until its room knows.
func (s *script) lock(phone *boxtest.Phone) {
	phone.Close()
	watching, err := phone.Open(phone.RoomPath("/events?watch=1"))
	must(s.T, err)
	defer watching.Close()
	watching.Until("a phone is away", func(room boxtest.Snapshot) bool { player, _ := room.Player(phone.ID); return !player.Present })
}

// claim has a new phone say that it is someone who is away.
func (s *script) claim(person *boxtest.Phone) *boxtest.Phone {
	phone := boxtest.NewPhone(s, s.box.URL, nil)
	phone.Code = person.Code
	must(s.T, phone.Post("/api/me", command{"person": person.ID, "room": person.Code}, nil))
	return phone
}

// firstMove has a phone send a command about the first legal move on the main board.
func firstMove(phone *boxtest.Phone, kind string) {
	game := phone.Snapshot().Game
	phone.Do(command{"type": kind, "game": game.ID, "ply": game.Ply, "move": game.Legal[0]})
}

func inGame(phone *boxtest.Phone, kind string) {
	phone.Do(command{"type": kind, "game": phone.Snapshot().Game.ID})
}

func (s *script) alone() {
	gita := s.join("", "Gita")[0]
	s.winStar(gita, "bagh")
	games := s.winStar(gita, "bakri")
	gita.Do(command{"type": "computer", "level": "middle", "side": "bakri"})
	firstMove(gita, "move")
	gita.Until("the computer's reply", func(room boxtest.Snapshot) bool { return room.Game.Level == "middle" && room.Game.Ply == 2 })
	inGame(gita, "stand") // which puts the game away
	gita.Do(command{"type": "computer", "level": "hasty", "side": "bakri"})

	var puzzles view.Puzzles
	must(s.T, gita.Get(gita.RoomPath("/puzzles"), &puzzles))
	puzzles = s.solve(gita, puzzles.Daily.Number)
	for range 5 {
		puzzles = s.solve(gita, puzzles.Next.Number)
	}
	must(s.T, gita.Post(gita.RoomPath(fmt.Sprintf("/puzzles/%d/clue", puzzles.Next.Number)), command{}, nil))

	// She has undone one claim, and is still to be told of another.
	must(s.T, gita.Post("/api/me", command{"face": 7, "settings": command{"language": "hi"}}, nil))
	s.lock(gita)
	s.claim(gita)
	gita.Do(command{"type": "answerPhone", "number": gita.Snapshot().NewPhones[0].Number, "accept": false})
	s.note(games, gita, s.claim(gita))
	s.own[gita][gita.RoomPath("/puzzles")] = strings.Fields("grade steps solved streak")
}

// winStar plays the Ustaad's moves against the weakest level, and returns the number of the game that wins.
func (s *script) winStar(phone *boxtest.Phone, side string) int {
	for {
		ack := phone.Do(command{"type": "computer", "level": "gentle", "side": side})
		for {
			game := phone.Until("a turn", func(room boxtest.Snapshot) bool {
				return room.Version >= ack.Version && (room.Game.Turn == side || room.Game.Result != nil)
			}).Game
			if game.Result != nil && game.Result.Star {
				return game.Result.Number
			} else if game.Result != nil {
				break
			}
			best := exec.Command(s.program, "engine", "best")
			best.Stdin = strings.NewReader(game.Position.String())
			ack = phone.Do(command{"type": "move", "game": game.ID, "ply": game.Ply, "move": strings.TrimSpace(boxtest.Run(s, best))})
		}
	}
}

func (s *script) solve(phone *boxtest.Phone, number int) view.Puzzles {
	p, err := puzzle.Numbered(number)
	must(s.T, err)
	var moves []engine.Move
	var judged puzzle.Judgement
	for attempt := p.Begin(); judged.Verdict != view.PuzzleSolved; attempt = judged.Next {
		legal := attempt.Position.Moves()
		moves = append(moves, legal[slices.IndexFunc(legal, func(move engine.Move) bool {
			judged, _ = attempt.Try(move)
			return judged.Verdict == view.PuzzleRight || judged.Verdict == view.PuzzleSolved
		})])
	}
	var answer view.PuzzleAnswer
	must(s.T, phone.Post(phone.RoomPath(fmt.Sprintf("/puzzles/%d/try", number)), command{"moves": moves}, &answer))
	return answer.Puzzles
}

func (s *script) comingAndGoing() {
	all := s.join("", "Dev", "Esha", "Farid", "Sita")
	dev, esha, farid, sita := all[0], all[1], all[2], all[3]
	boxtest.StartGame(dev, esha)
	farid.Do(command{"type": "queue"})
	dev.Do(command{"type": "remove", "player": farid.ID})
	inGame(dev, "offerDraw")
	inGame(esha, "acceptDraw")
	sita.Do(command{"type": "leave"})
	s.lock(esha)
	s.note(1, append(all, s.claim(esha))...)
}

func (s *script) fairPlay() {
	all := s.join("", "Kiran", "Lata", "Mohan", "Nisha")
	kiran, lata, mohan, nisha := all[0], all[1], all[2], all[3]
	kiran.Do(command{"type": "little", "on": true})
	begin := func() {
		lata.Do(command{"type": "headStart", "steps": 1})
		game := boxtest.StartGame(kiran, lata)
		firstMove(mohan, "advise")
		firstMove(lata, "move")
		must(s.T, kiran.Post(kiran.RoomPath("/hint"), command{"game": game.ID, "ply": 1}, nil))
		firstMove(kiran, "move")
	}
	begin()
	inGame(lata, "resign")
	s.lock(nisha)
	nisha.Do(command{"type": "queue"}) // and so misses her call
	begin()
	kiran.Do(command{"type": "clock", "seconds": view.DefaultMoveSeconds})
	kiran.Until("a timeout", func(room boxtest.Snapshot) bool { return room.Game.LastByBox })
	inGame(kiran, "offerDraw")
	inGame(lata, "declineDraw")
	inGame(lata, "pause")
	inGame(kiran, "pause")
	mohan.Do(command{"type": "headStart", "steps": 2})
	mohan.Do(command{"type": "sitOut", "on": true})
	s.note(1, all...)
}

func (s *script) teams() {
	all := s.join("", "Tara", "Uma", "Vivek", "Yash")
	host := all[0]
	host.Do(command{"type": "startTeams"})
	host.Do(command{"type": "nameTeam", "side": "bagh", "name": "शेर"})
	host.Do(command{"type": "nameTeam", "side": "bakri", "name": "Chhat"})
	teams := host.Snapshot().Teams
	for _, id := range slices.Concat(teams.Bakri, teams.Bagh) {
		firstMove(s.phones[id], "vote")
	}
	for _, id := range teams.Bakri {
		inGame(s.phones[id], "resign")
	}
	host.Do(command{"type": "returnGame"})
	for _, id := range append(teams.Bagh, teams.Bakri[0]) {
		firstMove(s.phones[id], "vote")
	}
	host.Do(command{"type": "lastGame", "on": true})
	s.note(1, all...)
}

func (s *script) cup() {
	all := s.join("", "Zoya", "Arjun", "Bela")
	host := all[0]
	round := func(number int) *view.Game {
		return host.Until("a round", func(room boxtest.Snapshot) bool { return room.Phase == view.Playing && room.Cup.Round == number }).Game
	}
	host.Do(command{"type": "startCup"})
	round(1)
	for range 2 { // The game is void.
		host.Do(command{"type": "hurry"})
	}
	inGame(s.phones[round(2).Bakri], "resign")
	leader := s.phones[host.Until("the final", func(room boxtest.Snapshot) bool { return room.Phase == view.Picking }).Challenger]
	leader.Do(command{"type": "pick", "side": "bagh"})
	inGame(leader, "resign")
	s.note(2, all...)
}

func (s *script) finale() {
	all := s.join("", "Om", "Priya", "Rahul")
	om, priya, rahul := all[0], all[1], all[2]
	boxtest.StartGame(om, priya)
	inGame(priya, "resign")
	s.lock(rahul)
	game := boxtest.StartGame(om, priya)
	firstMove(priya, "move")
	om.Do(command{"type": "endEvening"})
	om.Do(command{"type": "pickUp", "game": game.ID})
	s.note(1, all...)
}

func (s *script) home() [2]*boxtest.Phone {
	all := s.join("HOME", "Asha", "बिमल", "Chanda 🐐", "Hari", "Indu", "Jai", "Jai Chachu")
	asha, bimal, chanda, hari, indu, jai, chachu := all[0], all[1], all[2], all[3], all[4], all[5], all[6]
	asha.Do(command{"type": "clock", "seconds": 60})
	asha.Do(command{"type": "addGuest", "name": "दादी"})
	boxtest.StartGame(asha, chanda)
	boxtest.Play(asha, chanda, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	asha.Do(command{"type": "newEvening"})
	asha.Do(command{"type": "clock", "seconds": 60})
	boxtest.StartGame(asha, bimal)
	boxtest.Play(asha, bimal, boxtest.GameEndingBy(engine.TigersStuck, 2))
	boxtest.StartGame(bimal, chanda)
	inGame(chanda, "resign")
	asha.Do(command{"type": "strike", "number": 3})
	boxtest.StartGame(bimal, asha)
	boxtest.Play(bimal, asha, boxtest.GameEndingBy(engine.TigersStuck, 3)[:12])
	inGame(bimal, "offerDraw")
	chanda.Do(command{"type": "queue"})
	sideGame(hari, jai, boxtest.GameEndingBy(engine.FiveCaptured, 4))
	sideBoard := sideGame(hari, indu, boxtest.GameEndingBy(engine.TigersStuck, 5)[:9])
	asha.Until("the side game's result has gone", func(room boxtest.Snapshot) bool { return len(room.Boards) == 1 && len(room.OtherBoards) == 0 })
	for _, c := range []command{
		{"type": "merge", "player": jai.ID, "into": chachu.ID},
		{"type": "mode", "mode": "door"},
		{"type": "mute", "player": chanda.ID, "on": true},
		{"type": "tv", "on": true},
		{"type": "tvVoice", "on": true},
		{"type": "tvVolume", "volume": 1},
	} {
		asha.Do(c)
	}
	s.note(4, all[2:]...)
	s.shared[asha.RoomPath("/boards/"+sideBoard)] = []string{"id", "game"}

	unlock(s.T, s.box, asha)
	must(s.T, asha.Post("/api/owner/name", command{"name": "angan"}, nil))
	must(s.T, asha.Post("/api/owner/language", command{"language": "ne"}, nil))
	asha.Do(command{"type": "tvLanguage", "language": "hi"}) // after the owner's, which overrules it
	maps.Copy(s.shared, routes{"/api/owner": {"name", "language"}, "/api/owner/rooms": {"rooms"}, "/api/people": {"people"}})
	return [2]*boxtest.Phone{asha, bimal}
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
