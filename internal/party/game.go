package party

import (
	"fmt"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const timeoutsToLose = 3

// game is the game on the board: in progress, or showing its result.
type game struct {
	ID      string              `json:"id"`
	Players view.BySide[string] `json:"players"`
	// Level is the computer's, and empty between people.
	Level     string           `json:"level,omitempty"`
	Moves     history          `json:"moves"`
	LastByBox bool             `json:"lastByBox,omitempty"`
	Timeouts  view.BySide[int] `json:"timeouts,omitzero"`
	// DrawOffer names a side. Refused marks a side that must move before offering again.
	DrawOffer   string            `json:"drawOffer,omitempty"`
	Refused     view.BySide[bool] `json:"refused,omitzero"`
	PauseAgreed bool              `json:"pauseAgreed,omitempty"`
	Result      view.Result       `json:"result,omitzero"`
}

func (g *game) turn() engine.Side { return g.Moves.Position().Turn() }

func (g *game) player(side engine.Side) string { return *g.Players.Of(side) }

func (g *game) mover() string { return g.player(g.turn()) }

func (g *game) sideOf(id string) (engine.Side, bool) {
	if id == g.Players.Bagh {
		return engine.Bagh, true
	}
	return engine.Bakri, id == g.Players.Bakri
}

func (s *State) peoplePlaying() bool { return s.HasGame() && s.table.Game.Level == "" }

func (s *State) computerPlaying() bool { return s.HasGame() && s.table.Game.Level != "" }

func (s *step) startGame(challengerSide engine.Side) {
	s.enter(view.Playing)
	s.table.Game = game{ID: s.newID()}
	*s.table.Game.Players.Of(challengerSide) = s.table.Challenger
	*s.table.Game.Players.Of(challengerSide.Other()) = s.table.Holder
	s.renewWaits()
}

// renewWaits gives everyone back the waits that they may have once in a game.
func (s *step) renewWaits() {
	for i := range s.roster {
		s.roster[i].micWaited, s.roster[i].claimWaited = false, false
	}
}

// checkGame refuses a command that was meant for any game but the one in progress.
func (s *State) checkGame(gameID string) error {
	switch {
	case gameID == "":
		return fmt.Errorf(`%w: "game" is missing`, refusal.BadRequest)
	case gameID != s.table.Game.ID:
		return refusal.Stale
	case !s.HasGame():
		return refusal.WrongPhase
	}
	return nil
}

func (s *State) checkPly(ply *int) error {
	if ply == nil {
		return fmt.Errorf(`%w: "ply" is missing`, refusal.BadRequest)
	}
	if *ply != s.table.Game.Moves.Ply() {
		return refusal.Stale
	}
	return nil
}

// sideIn is the side that a member plays in the game in progress, which must be the one named.
func (s *State) sideIn(gameID, id string) (engine.Side, error) {
	if err := s.checkGame(gameID); err != nil {
		return 0, err
	}
	side, playing := s.table.Game.sideOf(id)
	if !playing {
		return 0, refusal.NotSeated
	}
	return side, nil
}

// legalMove reads a move that is meant for the game as it stands at ply.
func (s *State) legalMove(ply *int, text string) (engine.Move, error) {
	move, err := engine.ParseMove(text)
	if err != nil {
		return move, fmt.Errorf("%w: %w", refusal.BadMove, err)
	}
	if err := s.checkPly(ply); err != nil {
		return move, err
	}
	return move, s.table.Game.Moves.Position().Check(move)
}

func (s *step) move(side engine.Side, ply *int, text string) error {
	if err := s.checkPly(ply); err != nil {
		return err
	}
	if side != s.table.Game.turn() {
		return refusal.NotYourTurn
	}
	if s.paused() {
		return refusal.Paused
	}
	move, err := s.legalMove(ply, text)
	if err != nil {
		return err
	}
	*s.table.Game.Timeouts.Of(side) = 0
	s.table.Game.LastByBox = false
	s.play(move)
	return nil
}

func (s *step) moveRanOut() {
	g := &s.table.Game
	side := g.turn()
	if s.present(g.mover()) {
		timeouts := g.Timeouts.Of(side)
		if *timeouts++; *timeouts >= timeoutsToLose {
			s.lose(side, view.ByTimeouts)
			return
		}
	}
	s.tell(view.NoticeTimedOut, g.mover(), "")
	moves := g.Moves.Position().TimeoutMoves()
	g.LastByBox = true
	s.play(moves[s.random().IntN(len(moves))])
}

// play makes a legal move, and then whatever the rules make follow it.
func (s *step) play(move engine.Move) {
	g := &s.table.Game
	side := g.turn()
	next, err := g.Moves.Play(move)
	if err != nil {
		panic(fmt.Sprintf("room: unchecked move %v: %v", move, err))
	}
	g.Moves.Game = next
	s.live.clock = timer{}
	s.offersAfterMove(side)

	reason := view.Reason(next.Ending())
	switch winner, won := next.Winner(); {
	case won:
		s.lose(winner.Other(), reason)
	case next.Ending() != engine.Unfinished:
		s.draw(reason)
	case next.Position().Check(engine.Pass()) == nil:
		s.tell(view.NoticePassed, g.Players.Bakri, "")
		s.play(engine.Pass())
	}
}
