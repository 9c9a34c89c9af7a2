package stick

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const (
	// folder is all that the box touches on a stick. A stick without one is somebody else's.
	folder = "mandlibox-backups"
	// newest is how many of a card's latest copies are kept.
	newest = 5
)

// copyFile is one backup on a stick. Copies are numbered, because a Pi may not know the date,
// and each card has its own series, so that a new card never deletes what an old one left.
type copyFile struct {
	path   string
	series string
	number int
	size   int64
}

func copyName(number int, series string) string {
	return fmt.Sprintf("mandlibox-%06d-%s.jsonl.gz", number, series)
}

// copiesIn lists a folder's backups, the latest first.
func copiesIn(dir string) []copyFile {
	pattern := regexp.MustCompile(`^mandlibox-(\d{6,9})-([a-z0-9]+)\.jsonl\.gz$`)
	entries, _ := os.ReadDir(dir) // the stick may have gone
	var copies []copyFile
	for _, entry := range entries {
		match := pattern.FindStringSubmatch(entry.Name())
		if info, err := entry.Info(); match != nil && err == nil && info.Mode().IsRegular() {
			number, _ := strconv.Atoi(match[1])
			copies = append(copies, copyFile{filepath.Join(dir, entry.Name()), match[2], number, info.Size()})
		}
	}
	slices.SortFunc(copies, func(a, b copyFile) int { return b.number - a.number })
	return copies
}

func ofSeries(copies []copyFile, series string) []copyFile {
	return slices.DeleteFunc(slices.Clone(copies), func(c copyFile) bool { return c.series != series })
}

// largest is the latest of the largest. It is kept too: a card that has lost its points goes on making
// copies, which would soon push out all those that had them.
func largest(copies []copyFile) copyFile {
	return slices.MaxFunc(copies, func(a, b copyFile) int { return cmp.Or(cmp.Compare(a.size, b.size), a.number-b.number) })
}

func prune(series []copyFile) {
	for _, old := range series[min(newest, len(series)):] {
		if old != largest(series) {
			_ = os.Remove(old.path) // one that stays does no harm
		}
	}
}

// Offer calls check with the name and content of the backups worth restoring, the latest first:
// for each card the latest that check accepts, and an older one if that is far larger.
func (k *Keeper) Offer(check func(name string, backup io.Reader) bool) {
	k.writing.Lock()
	defer k.writing.Unlock()
	accepted := func(c copyFile) bool {
		file, err := os.Open(c.path)
		if err != nil {
			return false
		}
		defer file.Close()
		return check(filepath.Base(c.path), file)
	}
	copies := k.copies()
	seen := map[string]bool{}
	for _, first := range copies {
		if seen[first.series] {
			continue
		}
		seen[first.series] = true
		series := ofSeries(copies, first.series)
		if i := slices.IndexFunc(series, accepted); i >= 0 {
			if big := largest(series[i:]); big.size > series[i].size*5/4 {
				accepted(big)
			}
		}
	}
}

// Open opens a backup that Offer has named.
func (k *Keeper) Open(name string) (*os.File, error) {
	for _, c := range k.copies() {
		if filepath.Base(c.path) == name {
			return os.Open(c.path)
		}
	}
	return nil, ErrMissing
}

func (k *Keeper) copies() (all []copyFile) {
	for _, stick := range k.sticks() {
		all = append(all, copiesIn(filepath.Join(stick, folder))...)
	}
	return all
}
