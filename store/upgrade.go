package store

import "time"

// upgraded is a snapshot's data in the present format.
func upgraded(old snapshot) (source, error) {
	return old.each, nil
}

// upgrade is upgraded for what is about to become the database. The old data is kept first, as it was.
func (s *Store) upgrade(old snapshot) (source, error) {
	if old.format < format {
		s.keepOld = append(s.keepOld, func() error { return writeArchiveFile(s.dir.beforeUpgrade(old.format), old, time.Now()) })
	}
	return upgraded(old)
}
