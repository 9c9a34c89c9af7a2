package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"strings"
	"unicode/utf8"
)

// format numbers the layout of the database, of backups, and of the blobs inside both.
// Raise it when an older version would misread what this one writes.
const format = 1

// The buckets. Tables stand apart from rosters so that a move rewrites no roster's page.
const (
	metaBucket     = "meta"     // formatKey, tallyKey
	settingsBucket = "settings" // by name
	tablesBucket   = "tables"   // by room code
	rostersBucket  = "rosters"  // by room code
	gamesBucket    = "games"    // by gameKey
	peopleBucket   = "people"   // by id

	formatKey = "format" // must stay as it is in every version: it is how older ones know to stop
	tallyKey  = "tally"
)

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

// checksum covers where a value is as well as what it is. bbolt checks only its meta pages.
func checksum(bucket string, key, value []byte) uint32 {
	sum := crc32.ChecksumIEEE([]byte(bucket))
	sum = crc32.Update(sum, crc32.IEEETable, key)
	return crc32.Update(sum, crc32.IEEETable, value)
}

// seal returns a value as it is stored: behind its checksum.
func seal(bucket string, key, value []byte) []byte {
	sealed := binary.BigEndian.AppendUint32(make([]byte, 0, 4+len(value)), checksum(bucket, key, value))
	return append(sealed, value...)
}

func unseal(bucket string, key, sealed []byte) ([]byte, error) {
	if len(sealed) < 4 || binary.BigEndian.Uint32(sealed) != checksum(bucket, key, sealed[4:]) {
		return nil, fmt.Errorf("%w: wrong checksum in %.20q at %.20q", errDamaged, bucket, key)
	}
	return sealed[4:], nil
}

// tally is the sum of the checksums of all data. It shows up values that are
// missing or out of date, which their own checksums cannot.
type tally uint64

func (t *tally) add(sealed []byte)    { *t += tally(binary.BigEndian.Uint32(sealed)) }
func (t *tally) remove(sealed []byte) { *t -= tally(binary.BigEndian.Uint32(sealed)) }

func sealNumber(key string, n uint64) []byte {
	return seal(metaBucket, []byte(key), binary.BigEndian.AppendUint64(nil, n))
}

func unsealNumber(key string, sealed []byte) (uint64, error) {
	value, err := unseal(metaBucket, []byte(key), sealed)
	if err != nil || len(value) != 8 {
		return 0, fmt.Errorf("%w: its %s is missing or garbled", errDamaged, key)
	}
	return binary.BigEndian.Uint64(value), nil
}
