package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// View is the room as everyone sees it at now, less the fields that only the box knows.
func (s *State) View(now time.Duration) *view.Room {
	p := &s.play
	v := &view.Room{
		Code:        p.Code,
		Home:        p.Code == HomeCode,
		OnTV:        p.OnTV,
		TV:          s.tvView(),
		Phase:       p.Phase,
		Players:     make([]view.Player, 0, s.count((*member).listed)),
		Removed:     []view.Person{},
		Host:        p.Host,
		HostAway:    s.live.hostAway.Expired(),
		Holder:      p.Holder,
		Challenger:  p.Challenger,
		Picked:      s.live.picked,
		Streak:      p.Streak,
		Queue:       append([]string{}, p.Queue...),
		Clock:       s.live.pick.View(now),
		Boards:      []view.Pairing{},
		OtherBoards: []view.Pairing{},
		Asks:        []view.Ask{},
		Mode:        p.Mode,
		MoveSeconds: p.MoveSeconds,
		Advice:      p.Advice,
		TVVoice:     p.TVVoice,
		Evening:     p.Evening,
		Claims:      []view.Claim{},
		Notices:     []view.Notice{},
		Review:      s.live.review,
		Teams:       s.teamsView(now),
		Cup:         s.cupView(now),
		LastGame:    p.LastGame != 0,
		Finale:      s.live.finale,
	}
	if p.Main.ID != "" {
		main := s.boardView(&p.Main, now)
		v.Game, v.Clock = main.Game, main.Clock
	} else {
		v.Champions = s.championsView()
	}
	s.viewPeople(v, now)
	s.viewSideGames(v, now)
	if call := s.live.call; call.clock.Set() {
		v.Call = &view.Call{Player: call.member, Clock: *call.clock.View(now)}
	}
	for _, n := range s.live.notices {
		about := s.people.View(n.about)
		v.Notices = append(v.Notices, view.Notice{ID: n.id, Code: n.code, Player: about.ID, Name: about.Name, Detail: n.detail})
	}
	return v
}

func (s *State) viewPeople(v *view.Room, now time.Duration) {
	for i := range s.roster {
		if m := &s.roster[i]; m.Removed {
			v.Removed = append(v.Removed, s.people.View(m.ID))
		} else if m.listed() {
			v.Players = append(v.Players, s.playerView(m, now))
		}
	}
	for _, c := range s.live.claims {
		if c.waiting() {
			v.Claims = append(v.Claims, view.Claim{ID: c.id, Player: c.person, Name: s.people.View(c.person).Name, Clock: *c.clock.View(now)})
		}
	}
}

func (s *State) playerView(m *member, now time.Duration) view.Player {
	player := view.Player{
		Person:        s.people.View(m.ID),
		Points:        m.Points,
		EveningPoints: m.EveningPoints,
		Present:       m.present,
		GuestOf:       m.GuestOf,
		Hold:          m.hold.View(now),
		Muted:         m.Muted,
		Gives:         m.Gives,
		SitsOut:       m.SitsOut,
	}
	if !m.present {
		if game := s.matchOf(m.ID); game != nil {
			side, _ := game.Game.SideOf(m.ID)
			player.Hold = game.Hold(side, now)
		}
	}
	if m.micBudget.Set() {
		player.MicLeftMS = new(m.micBudget.Left(now).Milliseconds())
	}
	if m.settingUpMic {
		player.MicSetup = m.micBudget.View(now)
	}
	return player
}

func (s *State) viewSideGames(v *view.Room, now time.Duration) {
	for i := range s.play.Side {
		m := &s.play.Side[i]
		pairing := view.Pairing{ID: m.ID, Bagh: m.Game.Players.Bagh, Bakri: m.Game.Players.Bakri, Level: m.Game.Level, Ended: !m.Game.Live()}
		if m.betweenPeople() {
			v.Boards = append(v.Boards, pairing)
		} else if s.onShow(m) {
			v.OtherBoards = append(v.OtherBoards, pairing)
		}
	}
	for _, a := range s.play.Asks {
		shown := view.Ask{From: a.From, To: a.To, Game: a.Game}
		if a.To != "" {
			shown.Clock = a.lapse.View(now)
		}
		v.Asks = append(v.Asks, shown)
	}
}

// viewAll leaves out those who have been deleted.
func (s *State) viewAll(ids []string) []view.Person {
	all := []view.Person{}
	for _, id := range ids {
		if p := s.people.Person(id); p != nil {
			all = append(all, p.View())
		}
	}
	return all
}

// onShow leaves out the computer games of people who are away.
func (s *State) onShow(m *match) bool { return !m.Game.Practice() || s.attended(m) }

func (s *State) boardView(m *match, now time.Duration) *view.Board {
	v := &view.Board{ID: m.ID, Game: m.View(), Clock: m.Clock(now)}
	v.Game.BaghName, v.Game.BakriName = s.people.View(v.Game.Bagh).Name, s.people.View(v.Game.Bakri).Name
	if view.IsTeam(v.Game.Bagh) {
		names := s.play.Teams.Names
		v.Game.BaghName, v.Game.BakriName = names.Bagh, names.Bakri
	}
	if !m.Game.Live() {
		v.Game.Result, v.Clock = new(view.Result(m.Result)), m.shown.View(now)
	}
	return v
}

// Board is one of the room's boards at now, less its version, or nil.
func (s *State) Board(id string, now time.Duration) *view.Board {
	if m := s.findMatch(func(m *match) bool { return m.ID == id }); m != nil {
		return s.boardView(m, now)
	}
	return nil
}

// SideBoards yields the id of each side board that is on show, and whether it shows anything other than it did.
func (s *State) SideBoards(since *State, yield func(id string, changed bool)) {
	renamed := func(id string) bool { return s.people.View(id) != since.people.View(id) }
	for i := range s.play.Side {
		if m := &s.play.Side[i]; s.onShow(m) {
			yield(m.ID, !slices.Contains(since.play.Side, *m) || renamed(m.Game.Players.Bagh) || renamed(m.Game.Players.Bakri))
		}
	}
}

// Viewer is the part of a snapshot that is a phone's own, less the fields that only the server knows.
func (s *State) Viewer(v Visitor) view.Viewer {
	var own view.Viewer
	own.You, own.Entry = s.Entry(v)
	on := s.peopleOn(v.Phone)
	if len(on) == 0 {
		return own
	}
	own.YourName, own.NewPhones, own.Kept = on[0].Name, on[0].NewPhones(v.Phone), len(s.keptOn(v.Phone))
	own.Votes, own.Stars = s.votesSeenBy(on), starsOf(on)
	if own.Entry == view.EntryNameTaken || own.Entry == view.EntryClaimable {
		own.Namesake = new(s.people.View(s.namesake(on[0].Name, on[0].ID).ID))
	}
	for _, p := range on {
		if p != on[0] && p.PhoneCount() > 0 {
			continue // It waits for their own phone.
		}
		for _, n := range p.News {
			news := view.News{Number: n.Number, Code: n.Code, Player: p.ID, Game: n.Game, Outcome: n.Outcome, Reason: n.Reason, Points: n.Points}
			if n.Other != "" {
				news.Other = new(s.people.View(n.Other))
			}
			own.News = append(own.News, news)
		}
	}
	return own
}

// SameForViewers reports whether every member's Viewer is as it was, which is so after most steps.
func (s *State) SameForViewers(since *State) bool {
	return s.people == since.people && slices.Equal(s.roster, since.roster) &&
		slices.Equal(s.play.Teams.Votes, since.play.Teams.Votes) && slices.Equal(s.play.Teams.Members, since.play.Teams.Members)
}
