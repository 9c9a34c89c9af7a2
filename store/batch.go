package store

import "sync"

// batch is the edits of all who are waiting for the same transaction.
type batch struct {
	edits []edit
	done  chan struct{}
	err   error // set before done is closed
}

// batches holds the batch that can still be joined.
type batches struct {
	mu   sync.Mutex
	open *batch
}

// join adds edits to the open batch. The first to join must shut it and commit it.
func (w *batches) join(edits []edit) (b *batch, first bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if first = w.open == nil; first {
		w.open = &batch{done: make(chan struct{})}
	}
	w.open.edits = append(w.open.edits, edits...)
	return w.open, first
}

func (w *batches) shut() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.open = nil
}
