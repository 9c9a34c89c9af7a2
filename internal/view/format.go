package view

import "github.com/mandlibox/mandlibox/engine"

// The ids that stand in the seats for the two teams, which are not listed players.
const (
	TeamOne = "team-1"
	TeamTwo = "team-2"
)

// IsTeam reports whether a seat's id is a team's.
func IsTeam(id string) bool { return id == TeamOne || id == TeamTwo }

// Teams are the whole room playing one game on the main board. Bagh and Bakri list who is on each side.
type Teams struct {
	Bagh  []string `json:"bagh"`
	Bakri []string `json:"bakri"`
	// IDs are TeamOne and TeamTwo, by side. A team keeps its id and name in the return game. A name is empty until the host gives one.
	IDs   BySide[string] `json:"ids"`
	Names BySide[string] `json:"names"`
	Stage Stage          `json:"stage"`
	// Clock counts down the wait for earlier games while Gathering, and the offer of the return game once Over.
	Clock *Clock `json:"clock"`
	// Voted of the Voters who are present on the side to move have voted.
	Voted  int `json:"voted"`
	Voters int `json:"voters"`
	// LastVote is how the vote for the last move went, most votes first.
	LastVote []VoteCount `json:"lastVote"`
	// Holds count down while nobody of a team is present.
	Holds BySide[*Clock] `json:"holds"`
}

// VoteCount is the votes for one move.
type VoteCount struct {
	Move  engine.Move `json:"move"`
	Votes int         `json:"votes"`
}

// Vote is a team member's choice, which only their own team is sent.
type Vote struct {
	Player string `json:"player"`
	// Choice is a move, or the command that they would have the team send: "resign", "offerDraw", "acceptDraw" or "declineDraw".
	Choice string `json:"choice"`
}

// Stage is how far a cup or a team game has come.
type Stage string

// The stages. Teams have the first, Playing and the last.
const (
	// Gathering waits for the games that were in progress, and gives people time to opt out.
	StageGathering Stage = "gathering"
	StagePlaying   Stage = "playing"
	// StageBreak shows the table between rounds, and before the final.
	StageBreak Stage = "break"
	StageFinal Stage = "final"
	StageOver  Stage = "over"
)

// Cup is a championship of a few rounds and a final. It stays once it is over, until another format or evening begins.
type Cup struct {
	Stage Stage `json:"stage"`
	// Round counts those begun, of Rounds.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	// Clock counts down to the next round; in a round, to when its last games are drawn; and once Over, the celebration.
	Clock *Clock `json:"clock"`
	// Table is in order of points, then wins, then opponents' points, then the lot drawn at the start.
	Table []CupLine `json:"table"`
	// Games are the latest round's, top board first. Bye sat that round out, for a draw's points.
	Games []CupGame `json:"games"`
	Bye   string    `json:"bye,omitempty"`
	// Called are absent, and miss the next round if Clock runs out.
	Called   []string `json:"called,omitempty"`
	Champion string   `json:"champion,omitempty"`
}

// CupLine is someone's score in a cup.
type CupLine struct {
	Player string `json:"player"`
	Points int    `json:"points"`
	Wins   int    `json:"wins,omitempty"`
	// Out says that they have left or opted out.
	Out bool `json:"out,omitempty"`
	// Left is who they are, once the room's players no longer list them.
	Left *Person `json:"left,omitempty"`
}

// CupGame is one game of a round. It has no Board while it waits for a phone that is shared.
type CupGame struct {
	Bagh  string `json:"bagh"`
	Bakri string `json:"bakri"`
	Board string `json:"board,omitempty"`
	Done  bool   `json:"done,omitempty"`
}
