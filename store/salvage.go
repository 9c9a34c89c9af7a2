package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"log/slog"
	"maps"
	"os"
	"slices"

	"github.com/mandlibox/mandlibox/store/internal/boltfile"
)

// salvage puts together the newest whole copy of every value, from a damaged database and the last good
// backup, and reports whether there was anything. It asks nothing of bbolt's pages: a frame that is newer
// than the backup counts wherever in the file it lies, so a lost value may come back from a free page.
func salvage(dir directory) (data snapshot, anything bool, err error) {
	backup, hasBackup, err := lastGoodBackup(dir)
	if err != nil {
		return snapshot{}, false, err
	}
	found := findFrames(dir.database(), backup.serial)
	if found.serial == 0 && (!hasBackup || backup.format == 1) {
		if data, ok := salvageFormat1(dir.database(), backup); ok {
			return data, true, nil
		}
	}
	if len(found.newest) == 0 {
		return backup, hasBackup, nil
	}
	older, err := upgraded(backup)
	if err != nil {
		return snapshot{}, false, err
	}
	older = older.only(func(bucket string, key []byte) bool {
		_, replaced := found.newest[address(bucket, key)]
		return !replaced && !found.deleted(bucket, key, backup.serial)
	})
	return snapshot{format, found.serial, withRooms(older.then(found.each))}, true, nil
}

// lastGoodBackup returns an empty one if there is none.
func lastGoodBackup(dir directory) (backup snapshot, found bool, err error) {
	for _, path := range dir.backups().paths() {
		if backup, _, err = readArchiveFile(path); err == nil {
			err = backup.each.check()
		}
		if err == nil || errors.Is(err, ErrNewer) {
			return backup, true, err
		}
		slog.Warn("passing over a backup", "file", path, "error", err)
	}
	return snapshot{format: format, each: newContents().each}, false, nil
}

// salvageFormat1 has no frames to look for. It takes the whole values that the tree still leads to.
func salvageFormat1(path string, backup snapshot) (data snapshot, ok bool) {
	file, err := scan(path)
	if err != nil || file.format != 1 {
		return snapshot{}, false
	}
	whole := source(func(visit visit) error {
		if err := file.each(visit); !errors.Is(err, errDamaged) {
			return err
		}
		return nil
	})
	inFile := map[string]bool{}
	_ = whole(func(bucket string, key, _ []byte) error {
		inFile[address(bucket, key)] = true
		return nil
	})
	holes := backup.each.only(func(bucket string, key []byte) bool { return !inFile[address(bucket, key)] })
	return snapshot{format: 1, each: withRooms(holes.then(whole))}, len(inFile) > 0
}

// withRooms adds an empty table for any room of which only games are left, so that they keep their place.
func withRooms(from source) source {
	return func(visit visit) error {
		hasGames, listed := map[string]bool{}, map[string]bool{}
		err := from(func(bucket string, key, value []byte) error {
			switch bucket {
			case gamesBucket:
				code, _ := splitGameKey(key)
				hasGames[code] = true
			case tablesBucket, rostersBucket:
				listed[string(key)] = true
			}
			return visit(bucket, key, value)
		})
		for code := range hasGames {
			if err == nil && !listed[code] {
				err = visit(tablesBucket, []byte(code), []byte{})
			}
		}
		return err
	}
}

func address(bucket string, key []byte) string { return bucket + "/" + string(key) }

// frames says where in a file the newest copy of each value is.
type frames struct {
	path   string
	newest map[string]place // by address
	serial uint64           // the highest in the file
}

type place struct {
	serial   uint64
	at, size int64
}

// deleted reports whether a value of that serial was deleted later.
func (f frames) deleted(bucket string, key []byte, serial uint64) bool {
	return f.newest[address(deletedBucket, deletionKey(bucket, key))].serial > serial
}

// findFrames searches every byte of a file for the frames that were written after a serial.
func findFrames(path string, after uint64) frames {
	found := frames{path: path, newest: map[string]place{}}
	file, err := os.Open(path)
	if err != nil {
		return found
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return found
	}
	text := bufio.NewReaderSize(io.NewSectionReader(patient{file}, 0, info.Size()), maxValue)
	for at := int64(0); ; {
		window, _ := text.Peek(boltfile.PageSize)
		if len(window) < frameHeader {
			return found
		}
		step := bytes.Index(window[markAt:], []byte(frameMark))
		if step < 0 {
			step = len(window) - frameHeader + 1
		} else if step == 0 {
			step = 1
			_, _, size := frameParts(window)
			sealed, _ := text.Peek(int(min(size, maxValue)))
			if f, whole := readFrame(sealed); whole {
				step, found.serial = len(sealed), max(found.serial, f.serial)
				if name := address(f.bucket, f.key); f.serial > max(after, found.newest[name].serial) {
					found.newest[name] = place{f.serial, at, size}
				}
			}
		}
		_, _ = text.Discard(step) // which has just been peeked at
		at += int64(step)
	}
}

// each is a source of the frames that were not deleted later.
func (f frames) each(visit visit) error {
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()
	for _, name := range slices.Sorted(maps.Keys(f.newest)) {
		sealed := make([]byte, f.newest[name].size)
		_, _ = patient{file}.ReadAt(sealed, f.newest[name].at)
		found, whole := readFrame(sealed)
		if whole && slices.Contains(dataBuckets, found.bucket) && !f.deleted(found.bucket, found.key, found.serial) {
			if err := visit(found.bucket, found.key, found.value); err != nil {
				return err
			}
		}
	}
	return nil
}

// patient reads a page that the card cannot give as zeros, and goes on to the next.
type patient struct{ file io.ReaderAt }

func (p patient) ReadAt(into []byte, at int64) (int, error) {
	for rest := into; len(rest) > 0; {
		page := rest[:min(len(rest), boltfile.PageSize-int(at%boltfile.PageSize))]
		n, _ := p.file.ReadAt(page, at)
		clear(page[n:])
		rest, at = rest[len(page):], at+int64(len(page))
	}
	return len(into), nil
}
