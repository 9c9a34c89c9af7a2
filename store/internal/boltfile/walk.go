package boltfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Visit receives one value. The slices are good only until it returns.
type Visit func(bucket string, key, value []byte) error

// Walk visits the values of every top-level bucket in order, and returns nil only if the
// tree is well formed and each page is either in it, once, or on the free list.
func (s Snapshot) Walk(file io.ReaderAt, visit Visit) error {
	w := s.walker(file)
	if err := w.buckets(func(name string, header []byte) error { return w.bucket(name, header, visit) }); err != nil {
		return err
	}
	if err := w.claimFreePages(); err != nil {
		return err
	}
	if id := slices.Index(w.claimed, false); id >= 0 {
		return fmt.Errorf("page %d is neither used nor free", id)
	}
	return nil
}

// Below visits the values of one top-level bucket whose keys are below a limit, last
// first, until visit returns an error. It reads only the pages that lead to them.
func (s Snapshot) Below(file io.ReaderAt, bucket string, limit []byte, visit Visit) error {
	w := s.walker(file)
	return w.buckets(func(name string, header []byte) error {
		if name != bucket {
			return nil
		}
		w.below = limit
		defer func() { w.below = nil }()
		return w.bucket(name, header, visit)
	})
}

func (s Snapshot) walker(file io.ReaderAt) *walker {
	return &walker{Snapshot: s, file: file, claimed: make([]bool, s.pages)}
}

func (w *walker) buckets(visit func(name string, header []byte) error) error {
	if err := errors.Join(w.claim(0), w.claim(1)); err != nil {
		return err
	}
	return w.tree(w.root, nil, w.inOrder(func(flags uint32, name, bucket []byte) error {
		if flags != bucketFlag || len(bucket) < bucketSize {
			return errors.New("a value where a bucket should be")
		}
		return visit(string(name), bucket)
	}))
}

type walker struct {
	Snapshot
	file    io.ReaderAt
	claimed []bool
	below   []byte   // if set, the walk goes backward from this key
	spare   [][]byte // page buffers to use again
}

type visitElement func(flags uint32, key, value []byte) error

func (w *walker) inOrder(visit visitElement) visitElement {
	var last []byte
	return func(flags uint32, key, value []byte) error {
		if step := bytes.Compare(key, last); last != nil && (step == 0 || step < 0 == (w.below == nil)) {
			return errors.New("keys out of order")
		}
		last = append(last[:0], key...)
		return visit(flags, key, value)
	}
}

func (w *walker) bucket(name string, header []byte, visit Visit) error {
	each := w.inOrder(func(flags uint32, key, value []byte) error {
		if flags != 0 {
			return errors.New("a bucket where a value should be")
		}
		return visit(name, key, value)
	})
	if root := order.Uint64(header); root != 0 {
		return w.tree(root, nil, each)
	}
	// A small bucket has its one leaf inline.
	inline := header[bucketSize:]
	if len(inline) < headerSize || order.Uint64(inline) != 0 || order.Uint16(inline[8:]) != leafPage {
		return fmt.Errorf("bucket %q is malformed", name)
	}
	return w.node(inline, nil, each)
}

// tree walks the page id and all below it. first is the key under which its parent lists it.
func (w *walker) tree(id uint64, first []byte, visit visitElement) error {
	page, err := w.read(id)
	if err != nil {
		return err
	}
	err = w.node(page, first, visit)
	w.spare = append(w.spare, page)
	return err
}

func (w *walker) node(page, first []byte, visit visitElement) error {
	kind, count := order.Uint16(page[8:]), int(order.Uint16(page[10:]))
	malformed := func() error { return fmt.Errorf("page %d is malformed", order.Uint64(page)) }
	if (kind != leafPage && kind != branchPage) || headerSize+count*elementSize > len(page) {
		return malformed()
	}
	for n := range count {
		i := n
		if w.below != nil {
			i = count - 1 - n
		}
		element := page[headerSize+i*elementSize:]
		field := func(n int) uint64 { return uint64(order.Uint32(element[4*n:])) }
		start, keySize, valueSize := field(0), field(1), uint64(0)
		if kind == leafPage {
			start, keySize, valueSize = field(1), field(2), field(3)
		}
		if start+keySize+valueSize > uint64(len(element)) {
			return malformed()
		}
		key, value := element[start:][:keySize], element[start+keySize:][:valueSize]
		var err error
		switch {
		case i == 0 && first != nil && !bytes.Equal(key, first):
			return malformed()
		case w.below != nil && bytes.Compare(key, w.below) >= 0:
		case kind == leafPage:
			err = visit(order.Uint32(element), key, value)
		default:
			err = w.tree(order.Uint64(element[8:]), key, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) claimFreePages() error {
	page, err := w.read(w.freelist)
	if err != nil {
		return err
	}
	ids, count := page[headerSize:], uint64(order.Uint16(page[10:]))
	if count == longFreelist {
		ids, count = ids[8:], order.Uint64(ids)
	}
	if order.Uint16(page[8:]) != freelistPage || count > uint64(len(ids)/8) {
		return errors.New("the free list is malformed")
	}
	for i := range count {
		if err := w.claim(order.Uint64(ids[8*i:])); err != nil {
			return fmt.Errorf("free list: %w", err)
		}
	}
	return nil
}

// read claims a page and the pages that it overflows into, and returns them as one.
func (w *walker) read(id uint64) ([]byte, error) {
	var page []byte
	if last := len(w.spare) - 1; last >= 0 {
		page, w.spare = w.spare[last][:0], w.spare[:last]
	}
	for next, last := id, id; next <= last; next++ {
		if err := w.claim(next); err != nil {
			return nil, err
		}
		page = slices.Grow(page, PageSize)[:len(page)+PageSize]
		if _, err := w.file.ReadAt(page[len(page)-PageSize:], int64(next)*PageSize); err != nil {
			return nil, fmt.Errorf("page %d: %w", next, err)
		}
		if order.Uint64(page) != id {
			return nil, fmt.Errorf("page %d holds something else", id)
		}
		last = id + uint64(order.Uint32(page[12:]))
	}
	return page, nil
}

func (w *walker) claim(id uint64) error {
	if id >= w.pages || w.claimed[id] {
		return fmt.Errorf("page %d is out of range or used twice", id)
	}
	w.claimed[id] = true
	return nil
}
