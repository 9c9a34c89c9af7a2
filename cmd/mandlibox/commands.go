package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/mandlibox/mandlibox/internal/appliance/doctor"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/cli/ownercli"
)

// commandLine is the whole grammar. It is cobra's, with no templates of our own:
// a library that looks methods up by name, as kong and text/template do, stops
// the linker from dropping unused ones, which costs this program megabytes.
func commandLine() *cobra.Command {
	s := &settings.Box{}
	root := command("mandlibox", "A party box for playing Bagh Bakri from phones. With no command, it runs the box.", 0, 0,
		func(ctx context.Context, _ string) error { return serve(ctx, s) })
	root.Version = versionLine()
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	// Double-clicking the program on Windows is a fine way to run the box.
	cobra.MousetrapHelpText = ""
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return fmt.Errorf("%w; see %s --help", err, c.CommandPath()) })
	root.Flags().Bool("version", false, "Say which version this is.")

	var onlyCheck, resetPIN bool
	shell := ownercli.Shell{Box: s, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	find := command("find", "List the boxes on this network.", 0, 0,
		func(ctx context.Context, _ string) error { return site.List(ctx, os.Stdout, s.Interface) })
	examine := command("doctor", "Look for faults, and say what to do about each.", 0, 0,
		func(ctx context.Context, _ string) error { return doctor.Examine(ctx, os.Stdout, s) })
	card := command("card [FILE]", "Make the card to print and tape to the box, by default as "+ownercli.CardFile+".", 0, 1, shell.Card)
	backup := command("backup [FILE]", "Save the rooms, points and games to a new file, a folder, or - for standard output.", 0, 1, shell.Backup)
	restore := command("restore FILE", "Replace the rooms, points and games from a backup; - reads standard input.", 1, 1,
		func(ctx context.Context, file string) error { return shell.Restore(ctx, file, onlyCheck) })
	restore.Flags().BoolVar(&onlyCheck, "check", false, "Only check the file, and say what it holds.")
	pin := command("pin", "Show the PIN for the owner's page.", 0, 0,
		func(ctx context.Context, _ string) error { return shell.PIN(ctx, resetPIN) })
	pin.Flags().BoolVar(&resetPIN, "reset", false, "Make a new PIN, lock out the phones that used the old one, and forget wrong guesses.")

	root.AddCommand(
		withBoxFlags(s, find, "interface"),
		withBoxFlags(s, examine),
		withBoxFlags(s, card, "data", "listen", "name"),
		withBoxFlags(s, backup, "data"),
		withBoxFlags(s, restore, "data"),
		withBoxFlags(s, pin, "data"),
		withBoxFlags(s, takeSettingsCommand(s), "data"),
		splashCommand(),
		engineCommand(),
	)
	return withBoxFlags(s, root)
}

// command makes one that takes between least and most arguments. run is given the first, or "".
func command(use, help string, least, most int, run func(ctx context.Context, argument string) error) *cobra.Command {
	return &cobra.Command{
		Use:   use,
		Short: help,
		Args: func(c *cobra.Command, arguments []string) error {
			switch {
			case len(arguments) < least:
				return fmt.Errorf("an argument is missing: %s", c.UseLine())
			case len(arguments) > most:
				return fmt.Errorf("%q is not understood; see %s --help", arguments[most], c.CommandPath())
			}
			return nil
		},
		RunE: func(c *cobra.Command, arguments []string) error { return run(c.Context(), append(arguments, "")[0]) },
	}
}
