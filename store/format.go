package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// format numbers the layout of the database, of backups, and of the blobs inside both.
// Raise it when an older version would misread what this one writes.
const format = 2

// The buckets. Tables stand apart from rosters so that a move rewrites no roster's page.
const (
	metaBucket     = "meta"     // formatKey, tallyKey, serialKey
	deletedBucket  = "deleted"  // by deletionKey, with no value
	settingsBucket = "settings" // by name
	tablesBucket   = "tables"   // by room code
	rostersBucket  = "rosters"  // by room code
	gamesBucket    = "games"    // by gameKey
	peopleBucket   = "people"   // by id

	formatKey = "format" // must stay as it is in every version: it is how older ones know to stop
	tallyKey  = "tally"
	serialKey = "serial" // counts the transactions
)

// maxValue is many times the roster of a room that thousands have played in.
const maxValue = 2 << 20

var dataBuckets = []string{gamesBucket, peopleBucket, rostersBucket, settingsBucket, tablesBucket}

// gameKey sorts a room's games together, oldest first.
func gameKey(code string, number int) []byte {
	return binary.BigEndian.AppendUint32(gamePrefix(code), uint32(number))
}

func gamePrefix(code string) []byte { return append([]byte(code), 0) }

func splitGameKey(key []byte) (code string, number int) {
	at := len(key) - 4
	return string(key[:at-1]), int(binary.BigEndian.Uint32(key[at:]))
}

func checkName(name string) error {
	if name == "" || len(name) > 255 || !utf8.ValidString(name) || strings.ContainsRune(name, 0) {
		return fmt.Errorf("%q cannot name a room, a person or a setting", name)
	}
	return nil
}

func checkNumber(number int) error {
	if number < 0 || number >= math.MaxInt32 {
		return fmt.Errorf("%d cannot number a game", number)
	}
	return nil
}

// deletionKey names the record of a deletion, which keeps a recovery from bringing the
// value back from a backup or a free page. Games are deleted only by the roomful.
func deletionKey(bucket string, key []byte) []byte {
	if bucket == gamesBucket {
		code, _, _ := bytes.Cut(key, []byte{0})
		key = code
	}
	return append([]byte(bucket+"/"), key...)
}

func newer(found int) error {
	return fmt.Errorf("%w (format %d; this version reads up to %d)", ErrNewer, found, format)
}
