//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/board"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/fit"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/vectors"
)

// printSharp prints positions to tune on.
func printSharp(exact fit.Oracle) error { return drawSharp(os.Stdout, 30_000, 7, exact) }

// writeFresh writes positions that are only ever measured.
func writeFresh(exact fit.Oracle) error {
	var file bytes.Buffer
	text := gzip.NewWriter(&file)
	if err := errors.Join(drawSharp(text, 10_000, 8, exact), text.Close()); err != nil {
		return err
	}
	return write("testdata/fresh.jsonl.gz", file.Bytes())
}

// drawSharp writes placing positions in which at least half of the moves are mistakes.
func drawSharp(to io.Writer, count int, seed uint64, exact fit.Oracle) error {
	random, out := rand.New(rand.NewPCG(seed, 1)), json.NewEncoder(to)
	seen := map[board.Position]bool{}
	for p := range fit.Positions(exact, random) {
		if len(seen) >= count {
			break
		}
		if seen[p] || random.IntN(20) > 0 { // few from any one game
			continue
		}
		position, err := p.Checked()
		if err != nil {
			return err
		}
		if sharp := answer(exact, position); 2*len(sharp.Best) <= len(position.Moves()) {
			seen[p] = true
			if err := out.Encode(sharp); err != nil {
				return err
			}
		}
	}
	return nil
}

func answer(exact fit.Oracle, p engine.Position) vectors.Sharp {
	value := exact(board.From(p))
	sharp := vectors.Sharp{Position: p, Value: value.String()}
	for _, move := range p.Moves() {
		if exact(board.From(p.After(move))) == value {
			sharp.Best = append(sharp.Best, move)
		}
	}
	return sharp
}
