package system

import (
	"os"
	"path/filepath"
	"testing"
)

func TestShellThenOwnerThenPackage(t *testing.T) {
	want := map[string]string{
		"MANDLIBOX_LISTEN":     ":81",
		"MANDLIBOX_DATA":       "/mnt/usb stick",
		"MANDLIBOX_TLS_LISTEN": ":443",
		"MANDLIBOX_NAME":       "",
		"OTHER":                "",
	}
	for name := range want {
		t.Setenv(name, "")
		_ = os.Unsetenv(name)
	}
	t.Setenv("MANDLIBOX_LISTEN", ":81")
	owners := filepath.Join(t.TempDir(), "mandlibox")
	edited := "#MANDLIBOX_NAME=x\r\nOTHER=1\r\nMANDLIBOX_LISTEN=:82\r\nMANDLIBOX_DATA=/first\r\n MANDLIBOX_DATA = \"/mnt/usb stick\" "
	if err := os.WriteFile(owners, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := adopt(owners, owners+".missing", "../../../systemd/defaults"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Unsetenv("MANDLIBOX_HOTSPOT") })
	for name, value := range want {
		if got := os.Getenv(name); got != value {
			t.Errorf("%s=%q, want %q", name, got, value)
		}
	}
}

func TestValuesAreReadAsSystemdReadsThem(t *testing.T) {
	for written, want := range map[string]string{
		`/mnt/usb\ stick`: "/mnt/usb stick", `a\\b`: `a\b`, `it's`: "it's",
		`'a\ b'`: `a\ b`, `"a\ \"b\" \$c"`: `a\ "b" $c`, `""`: "",
	} {
		if got := unquote(written); got != want {
			t.Errorf("%s is read as %s, want %s", written, got, want)
		}
	}
}
