//go:build lab

package storage_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

// household is a box on a card, and the rooms in which Asha has won a game.
type household struct {
	*testing.T
	card        card
	program     string
	box         *boxtest.Box
	asha, bimal *boxtest.Phone
	won         []string
}

func (h *household) start() {
	h.box = boxtest.StartIn(h.T, h.program, h.card.data())
	h.asha, h.bimal = boxtest.Join(h.T, h.box.URL, "Asha"), boxtest.Join(h.T, h.box.URL, "Bimal")
}

// play has Asha win a game in a new room, and reports whether the room says that it is saved.
func (h *household) play() (saved bool) {
	code := h.asha.NewRoom()
	boxtest.StartGame(h.asha.Join(code, "Asha"), h.bimal.Join(code, "Bimal"))
	boxtest.Play(h.asha, h.bimal, boxtest.GameEndingBy(engine.FiveCaptured, 1))
	h.won = append(h.won, code)
	return h.asha.Snapshot().Saved
}

func (h *household) playUnsaved() {
	h.Helper()
	if h.play() {
		h.Fatal("the room says that it is saved")
	}
	h.wantWins()
}

func (h *household) wantWins() {
	h.Helper()
	for _, code := range h.won {
		var room boxtest.Snapshot
		var past view.PastGames
		must(h.T, h.asha.Get("/api/rooms/"+code, &room))
		must(h.T, h.asha.Get("/api/rooms/"+code+"/games", &past))
		if asha, _ := room.Player(room.You); asha.Points != 15 || len(past.Games) != 1 {
			h.Fatalf("in room %s Asha has %d points from %d games", code, asha.Points, len(past.Games))
		}
	}
}

// wantSavingToResume waits for that, with nobody doing anything, and then pulls the plug.
func (h *household) wantSavingToResume() {
	h.Helper()
	h.asha.Until("saving resumes", func(s boxtest.Snapshot) bool { return s.Saved })
	h.box.Restart()
	h.wantWins()
}

// command runs one of the program's commands on the card, and looks for want in what it says.
func (h *household) command(succeeds bool, want string, args ...string) {
	h.Helper()
	args = append(args, "--data", h.card.data(), "--listen", boxtest.FreeAddress(h.T), "--tls-listen=off", "--voice-port=0")
	output, err := exec.Command(h.program, args...).CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(output), want) {
		h.Fatalf("%v: %v, want %q in:\n%s", args, err, want, output)
	}
}

func TestCards(t *testing.T) {
	program := boxtest.Build(t)
	for name, test := range map[string]func(*household){
		"fills up in play":         fillsUpInPlay,
		"full at the start":        fullAtTheStart,
		"full at the first start":  fullAtTheFirstStart,
		"read-only at the start":   readOnlyAtTheStart,
		"read-only and damaged":    readOnlyAndDamaged,
		"read-only at an upgrade":  readOnlyAtAnUpgrade,
		"turns read-only in play":  turnsReadOnlyInPlay,
		"belongs to another user":  belongsToAnotherUser,
		"in use by another box":    inUseByAnotherBox,
		"read-only and never used": readOnlyAndNeverUsed,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(&household{T: t, card: newCard(t), program: program})
		})
	}
}

func fillsUpInPlay(h *household) {
	h.start()
	h.play()
	h.playUntilFull(h.card.fill())
}

func fullAtTheStart(h *household) {
	h.start()
	h.play()
	h.box.Kill()
	free := h.card.fill()
	h.box.Restart()
	h.playUntilFull(free)
}

func (h *household) playUntilFull(free func()) {
	for saved := true; saved; saved = h.play() { // the file has some free pages of its own
		if len(h.won) > 20 {
			h.Fatal("the card never filled")
		}
	}
	h.wantWins()
	h.command(false, "is full", "doctor")
	free()
	h.wantSavingToResume()
}

func fullAtTheFirstStart(h *household) {
	must(h.T, os.Mkdir(h.card.data(), 0o700))
	free := h.card.fill()
	h.start()
	h.playUnsaved()
	free()
	h.wantSavingToResume()
	if recovered := h.asha.Snapshot().Site.Recovered; recovered != "" {
		h.Errorf("recovered: %q", recovered)
	}
}

func readOnlyAtTheStart(h *household) {
	h.start()
	h.play()
	h.box.Kill()
	h.card.remount("ro")
	h.box.Restart()
	h.playUnsaved()
	backup := filepath.Join(h.TempDir(), "backup")
	h.command(true, "games: 1", "backup", backup) // with no socket, it reads the card
	h.command(true, "download a backup from the owner's page", "backup", h.TempDir())
	h.wantWins()
	h.command(false, "not being saved", "doctor")
	h.card.remount("rw")
	h.wantSavingToResume()
}

func readOnlyAndDamaged(h *household) {
	h.start()
	h.play()
	must(h.T, h.box.Stop(os.Interrupt))
	must(h.T, os.Truncate(filepath.Join(h.card.data(), "mandlibox.db"), 9000))
	h.card.remount("ro")
	h.box.Restart()
	h.playUnsaved()
	if recovered := h.asha.Snapshot().Site.Recovered; recovered != view.RecoveredFromBackup {
		h.Errorf("recovered: %q", recovered)
	}
	h.card.remount("rw")
	h.wantSavingToResume()
	if kept, err := os.Stat(filepath.Join(h.card.data(), "kept", "damaged-000001.db")); err != nil || kept.Size() != 9000 {
		h.Errorf("the damaged file was not kept: %v", err)
	}
}

func readOnlyAtAnUpgrade(h *household) {
	must(h.T, os.Mkdir(h.card.data(), 0o700))
	database := run(h.T, "zcat", "../../../saved/testdata/format-1/mandlibox.db.gz")
	must(h.T, os.WriteFile(filepath.Join(h.card.data(), "mandlibox.db"), []byte(database), 0o600))
	h.card.remount("ro")
	h.start()
	h.playUnsaved()
	h.card.remount("rw")
	h.wantSavingToResume()
	h.command(true, "games: 5", "backup", h.TempDir())
	h.command(true, "games: 4", "restore", "--check", filepath.Join(h.card.data(), "kept", "format-1.jsonl.gz"))
}

// This is what ext4 does when a card fails. Only mounting it afresh ends it.
func turnsReadOnlyInPlay(h *household) {
	h.start()
	h.play()
	h.card.remount("abort")
	h.playUnsaved()
	backup := filepath.Join(h.TempDir(), "backup")
	h.command(true, "games: 2", "backup", backup)
	h.command(false, "cannot write to its card", "restore", backup)
	h.wantWins()
	h.box.Kill()
	run(h.T, "umount", h.card.dir)
	h.card.mount()
	h.box.Restart()
	all := h.won
	h.won = all[:1]
	h.wantWins()
	h.command(true, "Restored", "restore", backup)
	h.won = all
	h.wantWins()
}

func inUseByAnotherBox(h *household) {
	h.start()
	h.command(false, h.card.data()+": another mandlibox is using it")
	if !h.play() {
		h.Error("the first box no longer saves")
	}
}

func readOnlyAndNeverUsed(h *household) {
	must(h.T, os.Mkdir(h.card.data(), 0o700))
	h.card.remount("ro")
	h.command(false, h.card.data()+": it cannot be written")
}

// As on an installed box, where sudo runs the commands and the service has a user of its own.
func belongsToAnotherUser(h *household) {
	const user, stranger = 4321, 4322
	h.start()
	h.play()
	backup := filepath.Join(h.TempDir(), "backup")
	h.command(true, "games: 1", "backup", backup)
	h.box.Kill()
	must(h.T, os.RemoveAll(h.card.data()))
	must(h.T, os.Mkdir(h.card.data(), 0o700))
	must(h.T, os.Chown(h.card.data(), user, user))
	must(h.T, os.Chmod(filepath.Dir(h.card.dir), 0o755)) //nolint:gosec // the way to the card

	h.command(true, "PIN is", "pin", "--reset")
	h.command(true, "Restored", "restore", backup)
	h.command(false, "games: 1", "doctor")
	must(h.T, filepath.Walk(h.card.data(), func(path string, info fs.FileInfo, err error) error {
		if err == nil && (info.Sys().(*syscall.Stat_t).Uid != user || info.Mode().Perm()&0o077 != 0) {
			h.Errorf("%s is %v, and belongs to %d", path, info.Mode(), info.Sys().(*syscall.Stat_t).Uid)
		}
		return err
	}))

	// Someone who may read it all, but write none of it.
	run(h.T, "chmod", "-R", "a+rX", h.card.data())
	program := filepath.Join(h.TempDir(), "mandlibox")
	run(h.T, "install", "-m", "755", h.program, program)
	box := exec.Command(program, "--data", h.card.data(), "--listen", boxtest.FreeAddress(h.T))
	box.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: stranger, Gid: stranger}}
	if output, err := box.CombinedOutput(); err == nil || !strings.Contains(string(output), "it cannot be written") {
		h.Errorf("%v: %s", err, output)
	}
}
