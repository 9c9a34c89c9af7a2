package view

import "time"

// Evening is one evening of a room, added up.
type Evening struct {
	EveningLine
	// Standings are most points first: the first three are the podium.
	Standings []Standing `json:"standings"`
	// Awards has one for everyone who played, voted or guessed right.
	Awards []Award `json:"awards"`
	// GameOfTheNight is nil if no game was played out.
	GameOfTheNight *PastGame `json:"gameOfTheNight"`
	// LastBoard is how that game ended.
	LastBoard *Diagram    `json:"lastBoard,omitempty"`
	Guesses   []GuessLine `json:"guesses"`
}

// EveningLine is an evening in brief.
type EveningLine struct {
	Number int `json:"number"`
	// Date is that of its first game, and is left out if the box did not know it.
	Date time.Time `json:"date,omitzero"`
	// Champions have the most points, which is Points. CupWinners have won a cup in it.
	Champions  []Person `json:"champions"`
	Points     int      `json:"points"`
	CupWinners []Person `json:"cupWinners,omitempty"`
}

// GuessLine counts someone's right guesses.
type GuessLine struct {
	Person
	Sahi int `json:"sahi"`
}

// Award is something true and kind to say of one person. Count is the number that its kind speaks of.
type Award struct {
	Player string    `json:"player"`
	Name   string    `json:"name"`
	Face   int       `json:"face"`
	Kind   AwardKind `json:"kind"`
	Count  int       `json:"count"`
}

// AwardKind is what an award is for.
type AwardKind string

// The awards. Those down to AwardLongestGame go to whoever did best, and the rest to anyone of whom they are true.
const (
	AwardChampion     AwardKind = "champion"      // points
	AwardBestGuesser  AwardKind = "best_guesser"  // right guesses
	AwardLongestRun   AwardKind = "longest_run"   // wins in a row
	AwardLongestTrap  AwardKind = "longest_trap"  // own moves before the tigers were shut in
	AwardQuickestHunt AwardKind = "quickest_hunt" // own moves to the fifth goat
	AwardMostGoats    AwardKind = "most_goats"    // goats caught
	AwardMostGames    AwardKind = "most_games"    // games
	AwardMostDraws    AwardKind = "most_draws"    // draws
	AwardLongestGame  AwardKind = "longest_game"  // moves by each side

	AwardCup         AwardKind = "cup"
	AwardFirstWin    AwardKind = "first_win"    // their first ever in this room
	AwardGiantKiller AwardKind = "giant_killer" // wins against the champion
	AwardBothSides   AwardKind = "both_sides"   // won as Bagh and as Bakri
	AwardWinner      AwardKind = "winner"       // wins
	AwardHunter      AwardKind = "hunter"       // goats caught
	AwardSharpEye    AwardKind = "sharp_eye"    // right guesses
	AwardTeamPlayer  AwardKind = "team_player"  // team games
	AwardGoodSport   AwardKind = "good_sport"   // games
)
