//go:build linux

package main

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/mandlibox/mandlibox/internal/bot/workshop/fit"
	"github.com/mandlibox/mandlibox/internal/bot/workshop/vectors"
)

func check(exact fit.Oracle) error {
	all, err := vectors.Load(home + "testdata/best-moves.jsonl.gz")
	if err != nil {
		return err
	}
	for _, want := range all {
		if got := answer(exact, want.Position); got.Value != want.Value || !slices.Equal(got.Best, want.Best) {
			return fmt.Errorf("the solution gives %v, not %v", got, want)
		}
	}
	slog.Info("the solution agrees", "positions", len(all))
	return nil
}
