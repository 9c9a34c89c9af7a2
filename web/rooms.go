package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const maxCommandID = 64

// inRoom finds the room that a route's :code names.
func (s *Server) inRoom(handle func(echo.Context, *box.Room) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		found, err := s.findRoom(c)
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

// findRoom refuses a guesser even a right guess, or the limit would hide
// nothing. The home room, and rooms that the browser is in, stay open to it.
func (s *Server) findRoom(c echo.Context) (*box.Room, error) {
	typed := c.Param("code")
	if unescaped, err := url.PathUnescape(typed); err == nil {
		typed = unescaped
	}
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

func knows(visitor room.Visitor, r *box.Room) bool {
	you, _ := r.Frame().Entry(visitor)
	return you != "" || r.Code() == room.HomeCode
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
	code, err := s.box.NewRoom(c.Request().Context())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]string{"code": code})
}

func (s *Server) snapshot(c echo.Context, r *box.Room) error {
	return c.JSONBlob(http.StatusOK, s.snapshotsFor(c.Request(), visitorOf(c.Request())).append(nil, r.Frame()))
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
	if !s.limits.allowCommand(command) {
		return refusal.TooFast
	}
	ack, err := r.Do(c.Request().Context(), id, command)
	if err != nil {
		if command.Type == room.CommandMove {
			s.limits.refusedMove(command.By)
		}
		return err
	}
	return c.JSON(http.StatusOK, ack)
}

// parseCommand takes an id that is a string or a number. Without one, a repeat is a new command.
func parseCommand(body []byte) (id string, command room.Command, err error) {
	var sent struct {
		ID json.RawMessage `json:"id"`
		room.Command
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
	return id, sent.Command, nil
}
