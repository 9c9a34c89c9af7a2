package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/match"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/vectors"
)

// quick plays on a node budget, so that a seed gives the same games on any machine.
func quick(nodes int) *Player {
	pl := NewPlayer(1)
	pl.Limits.Nodes = nodes
	return pl
}

func (pl *Player) at(t *testing.T, level Level) match.Mover {
	return func(game engine.Game) engine.Move { return pl.Move(t.Context(), level, game) }
}

func play(t *testing.T, position, moves string) engine.Game {
	t.Helper()
	p, err := engine.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	game := engine.GameFrom(p)
	for _, text := range strings.Fields(moves) {
		move, err := engine.ParseMove(text)
		if err == nil {
			game, err = game.Play(move)
		}
		if err != nil {
			t.Fatal(text, err)
		}
	}
	return game
}

func sharpPositions(t *testing.T) []vectors.Sharp {
	t.Helper()
	all, err := vectors.Load("testdata/best-moves.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestSharpPositions(t *testing.T) {
	pl := quick(2000)
	var estimated, mistakes int
	for _, sharp := range sharpPositions(t)[:500] {
		game := engine.GameFrom(sharp.Position)
		a := pl.assess(t.Context(), game)
		if a.Exact && board.Value(a.Score/certainWin).String() != sharp.Value {
			t.Errorf("%v is %s, but was proved to be %d", sharp.Position, sharp.Value, a.Score)
		}
		if sharp.Position.InHand() == 0 {
			a.best, a.proven = pl.Move(t.Context(), Ustaad, game), true
		}
		if !a.proven {
			estimated++
		}
		if !slices.Contains(sharp.Best, a.best) {
			if mistakes++; a.proven {
				t.Errorf("%v was proved to keep the value of %v", a.best, sharp.Position)
			}
		}
	}
	if estimated < 100 || mistakes*100 > estimated*4 {
		t.Errorf("%d mistakes in %d positions left to the evaluation", mistakes, estimated)
	}
}

func TestWithNoTimeItStillLooksAtEveryMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := play(t, "TG..T/...../...../...../T...T t 15 4", "").Position()
	moves := append(slices.Repeat([]engine.Move{engine.Step(20, 15)}, 1000), engine.Jump(20, 22))
	pl := quick(0)
	if best := moves[pl.searcher.Choose(ctx, pl.choices(p, moves, leeway{}), pl.Limits).Best]; best.String() != "a5xc5" {
		t.Errorf("it plays %v", best)
	}
}

// The longest wins of each side, which the lab's bot tests find and check for every layer.
const (
	longestBakriWin = ".GG.G/TTGG./GGGGG/GGGGT/.GGTG g 0 3"
	longestBaghWin  = "GGGGG/GGGGG/...GG/TG.TG/GTTGG g 0 3"
)

func TestTheLongestWinsAreConverted(t *testing.T) {
	pl := quick(1)
	for position, want := range map[string]engine.Side{longestBakriWin: engine.Bakri, longestBaghWin: engine.Bagh} {
		game, err := match.Finish(play(t, position, ""), pl.at(t, Ustaad), pl.at(t, Ustaad))
		if winner, won := game.Winner(); err != nil || !won || winner != want || game.Ply() < 74 {
			t.Errorf("%s ended by %q after %d moves: %v", position, game.Ending(), game.Ply(), err)
		}
	}
}

// dither plays quiet moves that keep a long win as long as possible, and never repeat.
func dither(t *testing.T, pl *Player, game engine.Game, moves int) engine.Game {
	t.Helper()
	for range moves {
		value := pl.table.Entry(board.From(game.Position())).Value()
		move := pl.pick(game, func(move engine.Move, after engine.Game) float64 {
			if entry := pl.table.Entry(board.From(after.Position())); entry.Value() == value && after.Repetitions() == 1 {
				return float64(entry.Before(move.Kind() == engine.KindJump).Distance())
			}
			return -1
		})
		game, _ = game.Play(move)
	}
	return game
}

func TestAWinWithTooFewMovesLeftIsADraw(t *testing.T) {
	pl := quick(1)
	var wins, draws int
	for game := play(t, longestBakriWin, ""); draws == 0; game = dither(t, pl, game, 4) {
		if pl.table.Entry(board.From(game.Position())).Value() != board.BakriWins {
			t.Fatal("dithering lost the win")
		}
		end, err := match.Finish(game, pl.at(t, Ustaad), pl.at(t, Ustaad))
		_, won := end.Winner()
		if value := pl.assess(t.Context(), game); err != nil || !value.Exact || won != (value.Score != 0) {
			t.Fatalf("valued %+v after %d moves, and ended by %q: %v", value, game.Ply(), end.Ending(), err)
		}
		if won {
			wins++
		} else {
			draws++
		}
	}
	if wins == 0 {
		t.Error("it was never a win")
	}
}

func TestEveryLevelTakesARepetitionOnlyWhenBehind(t *testing.T) {
	pl := quick(1)
	for _, c := range []struct {
		position, moves, repeats string
		wanted                   bool
	}{
		{"GGGGG/GGGGG/GGGGG/T.T../T.G.T t 0 4", "e1-e2 c1-d1 e2-e1 d1-c1 e1-e2 c1-d1 e2-e1", "d1-c1", true},
		{"GGGGG/GGGGG/GGGGG/T.T../T.G.T g 0 4", "c1-d1 e1-e2 d1-c1 e2-e1 c1-d1 e1-e2 d1-c1", "e2-e1", false},
	} {
		for _, level := range Levels() {
			if move := pl.Move(t.Context(), level, play(t, c.position, c.moves)); (move.String() == c.repeats) != c.wanted {
				t.Errorf("%s plays %v after %s", level, move, c.moves)
			}
		}
	}
}

func TestEveryLevelVariesItsOpenings(t *testing.T) {
	pl := quick(1000)
	for _, level := range Levels() {
		seen := map[engine.Position]bool{}
		for range 10 {
			var game engine.Game
			for range 6 {
				game, _ = game.Play(pl.Move(t.Context(), level, game))
			}
			seen[game.Position()] = true
		}
		if len(seen) < 7 {
			t.Errorf("%s played %d different openings in 10", level, len(seen))
		}
	}
}

func TestDrawOffers(t *testing.T) {
	pl := quick(1000)
	for _, level := range Levels() {
		won := play(t, longestBaghWin, "")
		if pl.AcceptsDraw(t.Context(), level, won, engine.Bagh) || !pl.AcceptsDraw(t.Context(), level, won, engine.Bakri) {
			t.Errorf("%s misjudges a game that Bagh wins", level)
		}
		if pl.AcceptsDraw(t.Context(), level, engine.Game{}, engine.Bagh) {
			t.Errorf("%s gives up before it starts", level)
		}
		drawn := play(t, ".G.GG/GTGGT/GGG.T/TGGG./GGGGG g 0 3", "")
		if pl.AcceptsDraw(t.Context(), level, drawn, engine.Bagh) != (level != Sly && level != Ustaad) {
			t.Errorf("%s misjudges a fresh drawn ending", level)
		}
		for drawn.QuietMoves() < 10 && drawn.Ending() == engine.Unfinished {
			drawn, _ = drawn.Play(pl.Best(t.Context(), drawn))
		}
		if !pl.AcceptsDraw(t.Context(), level, drawn, engine.Bagh) {
			t.Errorf("%s plays on after %d quiet moves of a draw", level, drawn.QuietMoves())
		}
	}
}
