//go:build lab && linux

package badwifi

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// Each way, so a round trip takes twice as long and fails more than one time in three.
	lossPercent = 20
	delay       = 300 * time.Millisecond
	jitter      = 100 * time.Millisecond

	agreeWithin = 3 * time.Second
	// movePatience is for a run of losses, each of which doubles TCP's wait.
	movePatience = 3 * time.Minute
)

// party is two phones and a TV in Chromium on the bad link, and a referee on the cable.
type party struct {
	house
	referee *boxtest.Phone
	// players and phones are Bakri's, then Bagh's. Over the cable, players only set games up.
	players [2]*boxtest.Phone
	phones  [2]*page
	screens []*page

	marks int
}

func newParty(t *testing.T) *party {
	t.Helper()
	p := &party{house: newHouse(t)}
	// Linux 6.5 and later repeat a SYN more eagerly than most phones' kernels do.
	p.wifi.Run("sh", "-c", `f=/proc/sys/net/ipv4/tcp_syn_linear_timeouts; [ ! -e $f ] || echo 0 >$f`)
	p.referee = p.join(p.wired, "Dadi")
	p.referee.Do(boxtest.Command{"type": "clock", "seconds": 0}) // Every move is then one that a page sent.
	browser := startBrowser(t, p.wifi)
	for n, name := range []string{"Bakri's phone", "Bagh's phone"} {
		p.players[n] = p.join(p.wired, fmt.Sprint("Player ", n))
		p.phones[n] = browser.handOver(name, p.players[n])
	}
	tv := browser.open("the TV", 960, 540)
	tv.load("/tv")
	p.screens = append(p.phones[:], tv)
	t.Cleanup(p.explainFailure)
	return p
}

// explainFailure leaves enough to go on, since the same losses may meet other packets in another run.
func (p *party) explainFailure() {
	if !p.t.Failed() {
		return
	}
	room, _ := json.Marshal(p.referee.Snapshot())
	p.t.Logf("the box had %s", room)
	for _, screen := range p.screens {
		p.t.Logf("%s showed:\n%s", screen.name, screen.tell(time.Now()))
	}
}

func (p *party) spoil() {
	p.wifi.Link.Delay(delay, jitter)
	p.wifi.Link.Lose(lossPercent)
}

// partition is a time for which nothing crosses the link.
type partition struct {
	length time.Duration
	// answerLost says that the move made as it begins reaches the box; otherwise the move is lost too.
	answerLost bool
}

// play has the phones play a whole game over the bad link, with a partition at each of the plies in cuts.
func (p *party) play(moves []engine.Move, cuts map[int]partition) {
	p.t.Helper()
	p.startGame()
	start := time.Now()
	for ply, move := range moves {
		p.spoil()
		if cut, ok := cuts[ply]; ok {
			p.moveInto(cut, ply, move)
		}
		p.move(ply, move)
	}
	p.t.Logf("a game of %d moves with %d partitions took %v", len(moves), len(cuts), time.Since(start).Round(time.Second))
	mark := p.rename()
	p.heal("loss and delay", mark)
	p.checkRecord(moves)
}

func (p *party) startGame() {
	p.t.Helper()
	for _, player := range p.players {
		player.Do(boxtest.Command{"type": "queue"})
	}
	room := p.referee.Until("the side pick", func(s boxtest.Snapshot) bool { return s.Phase == view.Picking })
	for n, side := range []string{"bakri", "bagh"} {
		if room.Challenger == p.players[n].ID {
			p.players[n].Do(boxtest.Command{"type": "pick", "side": side})
		}
	}
	p.referee.Until("the game", func(s boxtest.Snapshot) bool { return s.Phase == view.Playing })
}

// game is the game as the box has it.
func (p *party) game() *view.Game {
	return p.referee.Until("the game", func(s boxtest.Snapshot) bool { return s.Game != nil }).Game
}

// move does as a person would: it taps, and taps again if the page takes the move back.
func (p *party) move(ply int, move engine.Move) {
	p.t.Helper()
	phone := p.phones[ply%2]
	giveUp := time.Now().Add(movePatience)
	for game := p.game(); game.Ply == ply; game = p.game() {
		if game.Result != nil || time.Now().After(giveUp) {
			shown, _ := phone.shows()
			p.t.Fatalf("move %d was never made: %s shows %s, and the result is %+v", ply, phone.name, shown, game.Result)
		}
		if phone.offers(game.Position) {
			phone.press(move)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// moveInto has a player move just as a partition begins, and checks every screen after it.
func (p *party) moveInto(cut partition, ply int, move engine.Move) {
	p.t.Helper()
	phone, what := p.phones[ply%2], fmt.Sprintf("%v with a move lost", cut.length)
	netns.Eventually(p.t, phone.name+" to offer the turn", func() bool { return phone.offers(p.game().Position) })
	if cut.answerLost {
		p.wifi.Link.Drop("ip saddr " + boxAddress + " ip length > 100") // Handshakes pass, and so does the move.
		phone.press(move)
		if p.arrives(ply) {
			what = fmt.Sprintf("%v with an answer lost", cut.length)
		}
		p.wifi.Link.Cut()
	} else {
		p.wifi.Link.Cut()
		phone.press(move)
	}
	end := time.Now().Add(cut.length)
	mark := p.rename()
	time.Sleep(time.Until(end))
	p.heal(what, mark)
}

// arrives waits only briefly for a move. A page that the losses have already put
// out of touch sends nothing until it hears from the box, which it now cannot.
func (p *party) arrives(ply int) bool {
	for end := time.Now().Add(4 * time.Second); p.game().Ply == ply && time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
	}
	return p.game().Ply > ply
}

// rename makes a change that every screen shows, so that none agrees with the box by standing still.
func (p *party) rename() (mark string) {
	p.marks++
	mark = fmt.Sprintf("No%dx", p.marks)
	for _, screen := range p.screens {
		screen.expectMark(mark)
	}
	for n, player := range p.players {
		player.Do(boxtest.Command{"type": "rename", "name": fmt.Sprint(mark, n)})
	}
	return mark
}

// heal makes the link perfect, and checks how soon every screen agrees with the box.
func (p *party) heal(after, mark string) {
	p.t.Helper()
	p.wifi.Link.Heal()
	healed := time.Now()
	took := make([]time.Duration, len(p.screens))
	netns.Eventually(p.t, "the screens to agree with the box after "+after, func() bool {
		want := fmt.Sprintf("%s, %s, in touch", p.game().Position, mark)
		for n, screen := range p.screens {
			shown, since := screen.shows()
			if shown != want {
				return false
			}
			took[n] = max(0, since.Sub(healed).Round(10*time.Millisecond))
		}
		return true
	})
	p.t.Logf("after %s, the phones and the TV agreed in %v", after, took)
	for n, screen := range p.screens {
		if took[n] > agreeWithin {
			p.t.Logf("%s showed:\n%s", screen.name, screen.tell(healed))
		}
	}
	boxtest.Promised(p.t, "the slowest agreed", slices.Max(took), agreeWithin)
}

// checkRecord checks that the box stored these moves and no others, and scored the game once.
func (p *party) checkRecord(moves []engine.Move) {
	p.t.Helper()
	room := p.referee.Snapshot()
	result := room.Game.Result
	if result == nil {
		p.t.Fatal("the game has not ended")
	}
	var record view.Replay
	if err := p.referee.Get(p.referee.RoomPath(fmt.Sprint("/games/", result.Number)), &record); err != nil {
		p.t.Fatal(err)
	}
	if !slices.Equal(record.Moves, moves) {
		p.t.Errorf("the box recorded %v, want %v", record.Moves, moves)
	}
	for n, earned := range []int{result.Points.Bakri, result.Points.Bagh} {
		if player, _ := room.Player(p.players[n].ID); player.Points != earned {
			p.t.Errorf("%s has %d points, want %d", player.Name, player.Points, earned)
		}
	}
}
