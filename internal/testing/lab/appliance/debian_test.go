//go:build lab && slow

package appliance

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// debianImage returns the directory of the kernel, initrd and root file system, built once and cached.
// It is the Debian that Raspberry Pi OS is made from, or with MANDLIBOX_LAB_SUITE=bookworm the one before.
func debianImage(t *testing.T) string {
	suite := "trixie"
	if os.Getenv("MANDLIBOX_LAB_SUITE") == "bookworm" {
		suite = "bookworm"
	}
	script, err := os.ReadFile("build-image")
	must(t, err)
	cache, err := os.UserCacheDir()
	must(t, err)
	sum := sha256.Sum256(script)
	dir := filepath.Join(cache, "mandlibox", fmt.Sprintf("appliance-%s-%x", suite, sum[:4]))
	if _, err := os.Stat(dir); err != nil { //nolint:gosec // named by a hash
		must(t, os.MkdirAll(filepath.Dir(dir), 0o750)) //nolint:gosec // the same
		boxtest.Run(t, exec.Command("./build-image", dir, suite))
	}
	return dir
}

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
