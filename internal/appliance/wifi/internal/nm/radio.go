package nm

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	systemd "github.com/coreos/go-systemd/v22/dbus"
)

// NetworkManager knows neither the country nor who is on the hotspot. iw reads both, unprivileged.
const iw = "/usr/sbin/iw"

// Phones counts the devices on the hotspot of the named interface, or gives 0 if it cannot tell.
func (*Client) Phones(ctx context.Context, radio string) int {
	return strings.Count("\n"+runIW(ctx, "dev", radio, "station", "dump"), "\nStation ")
}

// Country is the code of the country whose radio rules apply, or empty if none is set.
func (*Client) Country(ctx context.Context) string { return Country(ctx) }

// Country is [Client.Country] without NetworkManager.
func Country(ctx context.Context) string { return parseCountry(runIW(ctx, "reg", "get")) }

// parseCountry takes the kernel's global setting; a Pi's radio adds a block of its own, "country 99".
func parseCountry(report string) string {
	if match := regexp.MustCompile(`(?m)^global\ncountry ([A-Z]{2}):`).FindStringSubmatch(report); match != nil {
		return match[1]
	}
	return ""
}

func runIW(ctx context.Context, args ...string) string {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	out, _ := exec.CommandContext(ctx, iw, args...).Output()
	return string(out)
}

// SetCountry is the function of that name.
func (*Client) SetCountry(ctx context.Context, code string) error { return SetCountry(ctx, code) }

// SetCountry sets the country for good and unblocks the radio. That takes root, so the package
// has a unit for it, the only one that polkit lets the box start.
func SetCountry(ctx context.Context, code string) error {
	ctx, cancel := context.WithTimeout(ctx, activationTimeout)
	defer cancel()
	conn, err := systemd.NewSystemConnectionContext(ctx)
	if err != nil {
		return fmt.Errorf("setting the Wi-Fi country: %w", err)
	}
	defer conn.Close()
	unit := "mandlibox-country@" + code + ".service"
	done := make(chan string, 1)
	if _, err := conn.StartUnitContext(ctx, unit, "replace", done); err != nil {
		return fmt.Errorf("starting %s: %w", unit, err)
	}
	select {
	case result := <-done:
		if result != "done" {
			return fmt.Errorf("%s: %s", unit, result)
		}
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
