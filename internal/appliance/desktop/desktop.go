// Package desktop is the box on a laptop, started by a double click: its window may be the first
// terminal that its owner has seen, and closes when the program ends.
package desktop

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"

	"github.com/mandlibox/mandlibox/internal/assets"
)

// Window is the terminal that a double click has opened.
type Window struct {
	System string // as in runtime.GOOS
	In     io.Reader
	Out    io.Writer
}

// DoubleClicked reports whether to behave as if so started. Nothing else is passed by one, and macOS does not tell.
func DoubleClicked(system string, arguments []string) bool {
	return (system == "windows" || system == "darwin") && len(arguments) == 0
}

// Welcome says what to do, and opens the TV's page of the box at origin in the browser.
func (w Window) Welcome(ctx context.Context, origin, pin string) {
	page := origin + "/tv"
	for _, words := range everyLanguage() {
		fmt.Fprintf(w.Out, "\n%s\n%s\n%s\n%s\n", words.Say("desktop.firewall."+w.System), words.Say("desktop.tv", "address", page),
			words.Say("desktop.owner", "address", origin+"/owner", "pin", pin), words.Say("desktop.keepOpen"))
	}
	browser := exec.CommandContext(ctx, "open", page)
	if w.System == "windows" {
		browser = exec.CommandContext(ctx, "rundll32", "url.dll,FileProtocolHandler", page)
	}
	_ = browser.Run() // the address has been printed
}

// Hold keeps the window open, and so an error on view, until Enter is pressed.
func (w Window) Hold() {
	for _, words := range everyLanguage() {
		fmt.Fprintln(w.Out, words.Say("desktop.stopped"))
	}
	_, _ = bufio.NewReader(w.In).ReadString('\n')
}

func everyLanguage() []assets.Words {
	all, _ := assets.LoadEveryLanguage("desktop") // embedded, and checked by the tests
	return all
}
