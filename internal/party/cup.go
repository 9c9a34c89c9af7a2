package party

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/swiss"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// cup is the format of a few rounds, on all boards at once, and a final. Nobody is knocked out.
type cup struct {
	Stage  view.Stage `json:"stage"`
	Round  int        `json:"round"`
	Rounds int        `json:"rounds"`
	// Entrants are in the order of the lot, with latecomers after.
	Entrants []string  `json:"entrants"`
	Games    []cupGame `json:"games,omitempty"`
	// Leader picks a side in the final, and keeps the cup on a draw.
	Leader      string `json:"leader,omitempty"`
	Champion    string `json:"champion,omitempty"`
	Celebrating bool   `json:"celebrating,omitempty"`
}

// cupGame is a game of a round, a bye if it has no Bakri, or the final if it has no round.
type cupGame struct {
	Round   int                 `json:"round,omitempty"`
	Players view.BySide[string] `json:"players"`
	// ID is the game's, once it has begun.
	ID     string `json:"id,omitempty"`
	Done   bool   `json:"done,omitempty"`
	Result Result `json:"result,omitzero"`
}

func (g cupGame) bye() bool { return g.Players.Bakri == "" }

func (c *cup) game(id string) *cupGame {
	if i := slices.IndexFunc(c.Games, func(g cupGame) bool { return g.ID == id }); i >= 0 {
		return &c.Games[i]
	}
	return nil
}

// hear takes a game's result.
func (c *cup) hear(id string, result Result) {
	if g := c.game(id); g != nil && c.Stage != view.StageOver {
		g.Done, g.Result = true, result
	}
}

func (c *cup) eachID(visit func(*string)) {
	for i := range c.Entrants {
		visit(&c.Entrants[i])
	}
	for _, side := range view.Sides() {
		for i := range c.Games {
			visit(c.Games[i].Players.Of(side))
		}
	}
	visit(&c.Leader)
	visit(&c.Champion)
}

func (s *step) startCup(o order) error {
	rounds := cmp.Or(o.Rounds, 2)
	if rounds != 2 && rounds != 4 {
		return fmt.Errorf(`%w: "rounds" is 2 or 4`, refusal.BadRequest)
	}
	if err := s.beginFormat(3); err != nil {
		return err
	}
	c := cup{Stage: view.StageGathering, Rounds: rounds}
	c.enter(s)
	s.random().Shuffle(len(c.Entrants), func(i, j int) { c.Entrants[i], c.Entrants[j] = c.Entrants[j], c.Entrants[i] })
	s.play.Cup = c
	return nil
}

// enter takes in everyone who is present and has not opted out, while there are rounds to come.
func (c *cup) enter(s *step) {
	for i := range s.roster {
		if m := &s.roster[i]; m.takingPart() && c.Round < c.Rounds && !slices.Contains(c.Entrants, m.ID) {
			c.Entrants = append(c.Entrants, m.ID)
		}
	}
}

func (s *State) stillIn(id string) bool { return s.listed(id) && !s.member(id).SitsOut }

func (c *cup) goTo(s *step, stage view.Stage) {
	c.Stage = stage
	s.resetStageTimers()
}

func (c *cup) settle(s *step) {
	c.enter(s)
	switch c.Stage {
	case view.StagePlaying:
		c.settleRound(s)
	case view.StageFinal:
		c.settleFinal(s)
	default:
		c.settleBreak(s)
	}
}

// settleBreak shows the table, and then calls those who are needed and absent, as the line would.
func (c *cup) settleBreak(s *step) {
	if c.Stage == view.StageGathering && !s.gathered() {
		s.live.stage, s.live.rollCall = timer.Timer{}, timer.Timer{}
		return
	}
	// After a power cut nothing goes on until there are two to play.
	deserted := s.count((*member).takingPart) < 2
	s.live.stage.Keep(s.Now, s.Times.Break, true, deserted)
	called := c.called(&s.State)
	if len(called) > 0 && s.live.stage.Expired() && !s.live.rollCall.Expired() {
		s.live.rollCall.Keep(s.Now, s.Times.Call, true, deserted)
		return
	}
	if !s.live.stage.Expired() {
		return
	}
	for _, id := range called {
		s.tell(id, people.News{Code: view.NewsMissedRound})
	}
	if c.Round >= c.Rounds || !c.pairRound(s) {
		c.Rounds = c.Round
		c.goTo(s, view.StageFinal)
	}
}

// called are absent, and would play next.
func (c *cup) called(s *State) (absent []string) {
	here := 0
	for _, line := range c.table() {
		switch {
		case !s.stillIn(line.ID) || c.Round >= c.Rounds && here+len(absent) == 2:
		case s.present(line.ID):
			here++
		default:
			absent = append(absent, line.ID)
		}
	}
	return absent
}

// pairRound reports false if no round can be made: there are too few, or someone would have a second bye.
func (c *cup) pairRound(s *step) bool {
	var players []swiss.Player
	for _, line := range c.table() {
		if s.stillIn(line.ID) && s.ready(line.ID) {
			players = append(players, line.Player)
		}
	}
	pairs, fair := swiss.Round(players, c.Round+1 < c.Rounds)
	if !fair || len(players) < 2 {
		return false
	}
	c.Round++
	for _, pair := range pairs {
		game := cupGame{Round: c.Round, Players: view.BySide[string](pair)}
		game.Done = game.bye()
		c.Games = append(c.Games, game)
	}
	c.goTo(s, view.StagePlaying)
	return true
}

// settleRound starts each game once its phones are free, the top one on the main board. When
// half are over the rest have a countdown, at whose end they are drawn.
func (c *cup) settleRound(s *step) {
	playing, waiting, over := 0, 0, 0
	for i := range c.Games {
		g := &c.Games[i]
		if g.Round != c.Round || g.bye() {
			continue
		}
		c.settleGame(s, g)
		switch {
		case g.Done:
			over++
		case g.ID == "":
			waiting++
		default:
			playing++
		}
	}
	if playing+waiting == 0 {
		c.goTo(s, view.StageBreak)
		return
	}
	if s.live.drag.Expired() {
		// Those who had to wait for a phone have their own time, and now have the phone.
		s.putAwayGames(func(m *match) bool { return c.game(m.Game.ID) == nil && c.waitsFor(s, m) })
		s.live.drag = timer.Timer{}
	}
	s.live.drag.Keep(s.Now, s.Times.Drag, over >= playing && over > 0 || s.live.drag.Set(), !s.AnyonePresent())
}

// waitsFor reports whether a game is on the phone of someone whose cup game has yet to begin.
func (c *cup) waitsFor(s *step, m *match) bool {
	return slices.ContainsFunc(c.Games, func(g cupGame) bool {
		return !g.Done && g.ID == "" && (s.playedOnPhone(m, g.Players.Bagh) || s.playedOnPhone(m, g.Players.Bakri))
	})
}

func (c *cup) settleGame(s *step, g *cupGame) {
	if g.Done {
		return
	}
	if g.ID != "" {
		m, gone := s.matchNamed(g.ID)
		if gone == nil && s.live.drag.Expired() {
			m.Draw(view.ByTime)
			s.conclude(m)
		}
		// One that was set aside counts for nothing.
		g.Done = g.Done || gone != nil
		return
	}
	bagh, bakri := g.Players.Bagh, g.Players.Bakri
	if !s.stillIn(bagh) || !s.stillIn(bakri) {
		// Whoever has stayed has what a bye would give.
		for _, side := range view.Sides() {
			if s.stillIn(*g.Players.Of(side)) {
				*g.Result.Points.Of(side) = view.DrawPoints
			}
		}
		g.Done = true
		return
	}
	if s.checkFree(bagh) != nil || s.checkFree(bakri) != nil {
		return
	}
	game := board.Game{Players: g.Players}
	if s.play.Phase == view.Playing {
		s.startSide(game)
		g.ID = s.play.Side[len(s.play.Side)-1].Game.ID
		return
	}
	s.seatBoth(bagh, bakri)
	s.startMain(game)
	g.ID = s.play.Main.Game.ID
}

// settleFinal seats the top two who are here, with the leader to pick a side. One who goes before it begins gives way to the next.
func (c *cup) settleFinal(s *step) {
	final := &cupGame{}
	if last := len(c.Games) - 1; last >= 0 && c.Games[last].Round == 0 {
		final = &c.Games[last]
	}
	switch {
	case final.ID != "":
		if c.settleGame(s, final); final.Done {
			c.crown(s, c.winnerOf(final))
		}
	case s.play.Phase == view.Picking:
		for _, id := range [...]string{s.play.Holder, s.play.Challenger} {
			if !s.stillIn(id) {
				s.leaveMainSeat(id)
			}
		}
	case s.play.Phase != view.Playing:
		s.seatAlone("")
		if s.count(func(m *member) bool { return m.present }) < 2 {
			return
		}
		var here []string
		for _, line := range c.table() {
			if s.stillIn(line.ID) && s.ready(line.ID) && s.checkFree(line.ID) == nil {
				here = append(here, line.ID)
			}
		}
		if len(here) < 2 || c.Round == 0 {
			c.end(s)
			return
		}
		c.Leader = here[0]
		s.seatBoth(here[1], here[0])
		s.enter(view.Picking)
	}
}

// winnerOf is the leader, unless the other has won the final and that stands.
func (c *cup) winnerOf(final *cupGame) string {
	if final.Result.Struck {
		return c.Leader
	}
	return cmp.Or(Record{Players: final.Players, Result: final.Result}.Winner(), c.Leader)
}

// amend takes a game that has been struck out, or put back. If it is the final, the cup may change hands.
func (c *cup) amend(s *step, record Record) {
	g := c.game(record.ID)
	if g == nil {
		return
	}
	if g.Result = record.Result; g.Round == 0 && c.winnerOf(g) != c.Champion {
		if m := s.member(c.Champion); m != nil {
			m.Cups = m.Cups.without(strconv.Itoa(s.play.Evening))
		}
		c.crown(s, c.winnerOf(g))
	}
}

// finalBegins notes the game that the finalists' pick has led to.
func (c *cup) finalBegins(game board.Game) {
	if c.Stage == view.StageFinal {
		c.Games = append(c.Games, cupGame{Players: game.Players, ID: game.ID})
	}
}

// end crowns whoever leads, if a game has been played. Games in progress go on as ordinary ones.
func (c *cup) end(s *step) {
	played := slices.ContainsFunc(c.Games, func(g cupGame) bool { return g.Result.Number > 0 && !g.Result.Struck })
	table := slices.DeleteFunc(c.table(), func(line cupLine) bool { return s.member(line.ID) == nil || s.member(line.ID).Removed })
	if !played || len(table) == 0 {
		c.goTo(s, "")
		*c = cup{}
		return
	}
	c.crown(s, table[0].ID)
}

func (c *cup) crown(s *step, id string) {
	c.goTo(s, view.StageOver)
	c.Champion, c.Celebrating = id, true
	if m := s.member(id); m != nil {
		m.Cups = m.Cups.with(strconv.Itoa(s.play.Evening))
	}
}
