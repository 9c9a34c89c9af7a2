package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mandlibox/mandlibox/internal/cli/enginecli"
)

func engineCommand() *cobra.Command {
	var thinkFor time.Duration
	best := command("best", "Read one position a line, and answer each with the Ustaad's move.", 0, 0,
		func(ctx context.Context, _ string) error {
			return interruptible(ctx, func(s enginecli.Streams) error { return s.Best(thinkFor) })
		})
	flags := new(pflag.FlagSet)
	flags.DurationVar(&thinkFor, "time", 200*time.Millisecond, "The longest to think about one position.")
	best.Flags().AddFlagSet(flags)
	best.PreRunE = func(*cobra.Command, []string) error { return fillFromEnvironment(flags) }

	engine := command("engine COMMAND", "Ask the rules or the computer player, with no box running.", 0, 0,
		func(context.Context, string) error {
			return errors.New("engine needs one of moves, perft, best and replay; see mandlibox engine --help")
		})
	engine.AddCommand(best,
		command("moves", "Read one position a line, and answer each with its legal moves.", 0, 0,
			func(ctx context.Context, _ string) error { return interruptible(ctx, enginecli.Streams.Moves) }),
		command("perft DEPTH", "Read one position a line, and answer each with the leaves of its move tree.", 1, 1,
			func(ctx context.Context, text string) error {
				depth, err := strconv.Atoi(text)
				if err != nil {
					return fmt.Errorf("the depth is a number of moves, not %q", text)
				}
				return interruptible(ctx, func(s enginecli.Streams) error { return s.Perft(depth) })
			}),
		command("replay FILE", "Play through a saved game, and print its last position and its result; - reads standard input.", 1, 1,
			func(ctx context.Context, file string) error {
				return interruptible(ctx, func(s enginecli.Streams) error { return s.Replay(file) })
			}),
	)
	return engine
}

// interruptible lets an interrupt end the program while a command is still reading or counting.
func interruptible(ctx context.Context, command func(enginecli.Streams) error) error {
	done := make(chan error, 1)
	go func() { done <- command(enginecli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}
