package view

// Notice is something that the room is told. It stays in the view for a few
// seconds, and its ID grows within one boot, so that a page shows it once.
type Notice struct {
	ID   int        `json:"id"`
	Code NoticeCode `json:"code"`
	// Player and Name are whom it is about, if anyone. Detail depends on the code.
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
	Detail string `json:"detail,omitempty"`
}

// NoticeCode says what a notice tells.
type NoticeCode string

// The notices.
const (
	NoticeJoined       NoticeCode = "joined"
	NoticeLeft         NoticeCode = "left"
	NoticeRenamed      NoticeCode = "renamed"   // Detail is the old name.
	NoticeReclaimed    NoticeCode = "reclaimed" // They are on another phone.
	NoticeRemoved      NoticeCode = "removed"
	NoticeReadmitted   NoticeCode = "readmitted"
	NoticeNewHost      NoticeCode = "new_host"
	NoticePassed       NoticeCode = "passed" // Bakri had no step.
	NoticeTimedOut     NoticeCode = "timed_out"
	NoticeDrawDeclined NoticeCode = "draw_declined" // Player declined.
	NoticeSetAside     NoticeCode = "set_aside"
	NoticeSeatEmptied  NoticeCode = "seat_emptied"
	NoticeMissedCall   NoticeCode = "missed_call"
	NoticeLostPlace    NoticeCode = "lost_place"
	NoticeNewEvening   NoticeCode = "new_evening"
	NoticeStruck       NoticeCode = "struck"   // Detail is the game's number.
	NoticeUnstruck     NoticeCode = "unstruck" // Detail is the game's number.
	NoticeMerged       NoticeCode = "merged"   // Detail is the name that Player also went by.
	NoticeClaimUndone  NoticeCode = "claim_undone"
)
