// Package format1 reads what the first release saved, when a room was one board and a person
// was one browser in one room. Its types are frozen copies of that release's.
package format1

import "time"

// The values that the upgrade has to recognise.
const (
	homeCode     = "HOME"
	phasePicking = "picking"
)

type bySide[T any] struct {
	Bagh  T `json:"bagh"`
	Bakri T `json:"bakri"`
}

// table is a room, apart from its roster.
type table struct {
	settled
	// MadeFor is the member whose computer game moved here, if that is how the room began.
	MadeFor string `json:"madeFor"`
	Game    struct {
		game
		Result result `json:"result"`
	} `json:"game"`
}

// settled is the part of a table that format 2 left as it was.
type settled struct {
	Code  string `json:"code"`
	Seed  uint64 `json:"seed,string"`
	Draws uint64 `json:"draws"`

	Phase      string   `json:"phase"`
	Host       string   `json:"host"`
	Holder     string   `json:"holder"`
	Challenger string   `json:"challenger"`
	Queue      []string `json:"queue,omitempty"`
	Streak     int      `json:"streak,omitempty"`
	StreakFrom int      `json:"streakFrom,omitempty"`
	Finished   int      `json:"finished"`

	Mode        string `json:"mode"`
	MoveSeconds int    `json:"moveSeconds"`
	Advice      bool   `json:"advice"`
	TVVoice     bool   `json:"tvVoice,omitempty"`

	Evening       int       `json:"evening"`
	EveningPlayed bool      `json:"eveningPlayed,omitempty"`
	ActiveAt      time.Time `json:"activeAt,omitzero"`
	Receipts      []string  `json:"receipts,omitempty"`
}

type game struct {
	ID      string         `json:"id"`
	Players bySide[string] `json:"players"`
	// Level is the computer's, and empty between people.
	Level       string       `json:"level,omitempty"`
	Moves       string       `json:"moves"`
	LastByBox   bool         `json:"lastByBox,omitempty"`
	Timeouts    bySide[int]  `json:"timeouts,omitzero"`
	DrawOffer   string       `json:"drawOffer,omitempty"`
	Refused     bySide[bool] `json:"refused,omitzero"`
	PauseAgreed bool         `json:"pauseAgreed,omitempty"`
}

type ending struct {
	Winner string `json:"winner"`
	Reason string `json:"reason"`
}

type result struct {
	Winner string      `json:"winner"`
	Reason string      `json:"reason"`
	Points bySide[int] `json:"points"`
	Number int         `json:"number"`
	Struck bool        `json:"struck,omitempty"`
}

// record is a finished game, which format 2 left as it was.
type record struct {
	ID       string         `json:"id"`
	Evening  int            `json:"evening"`
	Ended    time.Time      `json:"ended,omitzero"`
	Players  bySide[string] `json:"players"`
	Level    string         `json:"level,omitempty"`
	Moves    string         `json:"moves"`
	Captured int            `json:"captured"`
	Result   result         `json:"result"`
}

// member is one entry of a roster.
type member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Browser is the hash of their cookie. A guest has none, and uses that of the member GuestOf.
	Browser string `json:"browser,omitempty"`
	GuestOf string `json:"guestOf,omitempty"`

	Points        int  `json:"points"`
	EveningPoints int  `json:"eveningPoints"`
	Scored        bool `json:"scored,omitempty"`

	Left bool `json:"left,omitempty"`
	// LeftAs is the name that their browser went by as they left.
	LeftAs           string `json:"leftAs,omitempty"`
	Removed          bool   `json:"removed,omitempty"`
	PlaceWhenRemoved int    `json:"placeWhenRemoved,omitempty"`
	MissedCall       bool   `json:"missedCall,omitempty"`
	Muted            bool   `json:"muted,omitempty"`
	// OwnRoom is where their last computer game was put away.
	OwnRoom string `json:"ownRoom,omitempty"`
}
