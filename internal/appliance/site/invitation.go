package site

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
)

// Invitation tells the terminal how to join, at the start and whenever that changes.
type Invitation struct {
	out          io.Writer
	iface        string
	code, colour bool
	shown        *view.Site
}

// NewInvitation prints to out. iface is --interface, for saying why there is no network.
func NewInvitation(out *os.File, iface string) *Invitation {
	info, err := out.Stat()
	terminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	return &Invitation{
		out:   out,
		iface: iface,
		code:  terminal || os.Getenv("JOURNAL_STREAM") == "", // In the system's log it would be noise.
		// Windows' older consoles print the escape codes.
		colour: terminal && os.Getenv("NO_COLOR") == "" && runtime.GOOS != "windows",
	}
}

// Show prints what has changed since it was last called.
func (i *Invitation) Show(site *view.Site) {
	before := i.shown
	i.shown = site
	if before == nil || before.URL != site.URL {
		i.showAddress(site.URL)
	}
	if site.LocalURL != "" && (before == nil || before.URL != site.URL || before.LocalURL != site.LocalURL) {
		fmt.Fprintf(i.out, "The box also answers to %s/\n", site.LocalURL)
	}
}

func (i *Invitation) showAddress(url string) {
	if url == "" {
		why := "the address given by --listen is gone"
		if _, fault := lan.CheckAddress(i.iface); fault != nil {
			why = fault.Error()
		}
		fmt.Fprintf(i.out, "Waiting for a network. Just now %s.\n", why)
		return
	}
	// Only a link of thousands of letters has no code, and it is still printed.
	if code, err := qr.Terminal(url+"/", i.colour); err == nil && i.code {
		fmt.Fprint(i.out, code)
	}
	fmt.Fprintf(i.out, "To play, open %s/\n", url)
}
