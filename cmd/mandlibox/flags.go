package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
)

// withBoxFlags gives a command all the box's flags, so that the line which runs a box also looks
// after it. If the command reads only some, its help shows only those.
func withBoxFlags(s *settings.Box, c *cobra.Command, reads ...string) *cobra.Command {
	flags := boxFlags(s)
	flags.VisitAll(func(flag *pflag.Flag) {
		if len(reads) > 0 && !slices.Contains(reads, flag.Name) {
			flag.Hidden = true
		}
	})
	c.Flags().AddFlagSet(flags)
	c.PreRunE = func(*cobra.Command, []string) error {
		if err := system.AdoptPackageSettings(); err != nil {
			return err
		}
		return fillFromEnvironment(flags)
	}
	return c
}

func boxFlags(s *settings.Box) *pflag.FlagSet {
	flags := new(pflag.FlagSet)
	flags.StringVar(&s.Listen, "listen", ":8080", "The `ADDR` to serve HTTP on. With a loopback address the whole box stays on loopback, and mDNS is off.")
	flags.StringVar(&s.TLSListen, "tls-listen", "", "The `ADDR` to serve HTTPS on, which only the microphone needs, or off. (default port "+settings.DefaultTLSPort+" of the same host)")
	flags.Uint16Var(&s.VoicePort, "voice-port", 8444, "The one `PORT` for audio, UDP and TCP; 0 picks a free one.")
	flags.StringVar(&s.Data, "data", "", "The `DIR` for the database and certificates. (default the user's state directory)")
	flags.StringVar(&s.Name, "name", "", "Answer to `NAME`.local. (default the name set on the owner's page, or "+settings.DefaultName+")")
	flags.StringVar(&s.Interface, "interface", "", "The `NAME` of the network interface that phones are on. (default chosen)")
	flags.StringVar(&s.Screen, "screen", "auto", "`WHERE` to draw the game: auto (on a Raspberry Pi with no desktop), off, a framebuffer such as /dev/fb0, or FILE.png.")
	flags.StringVar(&s.Sound, "sound", "auto", "`WHERE` that screen's sound goes: auto (a Raspberry Pi's HDMI), off, or a device that aplay -L lists.")
	flags.StringVar(&s.PublicURL, "public-url", "", "The `URL` to share, for a box reached through a VPN or a proxy. It adds no access control.")
	flags.StringVar(&s.TLSCert, "tls-cert", "", "A `FILE` with a real certificate and its chain, so that nobody sees a warning. It is reloaded when it changes.")
	flags.StringVar(&s.TLSKey, "tls-key", "", "The `FILE` with its key, unless that is in the same one.")
	flags.BoolVar(&s.Hotspot, "hotspot", false, "Manage this machine's Wi-Fi through NetworkManager, and open a hotspot when there is no network.")
	flags.StringVar(&s.Times, "times", "", "Other lengths for the rules' waits, such as pick=2s,hold=5s. It is for tests.")
	flags.Lookup("times").Hidden = true
	flags.StringVar(&s.Sticks, "sticks", "", "A `DIR` in which USB sticks are mounted, each in a folder, for the owner to keep backups on.")
	flags.BoolVar(&s.Image, "image", false, "The box runs from the card image, so it offers to be set up until it has an owner.")
	flags.Lookup("image").Hidden, flags.Lookup("sticks").Hidden = true, true
	return flags
}

// fillFromEnvironment gives each flag that the command line left out its MANDLIBOX_* variable, if that is set.
func fillFromEnvironment(flags *pflag.FlagSet) (problems error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "MANDLIBOX_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := strings.TrimSpace(os.Getenv(variable))
		if value == "" || flag.Changed {
			return
		}
		if flag.Value.Type() == "bool" {
			value = cmp.Or(map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[strings.ToLower(value)], value)
		}
		if flag.Value.Set(value) != nil {
			problems = errors.Join(problems, fmt.Errorf("%s cannot be %q; see --%s in mandlibox --help", variable, value, flag.Name))
		}
	})
	return problems
}
