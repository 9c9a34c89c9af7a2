//go:build lab && slow

package storage_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/vm"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestManyKills(t *testing.T) { kill(t, 200) }

const guestURL = "http://" + vm.GuestAddress + ":8080"

// pi is a machine with one ext4 card, which it keeps from boot to boot.
type pi struct {
	t               *testing.T
	initramfs, card string
	machine         atomic.Pointer[vm.Machine]
}

func newPi(t *testing.T) *pi {
	return &pi{t: t, card: ext4Image(t, "64M"), initramfs: vm.Initramfs(t, vm.System{
		Modules: []string{"virtio_blk", "crc32c_generic", "ext4"},
		Files: map[string]string{
			"/bin/mandlibox":  boxtest.Build(t, "GOARCH=amd64"),
			"/format-1.db.gz": "../../../saved/testdata/format-1/mandlibox.db.gz",
		},
	})}
}

// boot gives the card a cheap SD card's pace, so that a cut nearly always meets writes in flight.
func (p *pi) boot() *vm.Machine {
	m := vm.Boot(p.t, vm.Config{
		Initramfs: p.initramfs,
		Ports:     []int{8080},
		Args:      []string{"-drive", "if=virtio,format=raw,throttling.iops-write=100,file=" + p.card},
	})
	p.machine.Store(m)
	m.AwaitConsole(vm.ShellReady)
	m.Run("mount -t ext4 /dev/vda /mnt")
	return m
}

func (p *pi) dial(ctx context.Context, network, address string) (net.Conn, error) {
	return p.machine.Load().Dial(ctx, network, address)
}

func (p *pi) launch(data string) {
	p.machine.Load().Run("mandlibox --data " + data + " " + quickResults + " --screen off --tls-listen off </dev/null >/dev/null 2>/dev/console & echo $! >/run/box")
}

func (p *pi) start(data string) {
	p.launch(data)
	m := p.machine.Load()
	m.Await("the box is ready", func() bool { return boxtest.Ready(m.Client(), guestURL) })
}

func TestPowerCutsInPlay(t *testing.T) {
	pi := newPi(t)
	machine := pi.boot()
	pi.start("/mnt/data")
	party := newParty(t, guestURL, pi.dial)
	for range 20 {
		party.playUntilCut(100*time.Millisecond, machine.PowerCut)
		machine = pi.boot()
		pi.start("/mnt/data")
		party.audit()
	}
	party.finish()
}

// Each cut comes a few more writes into the first start than the one before.
func TestPowerCutsInTheFirstStart(t *testing.T) {
	pi := newPi(t)
	machine := pi.boot()
	unfinished := 0
	for cut := range 10 {
		data := fmt.Sprint("/mnt/data", cut)
		machine.Run("sync")
		writes := watchWrites(t, pi.card)
		pi.launch(data)
		writes(1 + 2*cut)
		machine.PowerCut()

		machine = pi.boot()
		left := strings.Fields(machine.Run("cd " + data + " 2>/dev/null && stat -c %n:%s * 2>/dev/null; cd /"))
		t.Logf("cut %d left %v", cut+1, left)
		if strings.Contains(strings.Join(left, " "), "mandlibox.db.new") {
			unfinished++
		}
		pi.start(data)
		phone := boxtest.NewPhone(t, guestURL, pi.dial).Join("HOME", "Asha")
		if ack := phone.Do(boxtest.Command{"type": "queue"}); !ack.Saved || phone.Snapshot().Site.Recovered != "" {
			t.Fatalf("after cut %d the box does not save, or speaks of damage", cut+1)
		}
		phone.Close()
		machine.Run("kill -9 $(cat /run/box); wait")
	}
	if unfinished == 0 {
		t.Error("no cut met a half-made database, so this has shown too little")
	}
}

// Each cut comes a few more writes into the upgrade than the one before.
func TestPowerCutsInTheUpgrade(t *testing.T) {
	pi := newPi(t)
	machine := pi.boot()
	states := map[string]bool{}
	for cut := range 12 {
		data := fmt.Sprint("/mnt/data", cut)
		machine.Run("mkdir -m 700 " + data + " && zcat /format-1.db.gz >" + data + "/mandlibox.db && sync")
		writes := watchWrites(t, pi.card)
		pi.launch(data)
		writes(1 + 2*cut)
		machine.PowerCut()

		machine = pi.boot()
		left := strings.Join(strings.Fields(machine.Run("find "+data+" -name '*.db*' -o -name 'format-*' | sed 's|.*/||' | sort")), " ")
		t.Logf("cut %d left %s", cut+1, left)
		states[left] = true
		pi.start(data)
		phone := boxtest.NewPhone(t, guestURL, pi.dial)
		var records view.Records
		var everyone view.People
		must(t, errors.Join(phone.Get(phone.RoomPath("/records"), &records), phone.Get("/api/people", &everyone)))
		if room := phone.Snapshot(); room.Site.Recovered != "" || !room.Saved || room.Game == nil || room.Game.Ply != 12 ||
			len(everyone.People) != 8 || len(records.AllTime) != 3 || records.AllTime[0].Points != 20 {
			t.Fatalf("after cut %d the box has %+v, %+v and %+v", cut+1, room, everyone, records)
		}
		if kept := machine.Run("zcat " + data + "/kept/format-1.jsonl.gz | grep -c -e '\"format\":1' -e tally"); strings.TrimSpace(kept) != "2" {
			t.Fatalf("after cut %d the copy from before the upgrade is not whole: %s", cut+1, kept)
		}
		machine.Run("kill -9 $(cat /run/box); wait")
	}
	if len(states) < 3 {
		t.Error("the cuts did not meet the upgrade in its middle, so this has shown too little")
	}
}

// watchWrites returns a function that waits until a disk image has been seen to change so many times, or rests.
func watchWrites(t *testing.T, image string) func(count int) {
	changed := func() time.Time {
		info, err := os.Stat(image)
		must(t, err)
		return info.ModTime()
	}
	last := changed()
	return func(count int) {
		for giveUp := time.Now().Add(boxtest.Patience); count > 0 && time.Now().Before(giveUp); {
			if now := changed(); !now.Equal(last) {
				last, giveUp = now, time.Now().Add(10*time.Second)
				count--
			} else {
				time.Sleep(500 * time.Microsecond)
			}
		}
	}
}
