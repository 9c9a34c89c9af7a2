package people

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/board"
	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	maxSettings     = 32
	maxSettingsSize = 2048
	// maxNews is reached only by forfeits, since other news replaces its own kind.
	maxNews = 20
)

// Person is someone whom the box remembers, as they are saved. Rooms name them by ID.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Face int    `json:"face"`
	// Little marks a Chhota khiladi.
	Little bool `json:"little,omitempty"`
	// Was has the other ids that have meant this person. Finished games keep the id that they were played under.
	Was []string `json:"was,omitempty"`
	// Phones act for them, earliest first. A guest has none.
	Phones []Phone `json:"phones,omitempty"`
	// Seen orders people by when they last joined an evening. It is 0 for one who never has.
	Seen int `json:"seen,omitempty"`
	// Played says that they have begun a game or a puzzle, and so are never forgotten unasked.
	Played   bool              `json:"played,omitempty"`
	Settings map[string]string `json:"settings,omitempty"`
	News     []News            `json:"news,omitempty"`
	Kept     []KeptGame        `json:"kept,omitempty"`
	Stars    view.Stars        `json:"stars,omitzero"`
	Puzzles  puzzle.Progress   `json:"puzzles,omitzero"`
	// Serial numbers their news and their phones. Undos counts the claims that they have undone.
	Serial int `json:"serial,omitempty"`
	Undos  int `json:"undos,omitempty"`
}

// News is something that happened to a person.
type News struct {
	Number  int           `json:"number"`
	Code    view.NewsCode `json:"code"`
	Other   string        `json:"other,omitempty"`
	Game    string        `json:"game,omitempty"`
	Outcome view.Outcome  `json:"outcome,omitempty"`
	Reason  view.Reason   `json:"reason,omitempty"`
	Points  int           `json:"points,omitempty"`
}

// KeptGame is an unfinished game that is on no board. Both players of a game between people keep it.
type KeptGame struct {
	Game board.Game `json:"game"`
	// Room is where a game between people must go on, since its points belong there.
	Room    string    `json:"room,omitempty"`
	PutAway time.Time `json:"putAway,omitzero"`
}

// View is the person as others see them. A nil person has no name.
func (p *Person) View() view.Person {
	if p == nil {
		return view.Person{}
	}
	return view.Person{ID: p.ID, Name: p.Name, Face: p.Face, Little: p.Little, Rank: p.Stars.Rank()}
}

func (p *Person) clone() *Person {
	c := *p
	c.Was, c.Phones = slices.Clone(p.Was), slices.Clone(p.Phones)
	c.News, c.Kept, c.Settings = slices.Clone(p.News), slices.Clone(p.Kept), maps.Clone(p.Settings)
	return &c
}

// Looks are a name and a face that someone has chosen. Either may be zero, for no choice.
type Looks struct {
	Name string `json:"name"`
	Face int    `json:"face"`
}

// Clean checks the choice, and gives the name as it is kept. There must be a name unless there is a face.
func (l Looks) Clean() (Looks, error) {
	if l.Face < 0 || l.Face > view.Faces {
		return l, fmt.Errorf(`%w: "face" is from 1 to %d`, refusal.BadRequest, view.Faces)
	}
	var err error
	if l.Name != "" || l.Face == 0 {
		l.Name, err = names.Clean(l.Name)
	}
	return l, err
}

// Wear takes whatever has been chosen of clean looks.
func (p *Person) Wear(l Looks) {
	if l.Name != "" {
		p.Name = l.Name
	}
	if l.Face != 0 {
		p.Face = l.Face
	}
}

// Choose merges settings into the person's own. An empty value deletes one.
func (p *Person) Choose(settings map[string]string) error {
	merged := map[string]string{}
	maps.Copy(merged, p.Settings)
	maps.Copy(merged, settings)
	maps.DeleteFunc(merged, func(_, value string) bool { return value == "" })
	size := 0
	for name, value := range merged {
		size += len(name) + len(value)
	}
	if len(merged) > maxSettings || size > maxSettingsSize {
		return fmt.Errorf("%w: a person has at most %d settings, of %d bytes in all", refusal.TooLarge, maxSettings, maxSettingsSize)
	}
	if p.Settings = merged; len(merged) == 0 {
		p.Settings = nil
	}
	return nil
}

// Tell leaves news for the person. It replaces older news of its kind, except that every forfeit is told.
func (p *Person) Tell(news News) {
	p.News = slices.DeleteFunc(p.News, func(old News) bool { return old.Code == news.Code && old.Code != view.NewsForfeit })
	p.Serial++
	news.Number = p.Serial
	p.News = append(p.News[max(0, len(p.News)-maxNews+1):], news)
}

// Dismiss drops news that has been seen.
func (p *Person) Dismiss(number int) {
	p.News = slices.DeleteFunc(p.News, func(n News) bool { return n.Number == number })
}

// KeptGame finds a game that the person has put away.
func (p *Person) KeptGame(id string) (KeptGame, bool) {
	if i := slices.IndexFunc(p.Kept, func(k KeptGame) bool { return k.Game.ID == id }); i >= 0 {
		return p.Kept[i], true
	}
	return KeptGame{}, false
}
