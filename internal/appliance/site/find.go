package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/mandlibox/mandlibox/lan"
)

// List writes a line of links for each box that answers, on iface if that is not empty.
func List(ctx context.Context, out io.Writer, iface string) error {
	boxes, err := lan.Find(ctx, iface)
	if err != nil {
		return err
	}
	if len(boxes) == 0 {
		return errors.New("no box answered: check that it is switched on, and that this computer is on the same network, " +
			"not on a guest network or a VPN")
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, box := range boxes {
		links := []string{URL(box.Name, box.Port)}
		for _, address := range box.Addresses {
			links = append(links, URL(address.String(), box.Port))
		}
		fmt.Fprintln(table, strings.Join(links, "\t"))
	}
	return table.Flush()
}
