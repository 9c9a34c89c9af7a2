// Package scene decides what a TV shows. A Director is told what happens and
// when, and answers with a Scene, which the attached screen and the /tv page
// only paint. It does no I/O and reads no clock.
package scene

import (
	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Scene is all that a TV shows at one moment, but for the way in, which depends
// on the address that it came by. Its clocks stand as they did at that moment.
type Scene struct {
	// Exactly one of Lobby, Moment, Poster and Game is set, or else Exhibit or Review is, and that is the picture.
	// The lobby has the large QR code, and the others a small one.
	Lobby  *Lobby  `json:"lobby,omitempty"`
	Moment *Moment `json:"moment,omitempty"`
	Poster *Poster `json:"poster,omitempty"`
	Game   *Game   `json:"game,omitempty"`
	// Exhibit takes the place of the line and the standings in the lobby.
	Exhibit *Exhibit `json:"exhibit,omitempty"`
	// Review takes the place of the line and the standings while the picture is another.
	Review *Review `json:"review,omitempty"`

	Title  Phrase  `json:"title"`
	Detail *Phrase `json:"detail,omitempty"`

	// Small are the side boards on this page. The lobby has none.
	Small     []Small `json:"small,omitempty"`
	SmallPage Page    `json:"smallPage"`

	// Line is the head of the line, and Behind counts the rest.
	Line      []Who     `json:"line,omitempty"`
	Behind    int       `json:"behind,omitempty"`
	Standings Standings `json:"standings"`

	News *Phrase `json:"news,omitempty"`
	// Cheers are oldest first.
	Cheers   []Cheer `json:"cheers,omitempty"`
	Speakers []Who   `json:"speakers,omitempty"`
	// Tags name what is unusual about the room.
	Tags    []Phrase `json:"tags,omitempty"`
	Trouble *Trouble `json:"trouble,omitempty"`

	// Hints are set for a while after a key, and for as long as the remote is Browsing away from the live picture.
	Hints    []Hint `json:"hints,omitempty"`
	Browsing bool   `json:"browsing,omitempty"`
	// Language is the one to paint in. OwnLanguage says that it was chosen at this TV.
	Language    string `json:"language"`
	OwnLanguage bool   `json:"ownLanguage,omitempty"`

	// Cue is the latest sound. It is played when its number changes.
	Cue Cue `json:"cue"`
	// Volume is that of cues, from 0 for silence to view.FullVolume.
	Volume int `json:"volume"`
	// Rest is 0 until nothing has happened for a while, and then counts the
	// steps by which the dimmed picture moves, against burn-in.
	Rest int `json:"rest,omitempty"`
}

// Who is someone as a TV shows them.
type Who struct {
	ID   string `json:"id"`
	Name Phrase `json:"name"`
	// Face is 0 for the computer, and for someone who has left.
	Face     int  `json:"face,omitempty"`
	Away     bool `json:"away,omitempty"`
	Speaking bool `json:"speaking,omitempty"`
	Crowned  bool `json:"crowned,omitempty"`
	// Little marks a Chhota khiladi.
	Little bool `json:"little,omitempty"`
	// Level is the computer's, which has a face of its own. Rank is a person's on the ladder.
	Level string `json:"level,omitempty"`
	Rank  int    `json:"rank,omitempty"`
	// Emblem is the face of a team.
	Emblem Emblem `json:"emblem,omitempty"`
}

// Page says which part of a long list is showing. Number counts from 0.
type Page struct {
	Number int `json:"number"`
	Of     int `json:"of"`
}

// Lobby is the time between games.
type Lobby struct {
	// Holder waits for a challenger.
	Holder *Who    `json:"holder,omitempty"`
	Streak *Phrase `json:"streak,omitempty"`
}

// Moment is the room waiting for one person: to come to the board, or to pick a side.
type Moment struct {
	Who   Who         `json:"who"`
	Clock *view.Clock `json:"clock,omitempty"`
	// Choices are the sides on offer, or the one chosen. A call has none.
	Choices []Choice `json:"choices,omitempty"`
	Warning *Phrase  `json:"warning,omitempty"`
}

// Choice is a side, and what a win with it is worth.
type Choice struct {
	Side  string `json:"side"`
	Worth Phrase `json:"worth"`
}

// Board is a position as it is drawn.
type Board struct {
	// Game is the game's id, so that one game is never animated into another.
	Game     string          `json:"game"`
	Position engine.Position `json:"position"`
	Last     *engine.Move    `json:"last,omitempty"`
	Trapped  []string        `json:"trapped,omitempty"`
	Over     bool            `json:"over,omitempty"`
	// Won is the side that has won, if one has.
	Won *engine.Side `json:"won,omitempty"`
}

// Game is the large board: the main one or, while that is idle, a side board.
type Game struct {
	Board  Board             `json:"board"`
	Seats  view.BySide[Seat] `json:"seats"`
	Clock  *view.Clock       `json:"clock,omitempty"`
	Paused bool              `json:"paused,omitempty"`
	Arrows []Arrow           `json:"arrows,omitempty"`
}

// Seat is one player at the large board.
type Seat struct {
	Who Who `json:"who"`
	// Lit marks the player to move, and the winner.
	Lit bool `json:"lit,omitempty"`
	// A player may have a Badge, such as their streak, where a team has its Members.
	Badge   *Phrase `json:"badge,omitempty"`
	Members []Who   `json:"members,omitempty"`
	Count   Count   `json:"count"`
	// Note is the most pressing thing to say of them.
	Note   *Phrase `json:"note,omitempty"`
	Urgent bool    `json:"urgent,omitempty"`
	Earned int     `json:"earned,omitempty"`
}

// Count is how a side stands: so many pieces, out of Slots if there is a goal.
type Count struct {
	Caption Phrase `json:"caption"`
	// Side is whose pieces are counted.
	Side   string `json:"side"`
	Pieces int    `json:"pieces"`
	Slots  int    `json:"slots,omitempty"`
}

// Arrow is a move that spectators advise. Of the arrows to one point the first
// has a Name, and Others counts the rest of their voices. After a team's move they have Votes instead.
type Arrow struct {
	Move   engine.Move `json:"move"`
	Name   string      `json:"name,omitempty"`
	Others int         `json:"others,omitempty"`
	// Played is the move that won the vote. The board shows it, so it has a label and no arrow.
	Played bool `json:"played,omitempty"`
	Votes  int  `json:"votes,omitempty"`
}

// Small is a side board at thumbnail size.
type Small struct {
	ID    string                 `json:"id"`
	Board Board                  `json:"board"`
	Seats view.BySide[SmallSeat] `json:"seats"`
	// Label lies over a board that is paused or over.
	Label *Phrase `json:"label,omitempty"`
}

// SmallSeat is one player at a small board.
type SmallSeat struct {
	Who    Who  `json:"who"`
	Lit    bool `json:"lit,omitempty"`
	Earned int  `json:"earned,omitempty"`
}

// Review is where a game turned.
type Review struct {
	view.TurningPoint
	Whose     Phrase `json:"whose"`
	Certainty Phrase `json:"certainty"`
}

// Standings are one page of a table: the evening's people, a cup's, or past champions.
type Standings struct {
	Title Phrase `json:"title"`
	Rows  []Row  `json:"rows,omitempty"`
	// Totals says that the running totals stand beside this evening's points.
	Totals bool `json:"totals,omitempty"`
	// Gallery says that nobody has points yet, and that the lobby has room for large faces.
	Gallery bool `json:"gallery,omitempty"`
	Page    Page `json:"page"`
}

// Row is one person's points. A zero is left blank.
type Row struct {
	Who    Who `json:"who"`
	Points int `json:"points"`
	Total  int `json:"total"`
	// Place is in a cup, and Side that of their team.
	Place int     `json:"place,omitempty"`
	Side  string  `json:"side,omitempty"`
	Note  *Phrase `json:"note,omitempty"`
}

// Cheer is a reaction that is still showing, or a right guess.
type Cheer struct {
	Number int `json:"number"`
	view.Reaction
}

// Trouble is something wrong with the box or its network.
type Trouble struct {
	Words Phrase `json:"words"`
	// Grave trouble is shown in red, and the rest as advice.
	Grave bool `json:"grave,omitempty"`
}

// Cue is a sound, numbered from 1.
type Cue struct {
	Number int   `json:"number"`
	Sound  Sound `json:"sound,omitempty"`
}

// Sound is what a cue sounds like.
type Sound string

// The sounds.
const (
	SoundPlace   Sound = "place"
	SoundBleat   Sound = "bleat"
	SoundStep    Sound = "step"
	SoundCapture Sound = "capture"
	SoundTrap    Sound = "trap"
	SoundTick    Sound = "tick"
	SoundCalled  Sound = "called"
	SoundWin     Sound = "win"
	SoundPodium  Sound = "podium"
	SoundDraw    Sound = "draw"
)
