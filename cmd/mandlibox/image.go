package main

import (
	"github.com/spf13/cobra"

	"github.com/mandlibox/mandlibox/internal/appliance/bootfile"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/splash"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
)

// takeSettingsCommand is the card image's own, which runs it as root before the box starts.
func takeSettingsCommand(s *settings.Box) *cobra.Command {
	return &cobra.Command{
		Use: "take-settings BOOT OUT KEYS", Hidden: true, Args: cobra.ExactArgs(3),
		RunE: func(c *cobra.Command, arguments []string) error {
			dir, err := s.DataDir()
			if err != nil {
				return err
			}
			box := bootfile.Box{Dir: dir, Keys: arguments[2], SetCountry: wifi.SetCountry}
			return box.Take(c.Context(), arguments[0], arguments[1])
		},
	}
}

// splashCommand is the card image's too, which runs it before systemd.
func splashCommand() *cobra.Command {
	return &cobra.Command{
		Use: "splash DEVICE", Hidden: true, Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, arguments []string) error { return splash.Show(arguments[0]) },
	}
}
