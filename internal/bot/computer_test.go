package bot

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/engine"
)

func onCores(cores int) *Computer { return newComputer(cores, slog.New(slog.DiscardHandler)) }

func wantLegal(t *testing.T, move engine.Move) {
	t.Helper()
	if err := engine.Start().Check(move); err != nil {
		t.Errorf("%v: %v", move, err)
	}
}

func TestAFailedSearchGivesNoMove(t *testing.T) {
	c := onCores(2)
	<-c.thinkers
	c.thinkers <- &Player{} // panics when used
	game := play(t, engine.Start().String(), "c1")
	if move := c.Move(t.Context(), Ustaad, game); move != engine.Pass() {
		t.Errorf("it plays %v", move)
	}
	if broken := <-c.thinkers; broken != nil {
		t.Error("the broken player was kept")
	}
}

func TestAMoveThatGetsNoTurnToThinkIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := onCores(2)
		<-c.thinkers
		start := time.Now()
		move := c.Move(t.Context(), Ustaad, engine.Game{})
		if waited := time.Since(start); waited != patience || move != engine.Pass() {
			t.Errorf("it waited %v, and plays %v", waited, move)
		}
	})
}

func TestACrowdSharesTheCoresAndTheTime(t *testing.T) {
	for cores, want := range map[int]int{1: 1, 2: 1, 4: 2, 64: 2} {
		synctest.Test(t, func(t *testing.T) {
			c, start := onCores(cores), time.Now()
			var rooms sync.WaitGroup
			var mu sync.Mutex // guards now and most
			var now, most int
			count := func(change int) {
				mu.Lock()
				defer mu.Unlock()
				now += change
				most = max(most, now)
			}
			for range 50 {
				rooms.Go(func() {
					err := c.think(t.Context(), moveTime, 0, func(ctx context.Context, _ *Player) {
						count(1)
						<-ctx.Done()
						count(-1)
					})
					if err != nil {
						t.Error(err)
					}
				})
			}
			rooms.Wait()
			if took := time.Since(start); most != want || took > moveTime*5/4 {
				t.Errorf("on %d cores, %d thought at once and the last move took %v", cores, most, took)
			}
		})
	}
}

func TestAnIdleComputerLetsItsMemoryGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := onCores(2)
		holds := func() bool {
			pl := <-c.thinkers
			c.thinkers <- pl
			return pl != nil
		}
		wantLegal(t, c.Move(t.Context(), Ustaad, engine.Game{}))
		if !holds() {
			t.Error("the player was not kept for the next move")
		}
		time.Sleep(idleAfter + time.Second)
		synctest.Wait()
		if holds() {
			t.Error("the player was kept")
		}
	})
}

func TestTheLowerLevelsDoNotWaitForTheUstaad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := onCores(2)
		<-c.thinkers
		start := time.Now()
		for _, level := range []Level{Gentle, Hasty, Shy, Middle, Bold} {
			wantLegal(t, c.Move(t.Context(), level, engine.Game{}))
		}
		if waited := time.Since(start); waited > 0 {
			t.Errorf("they waited %v", waited)
		}
	})
}

// keepThinking is work that never ends by itself.
func keepThinking(ctx context.Context, pl *Player) {
	for ; ctx.Err() == nil; pl.Limits.Rest() {
		time.Sleep(time.Millisecond)
	}
}

func TestTheFirstToAskSharesWithWhoeverComesNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, start := onCores(2), time.Now()
		go func() { _ = c.think(t.Context(), moveTime, 0, keepThinking) }()
		time.Sleep(moveTime / 100)
		err := c.think(t.Context(), moveTime, 0, func(context.Context, *Player) {})
		if waited := time.Since(start); err != nil || waited.Round(moveTime/10) != moveTime/2 {
			t.Errorf("the second waited %v: %v", waited, err)
		}
	})
}

func TestAReviewInACrowdWaitsOnlyAFewTurns(t *testing.T) {
	game := play(t, longestBakriWin, "")
	for pl := quick(1); game.Ending() == engine.Unfinished; {
		game, _ = game.Play(pl.Best(t.Context(), game))
	}
	synctest.Test(t, func(t *testing.T) {
		c, start := onCores(2), time.Now()
		ctx, stop := context.WithCancel(t.Context())
		var rooms sync.WaitGroup
		for range 3 {
			rooms.Go(func() {
				for ctx.Err() == nil {
					_ = c.think(ctx, moveTime, 0, func(ctx context.Context, _ *Player) { <-ctx.Done() })
				}
			})
		}
		synctest.Wait()
		if review, err := c.Review(ctx, game, resultOf(game)); err != nil || time.Since(start) > 3*moveTime {
			t.Errorf("%d positions took %v: %v", len(review.Graph), time.Since(start), err)
		}
		stop()
		rooms.Wait()
	})
}

func TestASearchEndsWhenItsTimeIsUp(t *testing.T) {
	err := onCores(1).think(t.Context(), 20*time.Millisecond, 0, func(ctx context.Context, pl *Player) {
		wantLegal(t, pl.assess(ctx, engine.Game{}).best) // would take hours to finish by itself
	})
	if err != nil {
		t.Error(err)
	}
}
