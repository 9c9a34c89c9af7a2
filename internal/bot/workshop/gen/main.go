//go:build linux

// Command gen makes the data that the computer player embeds. Run it from the
// root of the repository; docs/developing.md has the steps.
package main

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"

	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/book"
	"github.com/mandlibox/mandlibox/internal/bot/endgame"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/fit"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/solve"
	"github.com/mandlibox/mandlibox/internal/puzzle/compose"
)

const usage = `usage: gen STEP [SOLUTION]
  table             solve the endgame and write endgame/table.bin
  solve SOLUTION    solve the whole game into a 9 GB file, in as much memory
  check SOLUTION    compare it with positions that were solved independently
  book SOLUTION     write book/book.bin
  weights SOLUTION  fit the evaluation and write eval/weights.bin
  puzzles SOLUTION  compose the puzzles and write ../puzzle/puzzles.txt
  sharp SOLUTION    print placing positions where most moves are mistakes, to tune on
  fresh SOLUTION    write others to testdata/fresh.jsonl.gz, to measure on`

const (
	home = "internal/bot/"

	trainingSamples = 200_000_000
	trainingPasses  = 2
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if _, err := os.Stat(home); err != nil {
		return fmt.Errorf("run this from the root of the repository: %w", err)
	}
	steps := map[string]func(fit.Oracle) error{
		"check": check, "book": writeBook, "weights": writeWeights, "puzzles": writePuzzles, "sharp": printSharp, "fresh": writeFresh,
	}
	switch {
	case len(args) == 1 && args[0] == "table":
		return writeTable()
	case len(args) == 2 && args[0] == "solve":
		return writeSolution(args[1])
	case len(args) != 2 || steps[args[0]] == nil:
		return errors.New(usage)
	}
	solution, err := openSolution(args[1])
	if err != nil {
		return err
	}
	return steps[args[0]](solution.Value)
}

func write(name string, data []byte) error {
	slog.Info("writing", "file", name, "bytes", len(data))
	return os.WriteFile(home+name, data, 0o600)
}

func writeTable() error {
	layers := solve.WholeEndgame()
	file, err := endgame.Pack(func(p board.Position) endgame.Entry { return layers[p.Captured()].Entry(p) })
	if err != nil {
		return err
	}
	return write("endgame/table.bin", file)
}

func writeBook(exact fit.Oracle) error {
	file, err := book.Pack(exact)
	if err != nil {
		return err
	}
	return write("book/book.bin", file)
}

func writePuzzles(exact fit.Oracle) error {
	return write("../puzzle/puzzles.txt", compose.Puzzles(exact))
}

func writeWeights(exact fit.Oracle) error {
	samples := fit.Samples(trainingSamples, exact, rand.New(rand.NewPCG(0, 0)))
	slog.Info("sampled")
	return write("eval/weights.bin", fit.Train(samples, trainingPasses, rand.New(rand.NewPCG(0, 1)), func(pass int, loss float64) {
		slog.Info("fitted", "pass", pass, "loss", loss)
	}))
}
