package store

import "errors"

// Errors that callers can act on.
var (
	// ErrLocked means that another process has the data directory open.
	ErrLocked = errors.New("another mandlibox is using it")
	// ErrNewer means that a database or backup needs a later version of the program.
	ErrNewer = errors.New("it was written by a newer version of mandlibox")
	// ErrNoDatabase means that no box has used a directory yet.
	ErrNoDatabase = errors.New("no box has kept its data here")
	// ErrBadBackup means that a file is not a backup, or not a whole one.
	ErrBadBackup = errors.New("not a whole mandlibox backup")

	errDamaged = errors.New("the database is damaged")
	errClosed  = errors.New("the store is closed")
)
