package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

// directory is the path of a data directory.
type directory string

func (d directory) database() string    { return filepath.Join(string(d), "mandlibox.db") }
func (d directory) newDatabase() string { return d.database() + ".new" }

func (d directory) backups() series {
	return series{filepath.Join(string(d), "backups"), "auto-", ".jsonl.gz"}
}

func (d directory) damaged() series {
	return series{filepath.Join(string(d), "kept"), "damaged-", ".db"}
}

func (d directory) replaced() series {
	return series{filepath.Join(string(d), "kept"), "replaced-", ".jsonl.gz"}
}

// beforeUpgrade is a backup of what an older version left, which that version can restore.
func (d directory) beforeUpgrade(format int) string {
	return filepath.Join(string(d), "kept", fmt.Sprintf("format-%d.jsonl.gz", format))
}

// unused reports whether there has never been a database here.
func (d directory) unused() bool {
	_, err := os.Stat(d.database())
	return errors.Is(err, fs.ErrNotExist) && len(d.backups().paths()) == 0 && len(d.damaged().paths()) == 0
}

// probe tries to make a file here.
func (d directory) probe() error {
	if err := os.WriteFile(d.newDatabase(), nil, 0o600); err != nil {
		return err
	}
	return os.Remove(d.newDatabase())
}

func isFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// series is a set of files that are numbered, not dated, because the box's clock may say anything.
type series struct {
	dir, prefix, suffix string
}

func (s series) path(number int) string {
	return filepath.Join(s.dir, fmt.Sprintf("%s%06d%s", s.prefix, number, s.suffix))
}

// numbers lists the files, newest first.
func (s series) numbers() []int {
	entries, _ := os.ReadDir(s.dir) // a folder that cannot be read has no files to offer
	var numbers []int
	for _, entry := range entries {
		number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(entry.Name(), s.prefix), s.suffix))
		if err == nil && filepath.Base(s.path(number)) == entry.Name() {
			numbers = append(numbers, number)
		}
	}
	slices.SortFunc(numbers, func(a, b int) int { return b - a })
	return numbers
}

func (s series) paths() []string {
	var paths []string
	for _, number := range s.numbers() {
		paths = append(paths, s.path(number))
	}
	return paths
}

func (s series) next() string {
	if numbers := s.numbers(); len(numbers) > 0 {
		return s.path(numbers[0] + 1)
	}
	return s.path(1)
}

// write adds a backup and returns its path.
func (s series) write(data snapshot) (string, error) {
	path := s.next()
	return path, writeArchiveFile(path, data, time.Now())
}

// adopt moves a file, if it exists, into the series.
func (s series) adopt(path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := durable.MkdirAll(s.dir); err != nil {
		return err
	}
	return durable.Rename(path, s.next())
}

// prune removes all but the newest files.
func (s series) prune(keep int) (err error) {
	paths := s.paths()
	for _, path := range paths[min(keep, len(paths)):] {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
