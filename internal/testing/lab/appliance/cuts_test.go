//go:build lab && slow

package appliance

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
)

// Each of these is followed by another, while the card recovers from it. With those in the first start that makes 30.
const cutsInPlay = 10

func (n *newcomers) powerCuts() {
	// Each cut comes after so many more writes. The first fall while the data partition is being made, and the last
	// before the card to print is written, which happens only once.
	for _, writes := range []int{1, 4, 8, 12, 16, 20, 24, 32, 40} {
		n.cutAfter(writes)
		n.t.Logf("cut after %d writes: data partition made: %t", writes, !n.sd.isNew())
	}
	n.cutWhen("the boot partition to be opened for writing", n.sd.bootIsDirty)
	n.t.Logf("cut as the card to print was being left; the boot partition is still dirty: %t", n.sd.bootIsDirty())

	var secrets string
	check := func() {}
	for round := range cutsInPlay + 1 {
		n.plugInWithCable(n.quickMachine())
		n.awaitShell()
		n.browser(onCable)
		check()
		n.checkPoints(onCable)
		if now := n.readSecrets(); round == 0 {
			secrets = now
		} else if now != secrets {
			n.t.Fatalf("the card had\n%s\nand now has\n%s", secrets, now)
		}
		if round < cutsInPlay {
			check = n.playUntilCut(round)
			n.cutAfter(1 + 3*round)
			n.t.Logf("cut in play, and again after %d writes", 1+3*round)
		}
	}
	n.until("the start to end", "systemctl is-system-running")
	n.sd.fetch("mandlibox-card.pdf", n.dir)
	n.expect(secrets, `"`+n.readCard().password+`"`)
}

// quickMachine leaves out the services' system call filters, which the other tests keep: they are slow to emulate.
func (n *newcomers) quickMachine() vm.Config {
	machine := n.sd.machine(vm.Arm)
	machine.Cmdline += " SYSTEMD_SECCOMP=0"
	return machine
}

// cutAfter starts the machine, and pulls the plug once it has written so often.
func (n *newcomers) cutAfter(writes int) {
	n.cutWhen("the card to be written to", func() bool { return n.writes() >= writes })
}

func (n *newcomers) cutWhen(what string, happened func() bool) {
	machine := n.quickMachine()
	machine.Disks[0] += ",throttling.iops-write=8" // slow enough to watch
	n.plugInWithCable(machine)
	n.Await(what, happened)
	n.PowerCut()
}

func (n *newcomers) writes() int {
	count, err := strconv.Atoi(regexp.MustCompile(`wr_operations=(\d+)`).FindStringSubmatch(n.Monitor("info blockstats"))[1])
	must(n.t, err)
	return count
}

// playUntilCut pulls the plug as a move is sent, or every fourth time just after the last.
// It returns the check that all which the box acknowledged is there.
func (n *newcomers) playUntilCut(round int) (check func()) {
	bagh, bakri := n.browser(onCable), n.browser(onCable)
	must(n.t, bagh.Post("/api/me", map[string]string{"name": "Asha"}, nil))
	code := bagh.NewRoom()
	defer bagh.Join(code, "Asha").Close()
	defer bakri.Join(code, "बिमल").Close()
	moves := boxtest.GameEndingBy(engine.FiveCaptured, uint64(round))
	id := boxtest.StartGame(bagh, bakri).ID
	if round%4 == 3 {
		boxtest.Play(bagh, bakri, moves)
		n.points[code] = pointsIn(bagh)
		n.PowerCut()
		return func() {}
	}

	acknowledged := 1 + rand.IntN(len(moves)-2)
	boxtest.Play(bagh, bakri, moves[:acknowledged])
	time.AfterFunc(rand.N(60*time.Millisecond), n.PowerCut)
	if ack, err := [...]*boxtest.Phone{bakri, bagh}[acknowledged%2].Try(boxtest.Move(id, acknowledged, moves[acknowledged])); err == nil {
		if acknowledged++; !ack.Saved {
			n.t.Error("the box is not saving")
		}
	}
	n.Await("the cut", n.Off)
	return func() {
		if game := bagh.Snapshot().Game; game == nil || game.ID != id || game.Ply < acknowledged {
			n.t.Fatalf("cut %d: %d moves were acknowledged, and the box has %+v", round, acknowledged, game)
		}
	}
}
