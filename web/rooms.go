package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const maxCommandID = 64

// inRoom finds the room that a route's :code names.
func (s *Server) inRoom(handle func(echo.Context, *box.Room) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		found, err := s.findRoom(c, typedCode(c))
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

func typedCode(c echo.Context) string {
	if unescaped, err := url.PathUnescape(c.Param("code")); err == nil {
		return unescaped
	}
	return c.Param("code")
}

// findRoom refuses a guesser even a right guess, or the limit would hide
// nothing. The home room, and rooms that the phone is in, stay open to it.
func (s *Server) findRoom(c echo.Context, typed string) (*box.Room, error) {
	found, err := s.box.Room(typed)
	guesser := "from " + addressOf(c.Request())
	if !s.limits.guesses.Has(guesser) && (err != nil || !knows(visitorOf(c.Request()), found)) {
		return nil, refusal.TooFast
	}
	if errors.Is(err, refusal.NoRoom) {
		s.limits.guesses.Allow(guesser)
	}
	return found, err
}

func knows(visitor party.Visitor, r *box.Room) bool {
	you, _ := r.Frame().Entry(visitor)
	return you != "" || r.Code() == party.HomeCode
}

func (s *Server) newRoom(c echo.Context) error {
	body, err := readBody(c, maxJSON)
	if err == nil && len(body) > 0 {
		err = decodeObject(body, &struct{}{})
	}
	if err != nil {
		return err
	}
	if !s.limits.rooms.allow(visitorOf(c.Request())) {
		return refusal.TooFast
	}
	code, err := s.box.NewRoom()
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]string{"code": code})
}

func (s *Server) snapshot(c echo.Context, r *box.Room) error {
	return c.JSONBlob(http.StatusOK, s.snapshotsFor(c.Request(), visitorOf(c.Request())).append(nil, r.Frame()))
}

func board(c echo.Context, r *box.Room) (*view.Board, error) { return r.Frame().Board(c.Param("id")) }

func keptGames(c echo.Context, r *box.Room) error {
	return c.JSON(http.StatusOK, r.Frame().KeptGames(visitorOf(c.Request()).Phone))
}

func (s *Server) command(c echo.Context, r *box.Room) error {
	body, err := readBody(c, maxJSON)
	if err != nil {
		return err
	}
	id, command, err := parseCommand(body)
	if err != nil {
		return err
	}
	command.By = visitorOf(c.Request())
	rate := party.RuleFor(command.Type).Rate
	if !s.limits.allowCommand(rate, command.By) {
		return refusal.TooFast
	}
	ack, err := r.Do(c.Request().Context(), id, command)
	if err != nil {
		if rate == party.RateMoves {
			s.limits.refusedMove(command.By)
		}
		return err
	}
	return c.JSON(http.StatusOK, ack)
}

// parseCommand takes an id that is a string or a number. Without one, a repeat is a new command.
func parseCommand(body []byte) (id string, command party.Command, err error) {
	var sent struct {
		ID json.RawMessage `json:"id"`
		view.Command
	}
	if err := decodeObject(body, &sent); err != nil {
		return "", command, err
	}
	var number json.Number
	if len(sent.ID) > 0 && json.Unmarshal(sent.ID, &id) != nil {
		err = json.Unmarshal(sent.ID, &number)
		id = number.String()
	}
	if err != nil || len(id) > maxCommandID {
		return "", command, fmt.Errorf(`%w: "id" is a string of at most %d bytes`, refusal.BadRequest, maxCommandID)
	}
	return id, party.Command{Command: sent.Command}, nil
}
