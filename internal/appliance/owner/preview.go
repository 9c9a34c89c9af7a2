package owner

import (
	"io"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/store"
)

// Preview says what a backup holds, and all that restoring it would change.
type Preview struct {
	Made time.Time `json:"made"`
	Counts
	// Now is what the box holds instead.
	Now Counts `json:"now"`
	// Name and Language are missing if they would stay as they are.
	Name     *Change `json:"name,omitempty"`
	Language *Change `json:"language,omitempty"`
	// Leaving names the people whom only the box has, and Returning those whom only the backup has.
	Leaving   []string `json:"leaving"`
	Returning []string `json:"returning"`
}

// Counts are the size of a box's data.
type Counts struct {
	Rooms  int `json:"rooms"`
	People int `json:"people"`
	Games  int `json:"games"`
}

// Change is a setting before and after. A language is empty if none was chosen.
type Change struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Preview checks a backup, and changes nothing.
func (o *Owner) Preview(file io.Reader) (Preview, error) {
	backup, err := ReadBackup(file)
	if err != nil {
		return Preview{}, err
	}
	now, err := o.Store.Summary()
	return NewPreview(now, backup, o.FixedName), err
}

// NewPreview compares a box's data with a backup. fixedName is --name, which no restore changes.
func NewPreview(now store.Summary, backup *store.Backup, fixedName string) Preview {
	count := func(s store.Summary) Counts { return Counts{len(s.Rooms), len(s.People), s.Games} }
	return Preview{
		Made:      backup.Made,
		Counts:    count(backup.Summary),
		Now:       count(now),
		Name:      changeOf(boxName(fixedName, now.Settings[nameSetting]), boxName(fixedName, backup.Settings[nameSetting])),
		Language:  changeOf(chosenLanguage(now.Settings[languageSetting]), chosenLanguage(backup.Settings[languageSetting])),
		Leaving:   onlyIn(now.People, backup.People),
		Returning: onlyIn(backup.People, now.People),
	}
}

func changeOf(from, to string) *Change {
	if from == to {
		return nil
	}
	return &Change{from, to}
}

func onlyIn(people, others map[string][]byte) []string {
	names := []string{}
	for _, person := range saved.Missing(saved.Identities(people), saved.Identities(others)) {
		names = append(names, person.Name)
	}
	slices.Sort(names)
	return names
}
