package party

import (
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// View is the room as everyone sees it at now, less the fields that only the box knows.
func (s *State) View(now time.Duration) *view.Room {
	t := &s.table
	v := &view.Room{
		Code:        t.Code,
		Home:        t.Code == HomeCode,
		Aside:       t.MadeFor != "" && !s.HasPoints(),
		Phase:       t.Phase,
		Players:     make([]view.Player, 0, len(s.roster)),
		Removed:     []view.Person{},
		Host:        t.Host,
		HostAway:    s.live.hostAway.expired,
		Holder:      t.Holder,
		Challenger:  t.Challenger,
		Picked:      s.live.picked,
		Streak:      t.Streak,
		Queue:       append([]string{}, t.Queue...),
		Clock:       s.live.clock.view(now),
		Game:        s.gameView(),
		Mode:        t.Mode,
		MoveSeconds: t.MoveSeconds,
		Advice:      t.Advice,
		TVVoice:     t.TVVoice,
		Evening:     t.Evening,
		Claims:      []view.Claim{},
		Notices:     []view.Notice{},
		Review:      s.live.review,
	}
	for i := range s.roster {
		if m := &s.roster[i]; m.Removed {
			v.Removed = append(v.Removed, view.Person{ID: m.ID, Name: m.Name})
		} else if !m.Left {
			v.Players = append(v.Players, s.playerView(m, now))
		}
	}
	if call := s.live.call; call.clock.set() {
		v.Call = &view.Call{Player: call.member, Clock: *call.clock.view(now)}
	}
	for _, c := range s.live.claims {
		if !c.refused {
			v.Claims = append(v.Claims, view.Claim{ID: c.id, Player: c.member, Name: s.nameOf(c.member), Clock: *c.clock.view(now)})
		}
	}
	for _, n := range s.live.notices {
		v.Notices = append(v.Notices, n.Notice)
	}
	return v
}

func (s *State) playerView(m *member, now time.Duration) view.Player {
	player := view.Player{
		Person:        view.Person{ID: m.ID, Name: m.Name},
		Points:        m.Points,
		EveningPoints: m.EveningPoints,
		Present:       s.isPresent(m),
		GuestOf:       m.GuestOf,
		Hold:          m.hold.view(now),
		Muted:         m.Muted,
		OwnRoom:       m.OwnRoom,
	}
	if m.micSetup.running {
		player.MicSetup = m.micSetup.view(now)
	}
	return player
}

func (s *State) gameView() *view.Game {
	g := &s.table.Game
	if g.ID == "" {
		return nil
	}
	v := &view.Game{
		ID:           g.ID,
		Bagh:         g.Players.Bagh,
		Bakri:        g.Players.Bakri,
		BaghName:     s.nameOf(g.Players.Bagh),
		BakriName:    s.nameOf(g.Players.Bakri),
		Level:        g.Level,
		Ply:          g.Moves.Ply(),
		Diagram:      view.DiagramOf(g.Moves.Position()),
		LastByBox:    g.LastByBox,
		QuietMoves:   g.Moves.QuietMoves(),
		Repetitions:  g.Moves.Repetitions(),
		Timeouts:     g.Timeouts,
		DrawOffer:    g.DrawOffer,
		PauseRequest: s.live.pauseRequest,
	}
	if last, moved := g.Moves.LastMove(); moved {
		if v.Passed = last == engine.Pass(); v.Passed {
			last, _ = g.Moves.Previous().LastMove()
		}
		v.Last = &last
	}
	if !s.HasGame() {
		result := g.Result
		v.Result, v.Legal = &result, []engine.Move{}
		return v
	}
	for _, side := range [...]engine.Side{engine.Bagh, engine.Bakri} {
		*v.MayOfferDraw.Of(side) = !*g.Refused.Of(side) && g.DrawOffer != side.String()
	}
	if s.paused() {
		v.Pause = &view.Pause{Reason: s.pauseReason(), CanSetAside: s.live.pause.expired}
	}
	if s.computerPlaying() {
		side, _ := g.sideOf(s.table.Holder)
		_, v.CanTakeBack = beforeLastMove(g.Moves.Game, side)
	}
	return v
}
