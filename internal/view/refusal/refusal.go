// Package refusal lists the ways in which the box says no. Each is an error
// whose value is a stable code of the protocol, which clients word themselves.
package refusal

// Code is a refusal. Wrap one to add detail to its message.
type Code string

// The request cannot be understood.
const (
	BadJSON        Code = "bad_json"
	BadRequest     Code = "bad_request"
	UnknownCommand Code = "unknown_command"
	BadMove        Code = "bad_move"
	BadPosition    Code = "bad_position"
	NameEmpty      Code = "name_empty"
	NameTooLong    Code = "name_too_long"
	NameInvalid    Code = "name_invalid"
	BadMethod      Code = "bad_method"
	TooLarge       Code = "too_large"
)

// The sender may not do that.
const (
	NoName        Code = "no_name"
	NotMember     Code = "not_member"
	NotHost       Code = "not_host"
	NotSeated     Code = "not_seated"
	NotChallenger Code = "not_challenger"
	NotYourGuest  Code = "not_your_guest"
	NotYourGame   Code = "not_your_game"
	NotSpectator  Code = "not_spectator"
	Removed       Code = "removed"
	CrossSite     Code = "cross_site"
	UnknownHost   Code = "unknown_host"
)

// There is no such thing.
const (
	NoRoom   Code = "no_room"
	NoPlayer Code = "no_player"
	NoGame   Code = "no_game"
	NoClaim  Code = "no_claim"
	NotFound Code = "not_found"
)

// That cannot be done as things stand.
const (
	NameTaken         Code = "name_taken"
	ClaimRefused      Code = "claim_refused"
	RoomFull          Code = "room_full"
	TooManyGuests     Code = "too_many_guests"
	KnownName         Code = "known_name"
	TooManyPeople     Code = "too_many_people"
	TooManyGames      Code = "too_many_games"
	PhoneBusy         Code = "phone_busy"
	PlayerBusy        Code = "player_busy"
	NotNow            Code = "not_now"
	TooFewPeople      Code = "too_few_people"
	TVBusy            Code = "tv_busy"
	TooManyRooms      Code = "too_many_rooms"
	AlreadySeated     Code = "already_seated"
	GuestBusy         Code = "guest_busy"
	WrongPhase        Code = "wrong_phase"
	Stale             Code = "stale"
	NotYourTurn       Code = "not_your_turn"
	Paused            Code = "paused"
	NotPaused         Code = "not_paused"
	TooSoon           Code = "too_soon"
	NoOffer           Code = "no_offer"
	OfferBarred       Code = "offer_barred"
	ComputerOnly      Code = "computer_only"
	PeopleOnly        Code = "people_only"
	NoHints           Code = "no_hints"
	InPlay            Code = "in_play"
	NothingToTakeBack Code = "nothing_to_take_back"
	NoTurningPoint    Code = "no_turning_point"
	HasPass           Code = "has_pass"
	AdviceOff         Code = "advice_off"
	NotDoor           Code = "not_door"
	AlreadyUsed       Code = "already_used"
	HostPresent       Code = "host_present"
	BadTarget         Code = "bad_target"
)

// It may work later.
const (
	TooFast        Code = "too_fast"
	TooManyStreams Code = "too_many_streams"
	Internal       Code = "internal"
	Unavailable    Code = "unavailable"
)
