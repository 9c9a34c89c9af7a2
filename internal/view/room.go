// Package view holds the plain values that pages and the attached screen draw.
// Their JSON is the protocol: fields may be added, never renamed or removed.
// A view is shared between goroutines, so nobody changes one once it is made.
package view

// Room is everything that every viewer of a room sees.
type Room struct {
	// Boot changes whenever the box starts. Versions compare only within one
	// Boot and Code.
	Boot    string `json:"boot"`
	Version uint64 `json:"version"`
	Code    string `json:"code"`
	Home    bool   `json:"home"`
	// Saved is false while this state is held in memory alone.
	Saved bool `json:"saved"`
	// OnTV says that the host has put this room on the TV.
	OnTV bool `json:"onTv"`
	TV   TV   `json:"tv"`

	// Phase, the seats, Clock and Game describe the main board.
	Phase Phase `json:"phase"`
	// Players are this evening's people in order of joining, absent ones included.
	Players []Player `json:"players"`
	// Removed are the people whom the host has removed and may let back in.
	Removed []Person `json:"removed"`
	Host    string   `json:"host"`
	// HostAway says that anyone present may take the host's role.
	HostAway bool `json:"hostAway"`

	// Holder and Challenger are the seats: a player's id, ComputerID or "".
	Holder     string `json:"holder"`
	Challenger string `json:"challenger"`
	// Picked is the challenger's side, while the game waits for the holder to come back.
	Picked string `json:"picked,omitempty"`
	// Streak is the number of games that the holder has won since sitting down.
	Streak int      `json:"streak"`
	Queue  []string `json:"queue"`
	// Call names the absent head of the queue while a seat waits for them.
	Call *Call `json:"call"`
	// Clock times the phase: the pick, the move or the result. It is nil when
	// nothing is timed.
	Clock *Clock `json:"clock"`
	// Game is nil unless the phase is Playing or Ended.
	Game *Game `json:"game"`

	// Boards are the side games between people that are in progress, oldest first.
	Boards []Pairing `json:"boards"`
	// OtherBoards are the rest of the side boards: fresh results, and the computer games of those present.
	OtherBoards []Pairing `json:"otherBoards"`
	// Asks are the people who are waiting for a side game.
	Asks []Ask `json:"asks"`

	// Teams and Cup are set while the room plays that way. The line then waits.
	Teams *Teams `json:"teams,omitempty"`
	Cup   *Cup   `json:"cup,omitempty"`
	// LastGame says that the evening ends when the games in progress do, or the next one if there are none.
	LastGame bool `json:"lastGame,omitempty"`
	// Finale is the evening that the host has just finished, until another game begins.
	Finale *Evening `json:"finale,omitempty"`
	// Champions are those of the last few evenings, latest first, while no game is on the main board.
	Champions []EveningLine `json:"champions,omitempty"`
	// Puzzle is the puzzle of the day, while no game is in progress on the main board.
	Puzzle *DailyPuzzle `json:"puzzle,omitempty"`

	Mode Mode `json:"mode"`
	// MoveSeconds is DefaultMoveSeconds, 60, or 0 for no move clock.
	MoveSeconds int `json:"moveSeconds"`
	// Advice says that spectators may point at moves.
	Advice bool `json:"advice"`
	// TVVoice says that TV pages may play the room's voice, and TVsListening how many do.
	TVVoice      bool `json:"tvVoice"`
	TVsListening int  `json:"tvsListening"`
	// Evening counts the room's evenings from 1.
	Evening int `json:"evening"`

	Claims  []Claim  `json:"claims"`
	Notices []Notice `json:"notices"`
	// Review is a turning point that a player has sent to the TV, for a while.
	Review *ShownReview `json:"review"`
}

// Player returns the listed player with this id.
func (r *Room) Player(id string) (Player, bool) {
	for _, player := range r.Players {
		if player.ID == id {
			return player, true
		}
	}
	return Player{}, false
}

// Phase is what the board is doing.
type Phase string

// The phases of a room.
const (
	Waiting Phase = "waiting"
	Picking Phase = "picking"
	Playing Phase = "playing"
	Ended   Phase = "result"
)

// Mode says whether the room talks aloud or through the box.
type Mode string

// The modes of a room.
const (
	Saath Mode = "saath"
	Door  Mode = "door"
)

// DefaultMoveSeconds is the move clock that every evening starts with.
const DefaultMoveSeconds = 25

// Faces is the number of drawings that a person can choose from. They count from 1.
const Faces = 24

// Person is a name and a face with their id. Ids are public, and prove nothing.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Face is 0 for the computer, and for someone who has been deleted.
	Face int `json:"face,omitempty"`
	// Little marks a Chhota khiladi, who has a relaxed clock, the danger marks and hints.
	Little bool `json:"little,omitempty"`
	// Rank is the highest rung of the ladder on which they have a star, from 1.
	Rank int `json:"rank,omitempty"`
}

// Player is a member of the room.
type Player struct {
	Person
	// Points is the running total; EveningPoints is this evening's part of it.
	Points        int  `json:"points"`
	EveningPoints int  `json:"eveningPoints"`
	Present       bool `json:"present"`
	// GuestOf is the player whose phone this guest borrows.
	GuestOf string `json:"guestOf,omitempty"`
	// Hold counts down while the seat of an absent player is kept.
	Hold *Clock `json:"hold,omitempty"`
	// MicSetup counts down while the player's clocks wait for their microphone.
	MicSetup *Clock `json:"micSetup,omitempty"`
	// MicLeftMS is what remains of this game's two minutes for that, once some are used.
	MicLeftMS *int64 `json:"micLeftMs,omitempty"`
	// Gives is the head start that they will give in their next game. SitsOut keeps them out of cups and teams.
	Gives   int  `json:"gives,omitempty"`
	SitsOut bool `json:"sitsOut,omitempty"`
	// Muted is the host's mute; OnVoice says that the player's phone is listening.
	Muted   bool `json:"muted,omitempty"`
	OnVoice bool `json:"onVoice,omitempty"`
}

// Clock is a countdown, as it stood when the view was made.
type Clock struct {
	LeftMS  int64 `json:"leftMs"`
	TotalMS int64 `json:"totalMs"`
	Running bool  `json:"running"`
}

// Call is the wait for an absent head of the queue. At zero it stays, until
// they come or someone behind them is present.
type Call struct {
	Player string `json:"player"`
	Clock  Clock  `json:"clock"`
}

// Claim is a new phone's word that it is Player, waiting for someone to confirm it.
type Claim struct {
	ID     int    `json:"id"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Clock  Clock  `json:"clock"`
}
