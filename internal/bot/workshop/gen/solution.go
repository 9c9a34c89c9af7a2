//go:build linux

package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/mandlibox/mandlibox/internal/bot/workshop/solve"
)

func openSolution(path string) (*solve.Placing, error) {
	file, err := os.Open(path) //nolint:gosec // The developer names the file.
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() != int64(solve.PlacingWords())*8 {
		return nil, fmt.Errorf("%s is not a whole solution: run solve again", path)
	}
	data, err := unix.Mmap(int(file.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return nil, err
	}
	return solve.OpenPlacing(words(data)), nil
}

func writeSolution(path string) error {
	file, err := os.Create(path) //nolint:gosec // The developer names the file.
	if err != nil {
		return err // before minutes of work, not after
	}
	defer file.Close()
	data, err := unix.Mmap(-1, 0, solve.PlacingWords()*8, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return fmt.Errorf("reserving 9 GB of memory: %w", err)
	}
	_ = unix.Madvise(data, unix.MADV_HUGEPAGE) // only faster
	solve.OpenPlacing(words(data)).Solve(solve.WholeEndgame(), func(inHand int) { slog.Info("solving", "in hand", inHand) })
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func words(data []byte) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&data[0])), len(data)/8) //nolint:gosec // Too large to copy.
}
