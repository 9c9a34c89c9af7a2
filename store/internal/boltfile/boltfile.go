// Package boltfile reads a bbolt file without trusting it.
//
// bbolt maps its file and follows what it finds there, so damage can make it fault, recurse for
// ever, ask for gigabytes, or hand out a page that is in use. Its own Tx.Check does the same, in a
// goroutine whose faults nobody can catch. This reader checks every offset first. It also reads
// with plain system calls, so going through years of games adds nothing to the resident memory.
package boltfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
)

// PageSize is the only page size that this package reads.
const PageSize = 4096

// The layout of version 2 of bbolt's file, from its internal/common package.
const (
	magic       = 0xED0CDAED
	version     = 2
	headerSize  = 16 // id, flags, count, overflow
	elementSize = 16
	bucketSize  = 16 // root page, sequence
	metaSize    = 56 // up to its checksum

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
	bucketFlag   = 0x01
	longFreelist = 0xFFFF // the real count comes first in the list
)

var order = binary.NativeEndian

// ErrVersion means that the file is sound, but from a bbolt with another layout.
var ErrVersion = errors.New("unknown bbolt file version")

// Snapshot is a file as of one transaction.
type Snapshot struct {
	// LostMeta says that one of the two meta pages is damaged, so a later transaction may have been lost.
	LostMeta bool

	root, freelist, pages, txid uint64
}

// Latest finds the last transaction in a file of the given size.
func Latest(file io.ReaderAt, size int64) (Snapshot, error) {
	first, err0 := readMeta(file, 0)
	second, err1 := readMeta(file, 1)
	if err0 != nil && err1 != nil {
		return Snapshot{}, err0
	}
	latest := first
	if err0 != nil || (err1 == nil && second.txid > first.txid) {
		latest = second
	}
	if latest.pages > uint64(size/PageSize) {
		return Snapshot{}, fmt.Errorf("cut short: %d of %d pages", size/PageSize, latest.pages)
	}
	latest.LostMeta = err0 != nil || err1 != nil
	return latest, nil //nolint:nilerr // one meta page is enough
}

func readMeta(file io.ReaderAt, id int64) (Snapshot, error) {
	page := make([]byte, headerSize+metaSize+8)
	if _, err := file.ReadAt(page, id*PageSize); err != nil {
		return Snapshot{}, fmt.Errorf("meta page %d: %w", id, err)
	}
	meta := page[headerSize:]
	sum := fnv.New64a()
	_, _ = sum.Write(meta[:metaSize])
	switch {
	case order.Uint32(meta) != magic || order.Uint64(meta[metaSize:]) != sum.Sum64():
		return Snapshot{}, fmt.Errorf("meta page %d: wrong checksum", id)
	case order.Uint32(meta[4:]) != version:
		return Snapshot{}, ErrVersion
	case order.Uint32(meta[8:]) != PageSize:
		return Snapshot{}, fmt.Errorf("meta page %d: wrong page size", id)
	}
	return Snapshot{
		root:     order.Uint64(meta[16:]),
		freelist: order.Uint64(meta[32:]),
		pages:    order.Uint64(meta[40:]),
		txid:     order.Uint64(meta[48:]),
	}, nil
}
