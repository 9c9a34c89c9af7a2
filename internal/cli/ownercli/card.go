package ownercli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/mandlibox/mandlibox/internal/appliance/card"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
)

// CardFile is where Card writes unless it is given a path.
const CardFile = "mandlibox-card.pdf"

// Card writes the hotspot's card, and prints what it says.
func (s Shell) Card(ctx context.Context, path string) error {
	_, port, err := s.Box.HTTP()
	if err != nil {
		return err
	}
	name, err := owner.BoxName(ctx, s.Box)
	if err != nil {
		return err
	}
	var hotspot wifi.Hotspot
	err = s.inDataDir(func(dir string) (err error) {
		hotspot, err = wifi.ReadHotspot(dir)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return card.ErrNoHotspot
	} else if err != nil {
		return err
	}
	details := card.For(hotspot, name, port)
	pdf, err := details.PDF()
	if err != nil {
		return err
	}
	path = cmp.Or(path, CardFile)
	// Whoever ran this with sudo has to be able to fetch the file.
	if err := os.WriteFile(path, pdf, 0o644); err != nil { //nolint:gosec // it is for pinning up
		return err
	}
	fmt.Fprintf(s.Out, "With no other network, join the Wi-Fi %s (password %s) and open %s\n", details.Network, details.Password, details.URL)
	fmt.Fprintln(s.Out, "The card to print is", path)
	return nil
}
