package store

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/saved/format1"
)

// upgraded is a snapshot's data in the present format.
func upgraded(old snapshot) (source, error) {
	if old.format == format {
		return old.each, nil
	}
	upgrade, rest := format1.NewUpgrade(), newContents()
	err := old.each(func(bucket string, key, value []byte) error {
		if bucket != gamesBucket {
			return rest.add(bucket, key, value)
		}
		code, number := splitGameKey(key)
		upgrade.See(code, number, value)
		return nil
	})
	if err != nil {
		return nil, err
	}
	changes, err := upgrade.Convert(rest.rooms())
	if err != nil {
		return nil, err
	}
	edits, err := editsFor(changes)
	if err != nil {
		return nil, err
	}
	clear(rest[tablesBucket])
	clear(rest[rostersBucket])
	for _, e := range edits {
		rest.apply(e)
	}
	games := source(func(visit visit) error {
		return old.each.only(isGame)(func(bucket string, key, value []byte) error {
			code, number := splitGameKey(key)
			code, number, value = upgrade.Game(code, number, value)
			return visit(bucket, gameKey(code, number), value)
		})
	})
	return games.then(rest.each), nil
}

// upgrade is upgraded for what is about to become the database. The old data is kept first, as it was.
func (s *Store) upgrade(old snapshot) (source, error) {
	if old.format < format {
		s.keepOld = append(s.keepOld, func() error { return writeArchiveFile(s.dir.beforeUpgrade(old.format), old, time.Now()) })
	}
	return upgraded(old)
}
