//go:build lab && slow

package release

import (
	"debug/elf"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// TestRelease builds the last commit, not the files as they stand.
func TestRelease(t *testing.T) {
	const build = `git clone -q . "$1"; cd "$1"; scripts/release`
	first, second := t.TempDir(), t.TempDir()
	t.Log(shell(t, repository, build, first))
	shell(t, repository, "umask 077; export TZ=Asia/Kathmandu GOARM=7; "+build, second)
	dist := filepath.Join(first, "dist")
	shell(t, dist, `sha256sum --check --quiet SHA256SUMS; diff SHA256SUMS "$1/dist/SHA256SUMS"`, second)

	licenses := shell(t, dist, "cat THIRD-PARTY.txt")
	for _, work := range []string{"The Go Authors", "go.etcd.io/bbolt", "pion/webrtc", "preact", "Open Font License"} {
		if !strings.Contains(licenses, work) {
			t.Errorf("the licences lack %s", work)
		}
	}

	for name, kind := range map[string]string{"windows": "PE32+", "macos_apple": "Mach-O 64-bit arm64", "macos_intel": "Mach-O 64-bit x86_64"} {
		found := shell(t, t.TempDir(), `unzip -q "$1/mandlibox_1.2.3_$2.zip"; test -x mandlibox* -a -s THIRD-PARTY.txt; file mandlibox*`, dist, name)
		if !strings.Contains(found, kind) {
			t.Errorf("%s: %s", name, found)
		}
	}

	for arch, emulator := range map[string]string{"armhf": piZero, "arm64": pi3, "amd64": "qemu-x86_64-static"} {
		t.Run(arch, func(t *testing.T) {
			root := t.TempDir()
			shell(t, dist, `deb=mandlibox_1.2.3_$1.deb; test "$(dpkg-deb --field $deb Architecture)" = $1
				dpkg-deb --extract $deb "$2"; cmp mandlibox_1.2.3_linux_$1 "$2/usr/bin/mandlibox"`, arch, root)
			binary := filepath.Join(root, "usr/bin/mandlibox")
			file, err := elf.Open(binary)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			if slices.ContainsFunc(file.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
				t.Error("the binary is not static")
			}
			if said := shell(t, root, emulator+" usr/bin/mandlibox --version"); !strings.HasPrefix(said, "mandlibox version 1.2.3 ") {
				t.Errorf("--version says %q", said)
			}
			if arch != "amd64" {
				playEmulated(t, emulator, binary)
			}
		})
	}
}

func TestGoTestsPassOn32Bits(t *testing.T) {
	arch := map[string]string{"amd64": "386", "arm64": "arm"}[runtime.GOARCH]
	t.Log(shell(t, repository, `CGO_ENABLED=0 GOARCH=${1:?no 32-bit mode is known for this machine} go test ./...`, arch))
}
