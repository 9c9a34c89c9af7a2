package view

// Viewer is the part of a snapshot that differs from one browser to the next.
type Viewer struct {
	// You is this browser's player, or "" if it has none here; Entry says why not.
	You   string `json:"you"`
	Entry Entry  `json:"entry"`
	// YourName is the name of this phone's person, if it has one.
	YourName string `json:"yourName"`
	// Namesake is whom the name belongs to, while Entry is EntryNameTaken or EntryClaimable.
	Namesake *Person `json:"namesake,omitempty"`
	// News waits, oldest first, for this phone's person and guests until they dismiss it.
	News []News `json:"news,omitempty"`
	// NewPhones have said that they are this person since this phone did, and wait for its answer.
	NewPhones []NewPhone `json:"newPhones,omitempty"`
	// Votes are those of this phone's team, earliest first.
	Votes []Vote `json:"votes,omitempty"`
	// Kept counts the games that this phone's person and guests can pick up here.
	Kept int `json:"kept,omitempty"`
	// Stars are those of this phone's person and guests, by id.
	Stars map[string]Stars `json:"stars,omitempty"`
	// JoinURL is the room's link, on the address that this browser came by.
	JoinURL string `json:"joinUrl"`
	// Client identifies the box's pages. A page that differs is out of date.
	Client string `json:"client"`
	Site   Site   `json:"site"`
}

// Entry is where a browser stands with a room.
type Entry string

// The entries.
const (
	EntryMember Entry = "member"
	// EntryWatching is a TV, a browser with no name, or one that has left or not yet joined.
	EntryWatching Entry = "watching"
	// EntryNameTaken: someone who is present, or was removed, has this name.
	EntryNameTaken Entry = "name_taken"
	// EntryClaimable: an absent member or a guest has this name. Ask "is that you?".
	EntryClaimable Entry = "claimable"
	EntryClaiming  Entry = "claiming"
	// EntryClaimRefused: someone said no, a short while ago.
	EntryClaimRefused Entry = "claim_refused"
	EntryRemoved      Entry = "removed"
	EntryFull         Entry = "full"
)
