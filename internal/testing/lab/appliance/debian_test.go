//go:build lab && slow

package appliance

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// newCard returns a fresh copy of the root file system, with the lab's own files in it.
func newCard(t *testing.T, image string) string {
	card := filepath.Join(t.TempDir(), "card.img")
	boxtest.Run(t, exec.Command("cp", "--sparse=always", filepath.Join(image, "root.img"), card))
	edit := exec.Command("debugfs", "-w", "-f", "-", card)
	edit.Stdin = strings.NewReader(`cd /usr/local
write guest/lab lab
write guest/dhcp dhcp
cd /etc/systemd/system
write guest/lab.service lab.service
cd multi-user.target.wants
symlink lab.service ../lab.service
`)
	boxtest.Run(t, edit)
	return card
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
