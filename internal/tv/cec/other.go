//go:build !linux

package cec

import (
	"context"
	"errors"
	"log/slog"

	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func serve(context.Context, string, <-chan struct{}, chan<- scene.Key, *slog.Logger) error {
	return errors.ErrUnsupported
}

func describe(string) (string, error) { return "", errors.ErrUnsupported }
