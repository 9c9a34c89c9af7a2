package refusal

import "net/http"

func (c Code) Error() string {
	_, message := c.describe()
	return message
}

// Status is the HTTP status that the refusal is sent with.
func (c Code) Status() int {
	status, _ := c.describe()
	return status
}

func (c Code) describe() (status int, message string) {
	switch c {
	case BadJSON:
		return http.StatusBadRequest, "the body is not the JSON object that this route takes"
	case BadRequest:
		return http.StatusBadRequest, "the request is not valid"
	case UnknownCommand:
		return http.StatusBadRequest, "there is no such command"
	case BadMove:
		return http.StatusBadRequest, "the move cannot be read"
	case BadPosition:
		return http.StatusBadRequest, "the position cannot be read"
	case NameEmpty:
		return http.StatusBadRequest, "a name needs at least one visible character"
	case NameTooLong:
		return http.StatusBadRequest, "a name has at most 24 characters"
	case NameInvalid:
		return http.StatusBadRequest, "that name cannot be shown"
	case BadMethod:
		return http.StatusMethodNotAllowed, "this route does not take that method"
	case TooLarge:
		return http.StatusRequestEntityTooLarge, "the body is too large"
	case NoName:
		return http.StatusUnauthorized, "set a name first, with POST /api/me"
	case NotMember:
		return http.StatusForbidden, "join the room first, by opening its events"
	case NotHost:
		return http.StatusForbidden, "only the host can do that"
	case NotSeated:
		return http.StatusForbidden, "only a player at the board can do that"
	case NotChallenger:
		return http.StatusForbidden, "the challenger picks the side"
	case NotYourGuest:
		return http.StatusForbidden, "that player is not a guest on this phone"
	case NotYourGame:
		return http.StatusForbidden, "only a player of that game can do that"
	case NotSpectator:
		return http.StatusForbidden, "only a spectator can do that"
	case Removed:
		return http.StatusForbidden, "the host has removed you from this room"
	case CrossSite:
		return http.StatusForbidden, "requests from other websites are refused; a box behind a proxy needs that address as --public-url"
	case UnknownHost:
		return http.StatusForbidden, "the box does not answer to that name; use its address, or set --public-url"
	case NoRoom:
		return http.StatusNotFound, "there is no room with that code"
	case NoPlayer:
		return http.StatusNotFound, "there is no such player in this room"
	case NoGame:
		return http.StatusNotFound, "there is no such game in this room"
	case NoClaim:
		return http.StatusNotFound, "that claim is no longer waiting"
	case NotFound:
		return http.StatusNotFound, "there is nothing at that address"
	case NameTaken:
		return http.StatusConflict, "someone in this room has that name"
	case ClaimRefused:
		return http.StatusConflict, "someone in the room has just said no"
	case RoomFull:
		return http.StatusConflict, "the room is full"
	case TooManyGuests:
		return http.StatusConflict, "this phone has as many guests as it may"
	case KnownName:
		return http.StatusConflict, `someone of that name has been here; add "accept": true if it is the same person`
	case TooManyPeople:
		return http.StatusConflict, "the box remembers as many people as it can"
	case TooManyGames:
		return http.StatusConflict, "finish or drop one of the games that are put away first"
	case PhoneBusy:
		return http.StatusConflict, "this phone has a game to attend to already"
	case PlayerBusy:
		return http.StatusConflict, "that player is away, or at a board"
	case NotNow:
		return http.StatusConflict, "not during a cup, a team game or the last game"
	case TooFewPeople:
		return http.StatusConflict, "a cup needs three people, and teams two"
	case TVBusy:
		return http.StatusConflict, "the TV is showing another room"
	case TooManyRooms:
		return http.StatusConflict, "the box has as many rooms as it may"
	case AlreadySeated:
		return http.StatusConflict, "you are at the board already"
	case GuestBusy:
		return http.StatusConflict, "that guest is playing on another phone"
	case WrongPhase:
		return http.StatusConflict, "the room is not at that point"
	case Stale:
		return http.StatusConflict, "the game has moved on since then"
	case NotYourTurn:
		return http.StatusConflict, "it is not your turn"
	case Paused:
		return http.StatusConflict, "the game is paused"
	case NotPaused:
		return http.StatusConflict, "the game is not in a pause that can be ended that way"
	case TooSoon:
		return http.StatusConflict, "a game can be set aside after two minutes of pause"
	case NoOffer:
		return http.StatusConflict, "there is nothing to answer"
	case OfferBarred:
		return http.StatusConflict, "make a move before offering again"
	case ComputerOnly:
		return http.StatusConflict, "that is only for games against the computer"
	case PeopleOnly:
		return http.StatusConflict, "that is only for games between people"
	case NoHints:
		return http.StatusConflict, "the computer gives no help during a game between people"
	case InPlay:
		return http.StatusConflict, "the computer gives no help with a position that an unfinished game stands at"
	case NothingToTakeBack:
		return http.StatusConflict, "you have made no move yet"
	case NoTurningPoint:
		return http.StatusConflict, "no one move lost that game"
	case HasPass:
		return http.StatusConflict, "the PGN style cannot write a game with a pass"
	case AdviceOff:
		return http.StatusConflict, "the host has turned advice off"
	case NotDoor:
		return http.StatusConflict, "the room is not in Duur mode"
	case AlreadyUsed:
		return http.StatusConflict, "you have used all of that for this game"
	case HostPresent:
		return http.StatusConflict, "the host has not been away for ten minutes"
	case BadTarget:
		return http.StatusConflict, "that cannot be done to that player"
	case TooFast:
		return http.StatusTooManyRequests, "too many requests; wait a moment"
	case TooManyStreams:
		return http.StatusTooManyRequests, "too many pages are open"
	case Unavailable:
		return http.StatusServiceUnavailable, "the box cannot do that just now"
	}
	return http.StatusInternalServerError, "something went wrong in the box"
}
