package store

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// visit receives one value of a database or backup. The slices are good only until it returns.
type visit func(bucket string, key, value []byte) error

// A source hands all its values to a visit, and fails if it turns out not to be whole.
type source func(visit) error

// only is the part of a source that keep accepts.
func (from source) only(keep func(bucket string, key []byte) bool) source {
	return func(visit visit) error {
		return from(func(bucket string, key, value []byte) error {
			if !keep(bucket, key) {
				return nil
			}
			return visit(bucket, key, value)
		})
	}
}

// then is a source followed by another.
func (from source) then(next source) source {
	return func(visit visit) error {
		if err := from(visit); err != nil {
			return err
		}
		return next(visit)
	}
}

// check reads a source to its end.
func (from source) check() error { return from(func(string, []byte, []byte) error { return nil }) }

func isGame(bucket string, _ []byte) bool  { return bucket == gamesBucket }
func notGame(bucket string, _ []byte) bool { return bucket != gamesBucket }

// A snapshot is all the data as of one moment. It is read afresh for each use, so that
// years of games are never in memory at once.
type snapshot struct {
	format int
	serial uint64 // of the last transaction that it holds
	each   source
}

// edit is one step of a transaction.
type edit struct {
	bucket string
	key    []byte
	value  []byte // nil deletes
	prefix bool   // deletes every key that begins with key
}

func (e edit) covers(bucket string, key []byte) bool {
	return e.bucket == bucket && (bytes.Equal(key, e.key) || e.prefix && bytes.HasPrefix(key, e.key))
}

// edited is a source as it would be after the edits.
func edited(from source, edits []edit) source {
	written := newContents()
	for _, e := range edits {
		written.apply(e)
	}
	return from.only(func(bucket string, key []byte) bool {
		return !slices.ContainsFunc(edits, func(e edit) bool { return e.covers(bucket, key) })
	}).then(written.each)
}

func editsFor(changes []saved.Change) ([]edit, error) {
	var edits []edit
	put := func(bucket string, key, value []byte) {
		if value != nil {
			edits = append(edits, edit{bucket: bucket, key: key, value: bytes.Clone(value)})
		}
	}
	for _, change := range changes {
		for _, id := range slices.Sorted(maps.Keys(change.People)) {
			if err := checkName(id); err != nil {
				return nil, err
			}
			edits = append(edits, edit{bucket: peopleBucket, key: []byte(id), value: bytes.Clone(change.People[id])})
		}
		if change.Code == "" && change.Table == nil && change.Roster == nil && len(change.Games) == 0 && !change.Delete {
			continue
		}
		if err := checkName(change.Code); err != nil {
			return nil, err
		}
		code := []byte(change.Code)
		if change.Delete {
			edits = append(edits,
				edit{bucket: tablesBucket, key: code},
				edit{bucket: rostersBucket, key: code},
				edit{bucket: gamesBucket, key: gamePrefix(change.Code), prefix: true})
			continue
		}
		put(tablesBucket, code, change.Table)
		put(rostersBucket, code, change.Roster)
		for _, number := range slices.Sorted(maps.Keys(change.Games)) {
			if err := checkNumber(number); err != nil {
				return nil, err
			}
			put(gamesBucket, gameKey(change.Code, number), change.Games[number])
		}
	}
	return edits, nil
}

// contents is data held in memory, by bucket and key.
type contents map[string]map[string][]byte

func newContents() contents {
	c := contents{}
	for _, bucket := range dataBuckets {
		c[bucket] = map[string][]byte{}
	}
	return c
}

// add is a visit that keeps what it is shown.
func (c contents) add(bucket string, key, value []byte) error {
	c[bucket][string(key)] = append([]byte{}, value...)
	return nil
}

// each is a source, in the database's own order.
func (c contents) each(visit visit) error {
	for _, bucket := range dataBuckets {
		for _, key := range slices.Sorted(maps.Keys(c[bucket])) {
			if err := visit(bucket, []byte(key), c[bucket][key]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c contents) apply(e edit) {
	switch {
	case e.prefix:
		maps.DeleteFunc(c[e.bucket], func(key string, _ []byte) bool { return strings.HasPrefix(key, string(e.key)) })
	case e.value == nil:
		delete(c[e.bucket], string(e.key))
	default:
		c[e.bucket][string(e.key)] = e.value
	}
}

func (c contents) people() map[string][]byte {
	people := map[string][]byte{}
	for id, blob := range c[peopleBucket] {
		people[id] = bytes.Clone(blob)
	}
	return people
}

func (c contents) rooms() []saved.Room {
	codes := slices.AppendSeq(slices.Collect(maps.Keys(c[tablesBucket])), maps.Keys(c[rostersBucket]))
	slices.Sort(codes)
	var rooms []saved.Room
	for _, code := range slices.Compact(codes) {
		rooms = append(rooms, saved.Room{
			Code:   code,
			Table:  bytes.Clone(c[tablesBucket][code]),
			Roster: bytes.Clone(c[rostersBucket][code]),
		})
	}
	return rooms
}

type game struct {
	number int
	blob   []byte
}

// games returns a room's games with numbers below before, newest first.
func (c contents) games(code string, before int) []game {
	var games []game
	for key, blob := range c[gamesBucket] {
		if room, number := splitGameKey([]byte(key)); room == code && number < before {
			games = append(games, game{number, bytes.Clone(blob)})
		}
	}
	slices.SortFunc(games, func(a, b game) int { return b.number - a.number })
	return games
}
