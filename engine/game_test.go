package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
)

func play(t *testing.T, game engine.Game, moves string) engine.Game {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		var err error
		if game, err = game.Play(move(t, text)); err != nil {
			t.Fatalf("%s in %v: %v", text, game.Position(), err)
		}
	}
	return game
}

const roomy = "GGGGG/GGGGG/GGGGG/G...T/TT..T g 0 4"

func TestThirdRepetitionDraws(t *testing.T) {
	const thereAndBack = "a2-b2 b1-c1 b2-a2 "
	game := play(t, engine.GameFrom(position(t, roomy)), thereAndBack+"c1-b1 "+thereAndBack)
	if game.Ending() != engine.Unfinished || game.Repetitions() != 2 {
		t.Fatalf("ending %q with %d repetitions, a move before the third", game.Ending(), game.Repetitions())
	}
	if game = play(t, game, "c1-b1"); game.Ending() != engine.Repetition {
		t.Fatalf("ending %q", game.Ending())
	}
	if _, err := game.Play(move(t, "a2-b2")); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a move after the draw: %v", err)
	}
}

// TestDrawsAgreeWithCounting plays seeded games in which Bagh seldom captures,
// and counts repetitions and quiet moves the slow way.
func TestDrawsAgreeWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	endings := map[engine.Ending]int{}
	for range 60 {
		var game engine.Game
		stood, placed, quiet := map[engine.Position]int{}, 0, 0
		for game.Ending() == engine.Unfinished {
			m := mildMove(random, game.Position())
			if quiet++; placed < 20 || m.Kind() == engine.KindJump {
				quiet = 0
			}
			if m.Kind() == engine.KindPlace {
				placed++
			}
			game = play(t, game, m.String())
			stood[game.Position()]++

			want := engine.Unfinished
			switch _, won := game.Winner(); {
			case won && game.Position().Captured() == 5:
				want = engine.FiveCaptured
			case won:
				want = engine.TigersStuck
			case stood[game.Position()] == 3:
				want = engine.Repetition
			case quiet == 120:
				want = engine.NoCapture
			}
			if game.Ending() != want || game.QuietMoves() != quiet {
				t.Fatalf("%v: ending %q at %d quiet moves, want %q at %d", game.History(), game.Ending(), game.QuietMoves(), want, quiet)
			}
		}
		endings[game.Ending()]++
	}
	if endings[engine.Repetition] == 0 || endings[engine.NoCapture] == 0 {
		t.Errorf("the games did not reach both draws: %v", endings)
	}
}

// mildMove seldom captures.
func mildMove(random *rand.Rand, p engine.Position) engine.Move {
	moves := p.AppendMoves(nil)
	m := moves[random.IntN(len(moves))]
	for tries := 0; tries < 8 && m.Kind() == engine.KindJump; tries++ {
		m = moves[random.IntN(len(moves))]
	}
	return m
}

// TestAWinOnMove120Wins walks away from a won position for 120 steps, and plays them back.
func TestAWinOnMove120Wins(t *testing.T) {
	away, found := wander(rand.New(rand.NewPCG(1, 0)), engine.GameFrom(position(t, "TGG.G/TGGGG/G.GGG/GGTTG/GGGGG g 0 1")))
	if !found {
		t.Fatal("there is no such walk")
	}
	back := engine.GameFrom(position(t, strings.Replace(away.Position().String(), " g ", " t ", 1)))
	for _, m := range slices.Backward(away.History()) {
		back = play(t, back, engine.Step(m.To(), m.From()).String())
	}
	if back.QuietMoves() != 120 || back.Ending() != engine.TigersStuck {
		t.Errorf("ending %q after %d quiet moves", back.Ending(), back.QuietMoves())
	}
}

// wander takes steps that repeat no position, until there have been 120.
func wander(random *rand.Rand, game engine.Game) (engine.Game, bool) {
	if game.Ply() == 120 {
		return game, true
	}
	moves := game.Position().Moves()
	for _, i := range random.Perm(len(moves)) {
		if next, err := game.Play(moves[i]); err == nil && moves[i].Kind() == engine.KindStep && next.Repetitions() == 1 {
			if far, found := wander(random, next); found {
				return far, true
			}
		}
	}
	return game, false
}

func TestPlayingLeavesTheOldGameAsItWas(t *testing.T) {
	opening := play(t, engine.Game{}, "c1 a1-b2")
	one, other := play(t, opening, "c5"), play(t, opening, "a3")
	if got := fmt.Sprint(opening.History(), one.History(), other.History()); got != "[c1 a1-b2] [c1 a1-b2 c5] [c1 a1-b2 a3]" {
		t.Error(got)
	}
	if one.Previous() != opening {
		t.Error("Previous is not the game before")
	}
}

func TestReplayNamesTheIllegalMove(t *testing.T) {
	game, err := engine.Replay([]engine.Move{move(t, "c1"), move(t, "a1-b2"), move(t, "b2")})
	if !errors.Is(err, engine.ErrOccupied) || !strings.Contains(err.Error(), "move 3 (b2)") || game.Ply() != 2 {
		t.Errorf("%v, after %d moves", err, game.Ply())
	}
}
