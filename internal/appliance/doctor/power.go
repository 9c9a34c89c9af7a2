package doctor

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
)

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
		return "not measured: only a Raspberry Pi with its maker's kernel reports its voltage", nil
	}
	return "no under-voltage reported", nil
}
