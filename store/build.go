package store

import (
	"bytes"
	"errors"
	"os"

	bolt "go.etcd.io/bbolt"
)

// buildStep is how many bytes go into one transaction of a new file: bbolt holds each in memory whole.
const buildStep = 1 << 20

// buildDatabase writes a whole new file at path, which must not be the name of the live one:
// a bbolt file whose making is cut short cannot be told from a damaged one.
func buildDatabase(path string, serial uint64, data source) (err error) {
	defer func() {
		if err != nil {
			_ = os.Remove(path)
		}
	}()
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return err
	}
	d, err := openDatabase(path, false)
	if err != nil {
		return err
	}
	d.bolt.NoSync, d.bolt.NoGrowSync = true, true // one sync at the end is enough for a file that has no name yet
	b := builder{database: d, serial: serial}
	if err = data(b.add); err == nil {
		err = b.finish()
	}
	return errors.Join(err, d.bolt.Close())
}

type builder struct {
	*database
	serial uint64
	sum    tally
	step   []edit
	size   int
}

func (b *builder) add(bucket string, key, value []byte) error {
	b.step = append(b.step, edit{bucket: bucket, key: bytes.Clone(key), value: append([]byte{}, value...)})
	if b.size += frameHeader + len(key) + len(value); b.size < buildStep {
		return nil
	}
	return b.transact(true, b.flush)
}

func (b *builder) flush(tx *bolt.Tx) error {
	for _, name := range append([]string{deletedBucket}, dataBuckets...) {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	for _, e := range b.step {
		if err := applyEdit(tx, b.serial, e, &b.sum); err != nil {
			return err
		}
	}
	b.step, b.size = nil, 0
	return nil
}

// finish writes the meta bucket last, so that a file which has one is complete.
func (b *builder) finish() error {
	err := b.transact(true, func(tx *bolt.Tx) error {
		if err := b.flush(tx); err != nil {
			return err
		}
		meta, err := tx.CreateBucket([]byte(metaBucket))
		if err != nil {
			return err
		}
		return errors.Join(putNumber(meta, formatKey, format), putNumber(meta, tallyKey, uint64(b.sum)), putNumber(meta, serialKey, b.serial))
	})
	if err != nil {
		return err
	}
	return b.bolt.Sync()
}
