package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/mandlibox/mandlibox/store/internal/boltfile"
)

// database is an open bbolt file whose methods return errDamaged where bbolt would crash.
type database struct {
	bolt *bolt.DB
	file *os.File // bolt opens and closes it
}

func openDatabase(path string, readOnly bool) (*database, error) {
	d := &database{}
	options := &bolt.Options{
		ReadOnly:     readOnly,
		PageSize:     boltfile.PageSize, // a Pi 5's own 16 KiB pages would write four times as much
		Timeout:      time.Second,       // the directory's lock comes first, so this waits only for other programs
		NoStatistics: true,
		// Without O_CREATE, a file that has gone is an error and not a new, empty database.
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			d.file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
			return d.file, err
		},
	}
	if runtime.GOOS != "windows" { // where the file would grow to match
		// A write that outgrows the mapping waits for readers, and so for a backup.
		options.InitialMmapSize = 64 << 20
	}
	err := guarded(func() (err error) {
		d.bolt, err = bolt.Open(path, 0o600, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	d.bolt.AllocSize = 256 << 10 // the default grows the file by 16 MiB
	return d, nil
}

// guarded turns a panic, or a fault in mapped memory, into errDamaged.
func guarded(f func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	return f()
}

// abandon closes a database that may have panicked with one of its locks held.
func (d *database) abandon() {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		_ = guarded(d.bolt.Close)
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}

// transact differs from bolt's Update and View in never reading the file to roll back after a panic.
func (d *database) transact(writable bool, f func(*bolt.Tx) error) error {
	return guarded(func() error {
		tx, err := d.bolt.Begin(writable)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }()
		if err := f(tx); err != nil || !writable {
			return err
		}
		return tx.Commit()
	})
}

// pin keeps the pages of the latest transaction from being reused until release is called.
func (d *database) pin() (release func(), err error) {
	err = guarded(func() error {
		tx, err := d.bolt.Begin(false)
		release = func() { _ = tx.Rollback() }
		return err
	})
	return release, err
}

func (d *database) apply(serial uint64, edits []edit) error {
	return d.transact(true, func(tx *bolt.Tx) error {
		meta := tx.Bucket([]byte(metaBucket))
		stored, err := unsealNumber(tallyKey, meta.Get([]byte(tallyKey)))
		if err != nil {
			return err
		}
		sum := tally(stored)
		for _, e := range edits {
			if err := applyEdit(tx, serial, e, &sum); err != nil {
				return fmt.Errorf("%w: %w", errDamaged, err) // edits are checked, and nothing is written yet
			}
		}
		// The meta bucket lives in the root page, which every transaction rewrites anyway.
		return errors.Join(putNumber(meta, tallyKey, uint64(sum)), putNumber(meta, serialKey, serial))
	})
}

func putNumber(meta *bolt.Bucket, key string, n uint64) error {
	return meta.Put([]byte(key), sealNumber(key, n))
}

func applyEdit(tx *bolt.Tx, serial uint64, e edit, sum *tally) error {
	bucket := tx.Bucket([]byte(e.bucket))
	if e.bucket == gamesBucket {
		bucket.FillPercent = 1 // games are appended, so room left in a page would stay empty
	}
	keys := [][]byte{e.key}
	if e.prefix {
		keys = nil
		cursor := bucket.Cursor()
		for key, _ := cursor.Seek(e.key); bytes.HasPrefix(key, e.key); key, _ = cursor.Next() {
			keys = append(keys, key)
		}
	}
	existed := false
	for _, key := range keys {
		old := bucket.Get(key)
		if old == nil {
			continue
		}
		if _, err := unseal(e.bucket, key, old); err != nil {
			return err
		}
		sum.remove(old)
		if existed = true; e.value == nil {
			if err := bucket.Delete(key); err != nil {
				return err
			}
		}
	}
	switch {
	case e.value != nil:
		sealed := frame{serial, e.bucket, e.key, e.value}.seal()
		sum.add(sealed)
		return bucket.Put(bytes.Clone(e.key), sealed)
	case existed:
		return applyEdit(tx, serial, edit{bucket: deletedBucket, key: deletionKey(e.bucket, e.key), value: []byte{}}, sum)
	}
	return nil
}

// games returns at most limit of a room's games with numbers below before, newest first. It goes
// round bbolt, whose mapping would keep in resident memory every page that a count of the tables had read.
func (d *database) games(code string, before, limit int) (games []game, err error) {
	info, err := d.file.Stat()
	if err != nil {
		return nil, err
	}
	enough := errors.New("enough")
	tree, err := boltfile.Latest(d.file, info.Size())
	if err == nil && tree.LostMeta {
		err = errLostMeta
	} else if err == nil {
		err = tree.Below(d.file, gamesBucket, gameKey(code, before), func(_ string, key, sealed []byte) error {
			// The checksum comes first: a garbled key must not pass for another room's.
			blob, err := unseal(gamesBucket, key, sealed)
			if err != nil {
				return err
			}
			room, number := splitGameKey(key)
			if room != code || len(games) == limit {
				return enough
			}
			games = append(games, game{number, bytes.Clone(blob)})
			return nil
		})
	}
	if err != nil && !errors.Is(err, enough) {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return games, nil
}
