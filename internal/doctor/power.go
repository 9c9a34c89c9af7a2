package doctor

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/wifi"
)

// programDate is when the program was made: a package gives its file the commit's date.
func programDate() time.Time {
	date := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	path, _ := os.Executable()
	if file, err := os.Stat(path); err == nil && file.ModTime().After(date) {
		return file.ModTime()
	}
	return date
}

// clock compares the date with a time that is known to be past, such as the program's own.
// Nothing here can tell the true date, so it notices only one that cannot be right.
func clock(now, past time.Time) (string, error) {
	const cure = "Games are not affected, but their dates will be wrong. Connect the box to the internet\n" +
		"once, or set it: sudo date --set 'YYYY-MM-DD HH:MM'"
	shown := now.Format("2 January 2006, 15:04 MST")
	switch {
	case now.Before(past.AddDate(0, 0, -1)):
		return "", fault(cure, "it says %s, before this program was made", shown)
	case now.After(past.AddDate(25, 0, 0)):
		return "", fault(cure, "it says %s, decades after this program was made", shown)
	}
	return shown, nil
}

// The bits of the firmware's answer, as in `vcgencmd get_throttled`.
const (
	underVoltageNow       = 1 << 0
	underVoltageSinceBoot = 1 << 16
)

// checkPower asks a Raspberry Pi about under-voltage.
func checkPower(ctx context.Context) (string, error) {
	throttled, _ := exec.CommandContext(ctx, "vcgencmd", "get_throttled").Output()
	return power(string(throttled), os.DirFS("/sys"))
}

// power has two sources: only the firmware remembers, and only the kernel's sensor is always there.
func power(throttled string, sys fs.FS) (string, error) {
	const cure = "Weak power drops Wi-Fi and damages SD cards. Use the Pi's own power supply,\n" +
		"not a phone charger or the TV's USB port."
	read := func(name string) string {
		text, _ := fs.ReadFile(sys, name)
		return strings.TrimSpace(string(text))
	}
	var flags uint32
	_, err := fmt.Sscanf(throttled, "throttled=0x%x", &flags)
	measured := err == nil
	sensors, _ := fs.Glob(sys, "class/hwmon/*/name")
	for _, name := range sensors {
		if read(name) == "rpi_volt" {
			measured = true
			if read(path.Join(path.Dir(name), "in0_lcrit_alarm")) == "1" {
				flags |= underVoltageNow
			}
		}
	}
	switch {
	case flags&underVoltageNow != 0:
		return "", fault(cure, "the voltage is too low")
	case flags&underVoltageSinceBoot != 0:
		return "", fault(cure, "the voltage has been too low since the box was switched on")
	case !measured:
		return "not measured: only a Raspberry Pi reports its voltage", nil
	}
	return "no under-voltage reported", nil
}

// checkRadio says whether the radio may be used, and for the hotspot if that is turned on.
func checkRadio(radio wifi.Radio, hotspot bool) (string, error) {
	switch {
	case !radio.Present:
		return "this machine has no Wi-Fi, so it needs a cable to the router", nil
	case radio.HardBlocked:
		return "", fault("Turn on the machine's Wi-Fi switch, or use a cable.", "Wi-Fi is switched off in hardware")
	case radio.SoftBlocked:
		return "", fault("Set the country on the owner's page, or with its two letters:\n"+
			"sudo systemctl start mandlibox-country@IN", "Wi-Fi is blocked, as it is on a Pi until it has a country")
	case hotspot && !radio.Managed:
		return "", fault("Start it: sudo systemctl enable --now NetworkManager\n"+
			"If it is running, this radio cannot be a hotspot.", "the hotspot cannot open: NetworkManager offers no radio for it")
	case radio.Country == "":
		return "not blocked; no country is set", nil
	}
	return "not blocked; the country is " + radio.Country, nil
}
