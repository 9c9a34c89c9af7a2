package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/mandlibox/mandlibox/store/internal/boltfile"
)

// errLostMeta is damage that bbolt would pass over without a word, by falling back to the transaction before.
var errLostMeta = errors.New("one of its two meta pages is garbled")

// scanner reads and checks a whole database file, as it was when the scanner was made.
type scanner struct {
	path string
	tree boltfile.Snapshot
	meta map[string][]byte
}

// scan reads only the head of a database. Each use of the snapshot checks all the rest.
func scan(path string) (snapshot, error) {
	s, err := newScanner(path)
	if err != nil {
		return snapshot{}, err
	}
	version, err := unsealNumber(formatKey, s.meta[formatKey])
	switch {
	case err != nil:
		return snapshot{}, err
	case version > format:
		return snapshot{}, newer(int(version))
	case version == 1:
		return snapshot{format: 1, each: s.values(unsealBare)}, nil
	}
	serial, err := unsealNumber(serialKey, s.meta[serialKey])
	return snapshot{format, serial, s.values(unseal)}, err
}

// scanFile is the source for a database that nobody is writing to.
func scanFile(path string) source {
	return func(visit visit) error {
		data, err := scan(path)
		if err != nil {
			return err
		}
		return data.each(visit)
	}
}

func openToScan(path string) (*os.File, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return file, err
}

func newScanner(path string) (*scanner, error) {
	file, err := openToScan(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", path)
	}
	s := &scanner{path: path, meta: map[string][]byte{}}
	if s.tree, err = boltfile.Latest(file, info.Size()); err == nil {
		err = s.tree.Below(file, metaBucket, []byte{0xFF}, func(_ string, key, sealed []byte) error {
			s.meta[string(key)] = slices.Clone(sealed)
			return nil
		})
	}
	if errors.Is(err, boltfile.ErrVersion) {
		return nil, ErrNewer
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return s, nil
}

// values is a source that goes on past a wrong checksum, and fails at its end.
func (s *scanner) values(unseal func(bucket string, key, sealed []byte) ([]byte, error)) source {
	return func(visit visit) error {
		file, err := openToScan(s.path)
		if err != nil {
			return err
		}
		defer file.Close()
		var sum tally
		var garbled, refused error
		walkErr := s.tree.Walk(file, func(bucket string, key, sealed []byte) error {
			if bucket == metaBucket {
				return nil
			}
			if value, err := unseal(bucket, key, sealed); err != nil {
				garbled = err
			} else if sum.add(sealed); slices.Contains(dataBuckets, bucket) {
				refused = visit(bucket, key, value)
			}
			return refused
		})
		want, tallyErr := unsealNumber(tallyKey, s.meta[tallyKey])
		switch {
		case refused != nil || garbled != nil || tallyErr != nil:
			return cmp.Or(refused, garbled, tallyErr)
		case walkErr != nil:
			return fmt.Errorf("%w: %w", errDamaged, walkErr)
		case tally(want) != sum:
			return fmt.Errorf("%w: values are missing", errDamaged)
		case s.tree.LostMeta:
			return fmt.Errorf("%w: %w", errDamaged, errLostMeta)
		}
		return nil
	}
}
