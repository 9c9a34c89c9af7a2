package main

import (
	"context"
	"os"
	"runtime"

	"github.com/mandlibox/mandlibox/internal/appliance/desktop"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/site"
)

func doubleClicked() (desktop.Window, bool) {
	return desktop.Window{System: runtime.GOOS, In: os.Stdin, Out: os.Stdout}, desktop.DoubleClicked(runtime.GOOS, os.Args[1:])
}

func (w *wiring) wireDesktop() {
	if window, has := doubleClicked(); has {
		pin, _ := owner.PIN(w.dir) // wireOwner has said so if there is none
		w.background(func(ctx context.Context) { window.Welcome(ctx, site.URL("localhost", w.http.Port()), pin) })
	}
}
