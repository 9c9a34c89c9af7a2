package scene

import "github.com/mandlibox/mandlibox/internal/view"

// Poster is a picture of people, under the scene's title: the teams, a cup's
// table, its champion, or a page of the finale. It has one of Groups, Podium, Awards and Table.
type Poster struct {
	// Emblem stands on each side of the title, unless the Clock takes one.
	Emblem Emblem      `json:"emblem,omitempty"`
	Clock  *view.Clock `json:"clock,omitempty"`

	Groups []Group `json:"groups,omitempty"`
	// Board stands between two Groups.
	Board *Board `json:"board,omitempty"`
	// Podium is from left to right.
	Podium []Step  `json:"podium,omitempty"`
	Awards []Award `json:"awards,omitempty"`
	Table  []Row   `json:"table,omitempty"`

	// Call, which is urgent, and Note stand at the foot.
	Call *Phrase `json:"call,omitempty"`
	Note *Phrase `json:"note,omitempty"`
	Page Page    `json:"page"`
	// Festive posters begin with petals and a fanfare.
	Festive bool `json:"festive,omitempty"`
}

// Emblem names a drawing in internal/assets/art.
type Emblem string

// The emblems.
const (
	EmblemCup     Emblem = "cup"
	EmblemCrown   Emblem = "crown"
	EmblemStar    Emblem = "star"
	EmblemRangoli Emblem = "rangoli"
	EmblemSun     Emblem = "sun"
	EmblemMoon    Emblem = "moon"
)

// Group is people who belong together. One that plays a Side has a heading, with its Team if it is one.
type Group struct {
	Side   string `json:"side,omitempty"`
	Team   *Who   `json:"team,omitempty"`
	People []Who  `json:"people,omitempty"`
	// Prize stands large on each side of them.
	Prize Emblem `json:"prize,omitempty"`
	// Lit marks the winners, or those who begin.
	Lit bool `json:"lit,omitempty"`
}

// Step is a place on the podium, which those with equal points share.
type Step struct {
	Place  int    `json:"place"`
	People []Who  `json:"people"`
	Points Phrase `json:"points"`
}

// Award is something true and kind about one person.
type Award struct {
	Who   Who    `json:"who"`
	Title Phrase `json:"title"`
	Why   Phrase `json:"why"`
}

// The most faces with names that a poster has room for: in all, and on one step of the podium.
const mostFaces, mostOnStep = 40, 6

// poster shows whatever a format or the evening's end has to show between games, and reports whether there is any.
func (t *take) poster() bool {
	switch teams, cup := t.room.Teams, t.room.Cup; {
	case t.inFormat() && !anyonePresent(t.room): // As after a power cut, the way back in matters more.
	case teams != nil:
		t.teamsPoster(teams)
	case t.inFormat():
		t.cupPoster(cup)
	case t.room.Finale != nil && t.room.Holder == "" && t.within(t.finaleAt, finaleStays):
		t.finale(t.room.Finale)
	case cup != nil && cup.Clock != nil:
		t.champion(cup)
	}
	return t.Poster != nil
}

// inFormat reports whether teams or a cup fill the boards, so that the line waits.
func (t *take) inFormat() bool {
	return t.room.Teams != nil || t.room.Cup != nil && t.room.Cup.Stage != view.StageOver
}

// someOf is all of the people or, if there are more than most, those whose turn it is.
func (t *take) someOf(people []Who, most int) []Who { return onPage(people, t.page(len(people), most)) }

func (t *take) each(ids []string) []Who {
	var people []Who
	for _, id := range ids {
		people = append(people, t.who(id))
	}
	return people
}

// countdown shows a format's clock in minutes and seconds.
func (t *take) countdown(code string, clock *view.Clock) *Phrase {
	return sayWith(code, with{"time": {Clock: t.clock(clock, t.roomAt), Minutes: true}})
}
