package wifi

import (
	"context"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
)

// Radio is how the machine's Wi-Fi is set up. It is the zero value on other systems than Linux.
type Radio struct {
	Present     bool
	SoftBlocked bool // setting the country cures this
	HardBlocked bool // by a switch or the firmware
	Country     string
	Managed     bool // NetworkManager is running, and the radio can be a hotspot
}

// Inspect needs no running box, and changes nothing.
func Inspect(ctx context.Context) Radio {
	radio := readSwitches(os.DirFS("/sys/class/rfkill"))
	if radio.Present {
		radio.Country = nm.Country(ctx)
		if client, err := nm.Dial(); err == nil {
			defer client.Close()
			state, err := client.State(ctx)
			radio.Managed = err == nil && state.Radio != ""
		}
	}
	return radio
}

func readSwitches(rfkill fs.FS) Radio {
	var radio Radio
	switches, _ := fs.ReadDir(rfkill, ".") // missing on a machine with no radio
	for _, entry := range switches {
		read := func(name string) string {
			value, _ := fs.ReadFile(rfkill, path.Join(entry.Name(), name))
			return strings.TrimSpace(string(value))
		}
		if read("type") == "wlan" {
			radio.Present = true
			radio.SoftBlocked = radio.SoftBlocked || read("soft") == "1"
			radio.HardBlocked = radio.HardBlocked || read("hard") == "1"
		}
	}
	return radio
}
