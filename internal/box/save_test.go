package box_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const home = "HOME"

func TestNobodyHearsOfAMoveBeforeItIsSaved(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		asha.Take()
		gate := make(chan struct{})
		f.card.gate.Store(&gate)
		answered := make(chan struct{})
		go func() { bina.do(command{Type: "move", Move: "c1"}); close(answered) }()
		synctest.Wait()
		select {
		case <-answered:
			t.Error("the move was acknowledged first")
		default:
		}
		expect(f, "frame before the save", asha.Take().Frame, nil)
		close(gate)
		<-answered
		expect(f, "ply", asha.Take().Frame.View.Game.Ply, 1)
		expect(f, "a move rewrites the roster", (*f.card.last.Load())[0].Roster != nil, false)
	})
}

func TestCommandsThatArriveTogetherShareACommit(t *testing.T) {
	inBubble(t, func(f *fixture) {
		var phones []*phone
		for i, code := range []string{home, home, home, home, f.newRoom(), f.newRoom()} {
			phones = append(phones, f.enter(code, fmt.Sprint("Cousin ", i)))
		}
		gate := make(chan struct{})
		f.card.gate.Store(&gate)
		before := f.card.saves.Load()
		for _, p := range phones {
			go p.do(command{Type: "queue"})
			synctest.Wait()
		}
		close(gate)
		synctest.Wait()
		expect(f, "at most three commits for six commands", f.card.saves.Load()-before <= 3, true)
		expect(f, "in line", len(f.view(home).Queue), 2)
	})
}

func TestAStalledDiskCostsNobodyTime(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		gate := make(chan struct{})
		f.card.gate.Store(&gate)
		go asha.do(command{Type: "offerDraw"})
		time.Sleep(time.Second)
		go bina.do(command{Type: "move", Move: "c1"})
		time.Sleep(130 * time.Second)
		close(gate)
		v := f.view(home)
		expect(f, "ply, timeouts and clock", fmt.Sprint(v.Game.Ply, v.Game.Timeouts, v.Clock.LeftMS), "1 {0 0} 25000")
	})
}

func TestAResultAndItsPointsAreOneTransaction(t *testing.T) {
	inBubble(t, func(f *fixture) {
		_, bina := f.startGame(home)
		before := f.card.saves.Load()
		bina.do(command{Type: "resign"})
		change := (*f.card.last.Load())[0]
		expect(f, "saves", f.card.saves.Load(), before+1)
		expect(f, "people told in the same one", len((*f.card.last.Load())[1].People), 2)
		expect(f, "table, roster and game together", change.Table != nil && change.Roster != nil && change.Games[1] != nil, true)
	})
}

func TestReactionsAndPresenceNeverTouchTheDisk(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		before := f.card.saves.Load()
		_, err := asha.try("1", command{Type: "react", Kind: "wah"})
		f.check(err)
		asha.Close()
		bina.Close()
		f.enter(home, "Asha")
		f.Speaking(home, []string{"somebody"})
		time.Sleep(time.Hour)
		expect(f, "saves", f.card.saves.Load(), before)
	})
}

func TestPlayGoesOnUnsavedAndSavingResumes(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		bina.do(command{Type: "resign"})
		bina.sitDown()
		bina.do(command{Type: "resign"})
		f.card.broken.Store(true)
		bina.sitDown()
		expect(f, "saved", bina.do(command{Type: "resign"}).Saved, false)
		asha.do(command{Type: "strike", Number: 1})
		expect(f, "saved, in the view", f.view(home).Saved, false)

		games := func() string {
			page, err := f.room(home).PastGames(f.Context(), 0)
			f.check(err)
			list := ""
			for _, game := range page.Games {
				list += fmt.Sprint(game.Result.Number, game.Result.Struck, ", ")
			}
			records, err := f.room(home).Records(f.Context())
			f.check(err)
			return fmt.Sprint(list, records.AllTime[0].Points, f.view(home).Players[0].Points)
		}
		const want = "3 false, 2 false, 1 true, 30 30"
		expect(f, "games while unsaved", games(), want)

		f.card.broken.Store(false)
		time.Sleep(4 * time.Second)
		expect(f, "saved, with nobody doing anything", f.view(home).Saved, true)
		f.reload()
		expect(f, "games after a restart", games(), want)
	})
}

func TestPeopleAreNeverSavedAheadOfTheRoomThatChangedThem(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha := f.enter(home, "Asha")
		asha.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		asha.do(command{Type: "move", Move: "c1"})
		game := f.view(home).Game.ID
		asha.do(command{Type: "stand"})
		f.card.broken.Store(true)
		asha.do(command{Type: "pickUp", Game: game})
		f.card.broken.Store(false)
		f.newRoom()
		rooms, err := f.card.Rooms()
		f.check(err)
		expect(f, "the game is on the disk", slices.ContainsFunc(rooms, func(r saved.Room) bool { return bytes.Contains(r.Table, []byte(game)) }), true)
	})
}

func TestWhatIsUnsavedIsGatheredAgainOnlyIfTheCardOvertakesIt(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		f.card.broken.Store(true)
		bina.do(command{Type: "resign"})
		roomsAtEachCall := func(meanwhile func()) string {
			var rooms []int
			f.check(f.WithUnsaved(func(unsaved []saved.Change) error {
				if rooms = append(rooms, len(unsaved)); len(rooms) == 1 {
					meanwhile()
				}
				return nil
			}))
			return fmt.Sprint(rooms)
		}
		mend := func() {
			f.card.broken.Store(false)
			time.Sleep(4 * time.Second)
		}
		expect(f, "while the card fails", roomsAtEachCall(bina.sitDown), "[1]")
		expect(f, "when it recovers, saves and fails again", roomsAtEachCall(func() {
			mend()
			f.card.broken.Store(true)
			asha.do(command{Type: "strike", Number: 1})
		}), "[1 1]")
		expect(f, "when it recovers for good", roomsAtEachCall(mend), "[1 0]")
	})
}

func TestARepeatedIDIsAnsweredAgainAndNotDoneAgain(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		move := command{Type: "move", Move: "c1", Game: f.view(home).Game.ID, Ply: new(0)}
		for range 2 {
			_, err := bina.try("one", move)
			f.check(err)
			_, err = asha.try("one", move)
			expect[error](f, "another browser's use of the id", err, refusal.Stale)
			_, err = bina.try("two", command{Type: "react", Kind: "wah"})
			f.check(err)
		}
		expect(f, "reactions", len(asha.Take().Events), 1)

		boot := f.view(home).Boot
		f.reload()
		expect(f, "stream ended", asha.Take().Ended, true)
		_, err := bina.try("one", move)
		f.check(err)
		after := f.view(home)
		expect(f, "ply", after.Game.Ply, 1)
		expect(f, "pause", after.Game.Pause.Reason, view.PauseRestart)
		expect(f, "same boot", after.Boot == boot, false)
	})
}

func TestPastGamesComeInPages(t *testing.T) {
	inBubble(t, func(f *fixture) {
		_, bina := f.startGame(home)
		for range 31 {
			bina.do(command{Type: "resign"})
			bina.sitDown()
		}
		first, err := f.room(home).PastGames(f.Context(), 0)
		f.check(err)
		rest, err := f.room(home).PastGames(f.Context(), first.Games[29].Result.Number)
		f.check(err)
		expect(f, "pages", fmt.Sprint(len(first.Games), first.More, len(rest.Games), rest.More), "30 true 1 false")
		for _, number := range []int{-1, 0, 32} {
			_, _, err = f.room(home).PastGame(f.Context(), number)
			expect[error](f, "a game that there is not", err, refusal.NoGame)
		}
	})
}
