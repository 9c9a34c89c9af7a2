// Command mandlibox is a party box for the home network: a family plays Bagh
// Bakri on it from their phones' browsers. With no arguments it runs the box.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
)

// version is set by scripts/release.
var version string

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "mandlibox:", err)
		if window, has := doubleClicked(); has {
			window.Hold()
		}
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second interrupt ends the program at once.
	context.AfterFunc(ctx, stop)
	return commandLine().ExecuteContext(ctx)
}

func versionLine() string {
	number := version
	if build, ok := debug.ReadBuildInfo(); ok && number == "" {
		number = build.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", number, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
