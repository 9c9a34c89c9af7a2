package view

// People are those whom a new phone may say it is, most recently here first.
type People struct {
	People []Person `json:"people"`
}

// Me is whom a phone acts for. Its id and name are empty until it has said.
type Me struct {
	Person
	// Settings are the pages' own. The box only keeps them with the person.
	Settings map[string]string `json:"settings,omitempty"`
	// Claim says how the phone's word that it is somebody stands, until it is taken.
	Claim ClaimState `json:"claim,omitempty"`
}

// ClaimState is how a claim stands that needed confirming.
type ClaimState string

// The states of a claim.
const (
	ClaimWaiting    ClaimState = "waiting"
	ClaimRefused    ClaimState = "refused"
	ClaimUnanswered ClaimState = "unanswered"
)

// NewPhone is another phone's claim to be this person, which an earlier phone may undo.
type NewPhone struct {
	Number int `json:"number"`
	// FormerName is the name that undoing it brings back.
	FormerName string `json:"formerName"`
}

// News is something that happened to a person, and waits until they have seen it.
type News struct {
	Number int      `json:"number"`
	Code   NewsCode `json:"code"`
	// Player is whom it happened to: this phone's person, or one of its guests.
	Player string `json:"player"`
	// Other is the opponent, or whoever else it came from.
	Other *Person `json:"other,omitempty"`
	// Game names the game that it is about, if any.
	Game string `json:"game,omitempty"`
	// Outcome, Reason and Points come with NewsResult and NewsForfeit.
	Outcome Outcome `json:"outcome,omitempty"`
	Reason  Reason  `json:"reason,omitempty"`
	Points  int     `json:"points,omitempty"`
}

// NewsCode says what a piece of news tells.
type NewsCode string

// The news.
const (
	NewsResult         NewsCode = "result"  // Of every game between people that is not a forfeit.
	NewsForfeit        NewsCode = "forfeit" // They lost by timeouts, absence or removal.
	NewsSetAside       NewsCode = "set_aside"
	NewsPutAway        NewsCode = "put_away" // The box put their game away. It can be picked up.
	NewsSeatEmptied    NewsCode = "seat_emptied"
	NewsMissedCall     NewsCode = "missed_call"
	NewsLostPlace      NewsCode = "lost_place"
	NewsLineCleared    NewsCode = "line_cleared" // A new evening took their seat, or their place in line.
	NewsDrawDeclined   NewsCode = "draw_declined"
	NewsDrawLapsed     NewsCode = "draw_lapsed" // The opponent moved instead of answering.
	NewsInviteDeclined NewsCode = "invite_declined"
	NewsInviteLapsed   NewsCode = "invite_lapsed"
	NewsAskLapsed      NewsCode = "ask_lapsed"   // They went away while waiting for a side game.
	NewsHostTaken      NewsCode = "host_taken"   // The host's role went on while they were away.
	NewsMissedRound    NewsCode = "missed_round" // They were away when a round of the cup, or its final, began.
	NewsMovedBack      NewsCode = "moved_back"   // The host moved them down the line.
	NewsStruck         NewsCode = "struck"
	NewsMerged         NewsCode = "merged"
)

// Outcome is how a game ended for one of its players.
type Outcome string

// The outcomes. A side game that ends before each has made three moves is void.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"
	Drawn Outcome = "drawn"
	Void  Outcome = "void"
)
