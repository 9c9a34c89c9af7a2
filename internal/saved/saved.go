// Package saved holds the values that pass between the running box and its store,
// so that neither imports the other. The blobs are JSON, and opaque to the store.
package saved

// Room is a room as it was last saved.
type Room struct {
	Code   string
	Table  []byte // what changes at every move
	Roster []byte // what changes seldom
	// LastGame is the highest number among its finished games. After damage the table may be behind it.
	LastGame int
}

// Change is what to save of one room, and of people. Saving it twice is the same as saving it once.
type Change struct {
	People map[string][]byte // by id; a nil value deletes the person

	Code   string         // may be empty if only people change
	Table  []byte         // nil leaves it unchanged
	Roster []byte         // nil leaves it unchanged
	Games  map[int][]byte // finished games to add or replace, by number
	Delete bool           // removes the room and its games; its table, roster and games above are then ignored
}
