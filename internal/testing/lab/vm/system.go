//go:build lab

package vm

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

//go:embed build-system
var buildSystem string

// DebianSystem returns a directory with the vmlinuz, initrd.img and root.img of a whole system, built once and cached.
// It is the Debian that Raspberry Pi OS is made from, or with MANDLIBOX_LAB_SUITE=bookworm the one before.
func DebianSystem(tb testing.TB) string {
	tb.Helper()
	suite := "trixie"
	if os.Getenv("MANDLIBOX_LAB_SUITE") == "bookworm" {
		suite = "bookworm"
	}
	sum := sha256.Sum256([]byte(buildSystem))
	return cached(tb, fmt.Sprintf("%s-%x", suite, sum[:4]), func(dir string) {
		run(tb, filepath.Dir(dir), "sh", "-c", buildSystem, "build-system", dir, suite)
	})
}
