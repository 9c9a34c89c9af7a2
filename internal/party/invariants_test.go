package party_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
)

// liveGames are those in progress that are on show, by id.
func (p *chaos) liveGames(state *party.State) map[string]*view.Game {
	v, games := state.View(p.env.Now), map[string]*view.Game{}
	if v.Phase == view.Playing {
		games[v.Game.ID] = v.Game
	}
	for _, side := range append(v.Boards, v.OtherBoards...) {
		if game := state.Board(side.ID, p.env.Now).Game; !side.Ended {
			games[game.ID] = game
		}
	}
	return games
}

// fillers are whoever fills a side's seat.
func fillers(v *view.Room, game *view.Game, side string) []string {
	if game.Bagh == view.TeamOne || game.Bagh == view.TeamTwo {
		return map[string][]string{"bagh": v.Teams.Bagh, "bakri": v.Teams.Bakri}[side]
	}
	return []string{map[string]string{"bagh": game.Bagh, "bakri": game.Bakri}[side]}
}

func (p *chaos) holds(what string, holds bool) {
	p.Helper()
	if !holds {
		p.Fatalf("it does not hold that %s, after %+v:\n%s", what, p.input, encode(p.rig, p.view()))
	}
}

func (p *chaos) checkPlaces() {
	v := p.view()
	places := slices.DeleteFunc(append([]string{v.Holder, v.Challenger}, v.Queue...), func(id string) bool { return id == "" })
	for i, id := range places {
		_, listed := v.Player(id)
		p.holds("someone in a place is listed", listed || slices.Contains([]string{view.ComputerID, view.TeamOne, view.TeamTwo}, id))
		keptInLine := v.Cup != nil && v.Cup.Stage != view.StageOver && i >= len(places)-len(v.Queue) && slices.Index(v.Queue, id) == i-len(places)+len(v.Queue)
		p.holds("nobody is in two places, but for the line that waits out a cup", keptInLine || !slices.Contains(places[:i], id))
	}
	bothSeats := v.Phase == view.Picking || v.Phase == view.Playing
	p.holds("both seats are full just in a pick or a game", (v.Holder != "" && v.Challenger != "") == bothSeats && (v.Challenger != "") == bothSeats)
	p.holds("there is a game just while playing or after", (v.Game != nil) == (v.Phase == view.Playing || v.Phase == view.Ended))

	gameOnPhone := map[string]string{}
	for id, game := range p.liveGames(&p.state) {
		p.holds("nobody plays themselves", game.Bagh != game.Bakri)
		for _, seat := range append(fillers(v, game, "bagh"), fillers(v, game, "bakri")...) {
			if player, listed := v.Player(seat); seat != view.ComputerID {
				phone := cmp.Or(player.GuestOf, player.ID)
				p.holds("a player is listed", listed)
				p.holds("a phone has one game", cmp.Or(gameOnPhone[phone], id) == id)
				gameOnPhone[phone] = id
			}
		}
	}
	ordinary := v.Teams == nil && (v.Cup == nil || v.Cup.Stage == view.StageOver) && !v.LastGame
	if ordinary && v.Phase == view.Waiting && len(v.Boards)+len(v.OtherBoards) == 0 && slices.ContainsFunc(v.Queue, func(id string) bool {
		player, _ := v.Player(id)
		return player.Present
	}) {
		p.holds("a seat is empty only while someone is called", v.Call != nil)
	}
	host, listed := v.Player(v.Host)
	p.holds("there is a host if anyone could be", (listed && host.GuestOf == "") == slices.ContainsFunc(v.Players, func(player view.Player) bool { return player.GuestOf == "" }))
	due, ok := p.state.NextDeadline()
	p.holds("no deadline is overdue", !ok || due > p.env.Now)
}

func (p *chaos) checkPoints() {
	v := p.view()
	total, tonight, ids := map[string]int{}, map[string]int{}, map[string]bool{}
	for number := 1; number <= len(p.records); number++ {
		record := p.state.Current(p.records[number])
		p.holds("no game is missing or scored twice", record.ID != "" && !ids[record.ID])
		ids[record.ID] = true
		scorers := cmp.Or(record.Voters, &view.BySide[[]string]{Bagh: []string{record.Players.Bagh}, Bakri: []string{record.Players.Bakri}})
		for _, side := range view.Sides() {
			for _, id := range *scorers.Of(side) {
				if !record.Result.Struck {
					total[id] += *record.Result.Points.Of(side)
				}
				if !record.Result.Struck && record.Evening == v.Evening {
					tonight[id] += *record.Result.Points.Of(side)
				}
			}
		}
	}
	for _, member := range p.state.Members() {
		p.holds("points are the sum of results", member.Points == total[member.ID])
	}
	for _, player := range v.Players {
		p.holds("the evening's points are the sum of its results", player.EveningPoints == tonight[player.ID])
	}
}

// sentBy reports whether the latest input was one of these commands, carried out for a person.
func (p *chaos) sentBy(before *party.State, id string, types ...string) bool {
	c, isCommand := p.input.(party.Command)
	own := before.People().OnPhone(c.By.Phone).View().ID
	return isCommand && p.accepted && slices.Contains(types, c.Type) && (id == "" || id == c.As || id == own)
}

func (p *chaos) told(id string, wanted func(people.News) bool) bool {
	person := p.state.People().Person(id)
	return person == nil || slices.ContainsFunc(person.News, wanted)
}

// checkLosses holds that a game or a place is lost only by one's own act, the
// host's or the owner's, or at the end of a countdown that was on show; and that its loser is told.
func (p *chaos) checkLosses(before *party.State) {
	was, now, still := before.View(p.env.Now), p.view(), p.liveGames(&p.state)
	ranOut := func(clock *view.Clock) bool { return clock != nil && clock.Running && clock.LeftMS == 0 }
	for id, game := range p.liveGames(before) {
		if still[id] != nil || game.Level != "" || game.Bagh == view.TeamOne || game.Bagh == view.TeamTwo || p.sentBy(before, "", "headStart") {
			continue
		}
		for side, player := range map[string]string{"bagh": game.Bagh, "bakri": game.Bakri} {
			p.holds("a player is told how their game ended", p.sentBy(before, "", "merge") || p.sentBy(before, player, "setAside") ||
				p.told(player, func(n people.News) bool { return n.Game == id || game.Ply == 0 && n.Code == view.NewsLineCleared }))
			i := slices.IndexFunc(p.effects.Records, func(r party.Record) bool { return r.ID == id })
			if i < 0 || p.effects.Records[i].Result.Winner == side || p.effects.Records[i].Result.Winner == view.Draw {
				continue
			}
			shown, _ := was.Player(player)
			timeouts := map[string]int{"bagh": game.Timeouts.Bagh, "bakri": game.Timeouts.Bakri}[side]
			p.holds("a loss has a cause that could be seen coming", map[view.Reason]bool{
				view.ByCaptures: true, view.ByTrapping: true,
				view.ByResigning: p.sentBy(before, player, "resign"),
				view.ByLeaving:   p.sentBy(before, player, "stand", "leave"),
				view.ByTimeouts:  timeouts == 2 && shown.Present && game.Turn == side,
				view.ByAbsence:   ranOut(shown.Hold),
				view.ByRemoval:   p.sentBy(before, "", "remove"),
				view.ByDeletion:  p.state.People().Person(cmp.Or(shown.GuestOf, player)) == nil || p.state.People().Person(player) == nil,
			}[p.effects.Records[i].Result.Reason])
		}
	}
	for _, id := range was.Queue {
		id := p.state.People().View(id).ID
		member, _ := p.state.Member(id)
		if slices.Contains(now.Queue, id) || now.Holder == id || now.Challenger == id || member.Removed {
			continue
		}
		p.holds("a place in line is given up, or its loss is told", p.sentBy(before, id, "unqueue", "leave") ||
			p.told(id, func(n people.News) bool { return n.Code == view.NewsLostPlace || n.Code == view.NewsLineCleared }))
	}
}

// checkStars holds that only a game that began for a star is for one, and that no rank falls.
func (p *chaos) checkStars(before *party.State) {
	was := p.liveGames(before)
	for id, game := range p.liveGames(&p.state) {
		fromTheStart := game.Level != "" && !game.Retry && game.HeadStart == nil
		p.holds("a game for a star has always been", !game.ForStar || fromTheStart && (was[id] == nil || was[id].ForStar))
	}
	for person := range before.People().All() {
		now := p.state.People().Person(person.ID)
		p.holds("no rank falls", now == nil || now.Stars.Rank() >= person.Stars.Rank())
	}
}

// checkRedraw holds that no snapshot changes unannounced.
func (p *chaos) checkRedraw(before *party.State) {
	if !p.effects.Redraw {
		expect(p.rig, "a snapshot that is not sent", encode(p.rig, p.view()), encode(p.rig, before.View(p.env.Now)))
	}
}

// checkSaving checks that a restart now would change nothing but who is present and the countdowns.
func (p *chaos) checkSaving() {
	restored := p.restored()
	table, roster, _ := p.state.Encode(nil)
	tableAgain, rosterAgain, _ := restored.Encode(nil)
	p.holds("it is saved the same again", bytes.Equal(table, tableAgain) && bytes.Equal(roster, rosterAgain))
	p.holds("it is not taken for damaged", !restored.Behind())
	expect(p.rig, "restored view", encode(p.rig, lasting(restored.View(0))), encode(p.rig, lasting(p.view())))
}

func lasting(v *view.Room) *view.Room {
	v.Picked, v.OtherBoards = "", nil
	v.TV = view.TV{Volume: v.TV.Volume, Language: v.TV.Language}
	if t := v.Teams; t != nil {
		t.Clock, t.Holds, t.Voters = nil, view.BySide[*view.Clock]{}, 0
	}
	if c := v.Cup; c != nil {
		c.Clock, c.Called = nil, nil
	}
	v.HostAway, v.Call, v.Clock, v.Claims, v.Notices, v.Review = false, nil, nil, nil, nil, nil
	for i := range v.Players {
		player := &v.Players[i]
		player.Present, player.Hold, player.MicSetup, player.MicLeftMS = false, nil, nil, nil
	}
	for i := range v.Asks {
		v.Asks[i].Clock = nil
	}
	if v.Game != nil {
		v.Game.Pause, v.Game.PauseRequest = nil, ""
	}
	return v
}

func encode(p *rig, v *view.Room) string {
	encoded, err := json.Marshal(v)
	expect(p, "encoding", err, nil)
	return string(encoded)
}
