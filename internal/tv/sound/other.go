//go:build !linux

package sound

import (
	"context"
	"errors"
	"log/slog"
)

func stream(context.Context, string, <-chan cue, *slog.Logger) error {
	return errors.New("only Linux has ALSA; the /tv page plays the sounds")
}
