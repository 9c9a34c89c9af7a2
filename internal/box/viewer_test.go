package box_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestDeadlinesFireByThemselves(t *testing.T) {
	inBubble(t, func(f *fixture) {
		_, bina := f.startGame(home)
		time.Sleep(24 * time.Second)
		expect(f, "clock", f.view(home).Clock.LeftMS, 1000)
		time.Sleep(2 * time.Second)
		expect(f, "ply", f.view(home).Game.Ply, 1)
		bina.Close()
		time.Sleep(61 * time.Second)
		expect(f, "reason", f.view(home).Game.Result.Reason, view.ByAbsence)
	})
}

func TestOnePersonInTwoTabsIsOnePerson(t *testing.T) {
	inBubble(t, func(f *fixture) {
		one, two := f.enter(home, "Asha"), f.enter(home, "Asha")
		one.Close()
		one.Close()
		expect(f, "players", len(f.view(home).Players), 1)
		expect(f, "present", f.view(home).Players[0].Present, true)
		two.Close()
		expect(f, "present", f.view(home).Players[0].Present, false)
	})
}

func TestASlowViewerHoldsOnlyTheNewest(t *testing.T) {
	inBubble(t, func(f *fixture) {
		slow, asha := f.room(home).Watch(""), f.enter(home, "Asha")
		for i := range 100 {
			asha.do(command{Type: "rename", Name: fmt.Sprint("Asha ", i)})
			asha.do(command{Type: "react", Kind: "wah"})
		}
		update := slow.Take()
		expect(f, "name", update.Frame.View.Players[0].Name, "Asha 99")
		expect(f, "events", len(update.Events), 32)
		expect(f, "last event", update.Events[31].(view.Reaction).Name, "Asha 99")
	})
}

func TestAdviceReachesAllButThePlayers(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		chetan, tv := f.enter(home, "Chetan"), f.WatchTV()
		chetan.do(command{Type: "advise", Move: "c1"})
		counts := fmt.Sprint(len(asha.Take().Events), len(bina.Take().Events), len(chetan.Take().Events), len(tv.Take().Events))
		expect(f, "events", counts, "0 0 1 1")
	})
}

func TestASideBoardsMoveReachesOnlyThoseWhoFollowIt(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, _ := f.startGame(home)
		chetan, dev := f.enter(home, "Chetan"), f.enter(home, "Dev")
		chetan.do(command{Type: "playNow"})
		dev.do(command{Type: "playNow"})
		side := f.view(home).Boards[0]
		watcher, tv := f.room(home).Watch(side.ID), f.WatchTV()
		seen := func() (all string) {
			for _, viewer := range []*box.Viewer{asha.Viewer, chetan.Viewer, watcher, tv} {
				update := viewer.Take()
				all += fmt.Sprint(update.Frame != nil, len(update.Boards), len(update.Events), ", ")
			}
			return all
		}
		expect(f, "at the start", seen(), "true 0 0, true 1 0, true 1 0, true 1 0, ")

		bakri := map[bool]*phone{true: chetan, false: dev}[side.Bakri == chetan.id()]
		asha.do(command{Type: "advise", Game: side.ID, Ply: new(0), Move: "c1"})
		ack := bakri.do(command{Type: "move", Game: side.ID, Ply: new(0), Move: "c1"})
		expect(f, "after advice that is then played", seen(), "false 0 0, false 1 1, false 1 2, false 1 2, ")
		board, err := f.room(home).Frame().Board(side.ID)
		f.check(err)
		expect(f, "ply, and the version in the answer", [2]uint64{uint64(board.Game.Ply), ack.BoardVersion}, [2]uint64{1, board.Version})
	})
}

func TestAChangeOfSiteRedrawsEveryViewer(t *testing.T) {
	inBubble(t, func(f *fixture) {
		tv, asha := f.WatchTV(), f.enter(f.newRoom(), "Asha")
		for _, wantFrame := range []bool{true, false} {
			tv.Take()
			asha.Take()
			f.UpdateSite(func(site *view.Site) { site.Names = []string{"mandli.local"} })
			f.view(home)
			expect(f, "frames", [2]bool{tv.Take().Frame != nil, asha.Take().Frame != nil}, [2]bool{wantFrame, wantFrame})
		}
	})
}

func TestTheTVsChoice(t *testing.T) {
	inBubble(t, func(f *fixture) {
		shows := func(why, want string) {
			f.Helper()
			f.view(home)
			tv := f.WatchTV()
			defer tv.Close()
			expect(f, why, tv.Take().Frame.View.Code, want)
		}
		one, two := f.newRoom(), f.newRoom()
		shows("with all idle", home)
		_, guestInOne := f.startGameOf(one, "Chetan", "Dev")
		shows("with another room playing", one)
		hostOfTwo, guestInTwo := f.startGameOf(two, "Esha", "Farid")
		shows("with a second playing too", one)
		guestInOne.do(command{Type: "resign"})
		shows("while the result is fresh", one)
		time.Sleep(9 * time.Second)
		shows("after it", two)
		ashaAtHome, binaAtHome := f.startGame(home)
		shows("once the home room plays", home)
		_, err := hostOfTwo.try("", command{Type: "tv", On: new(true)})
		expect[error](f, "taking the TV from a live party", err, refusal.TVBusy)

		binaAtHome.do(command{Type: "resign"})
		guestInTwo.do(command{Type: "resign"})
		time.Sleep(9 * time.Second)
		guestInOne.do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		shows("while someone practises elsewhere", home)
		hostOfTwo.do(command{Type: "tv", On: new(true)})
		shows("at a host's wish", two)
		ashaAtHome.Close()

		f.reload()
		shows("while that room is empty", home)
		f.enter(two, "Esha")
		shows("once it is back after a restart", two)
		time.Sleep(9 * time.Second)
		f.enter(one, "Chetan").do(command{Type: "tv", On: new(true)})
		shows("at another host's wish", one)
		expect(f, "on the TV", f.view(two).OnTV, false)
		f.check(f.DeleteRoom(f.Context(), one))
		shows("once that room is deleted", home)
	})
}

type relayLog []string

func (l *relayLog) Permit(_ string, mayTalk map[string]bool, _ bool) {
	*l = append(*l, fmt.Sprint(mayTalk != nil, len(mayTalk)))
}

func TestTheRelayIsToldOfEachChangeOnce(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha := f.enter(home, "Asha")
		asha.do(command{Type: "mode", Mode: view.Door})
		var told relayLog
		f.UseRelay(&told)
		asha.do(command{Type: "queue"})
		f.enter(home, "Bina")
		f.Listening(home, []string{f.view(home).Host}, 1)
		expect(f, "listeners", fmt.Sprint(f.view(home).Players[0].OnVoice, f.view(home).TVsListening), "true 1")
		f.check(f.DeleteRoom(f.Context(), home))
		expect(f, "permits", fmt.Sprint(told), "[true 1 true 2 false 0]")
	})
}
