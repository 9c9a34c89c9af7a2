package web

import (
	"cmp"
	"crypto/rand"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func (s *Server) people(c echo.Context) error {
	room, err := s.findRoom(c, cmp.Or(c.QueryParam("room"), party.HomeCode))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, room.People(c.QueryParam("members") != ""))
}

func (s *Server) me(c echo.Context) error {
	if _, err := s.box.Room(party.HomeCode); err != nil {
		return err // While the box is being restored, nobody is to be told that they are unknown.
	}
	return c.JSON(http.StatusOK, s.box.Me(visitorOf(c.Request()).Phone))
}

// meRequest says who a phone is: a person whom the box knows, or one with these looks. Settings may come with either, or alone.
type meRequest struct {
	Person *string `json:"person"`
	Room   string  `json:"room"`
	Name   *string `json:"name"`
	Face   int     `json:"face"`
	New    bool    `json:"new"`

	Settings map[string]string `json:"settings"`
}

func (s *Server) changeMe(c echo.Context) error {
	var request meRequest
	if err := readJSON(c, &request); err != nil {
		return err
	}
	id, known := identityOf(c.Request())
	if !known {
		id.secret = rand.Text()
	}
	visitor := party.Visitor{Phone: id.phone(), Address: addressOf(c.Request())}
	if err := s.identify(c, visitor, request); err != nil {
		return err
	}
	id.setCookie(c)
	if request.Settings != nil {
		if !s.limits.commands.allow(visitor) {
			return refusal.TooFast
		}
		if err := s.box.Choose(c.Request().Context(), visitor.Phone, request.Settings); err != nil {
			return err
		}
	}
	return c.JSON(http.StatusOK, s.box.Me(visitor.Phone))
}

func (s *Server) identify(c echo.Context, visitor party.Visitor, request meRequest) error {
	ctx := c.Request().Context()
	switch {
	case request.Settings != nil && request.Person == nil && request.Name == nil && request.Face == 0:
		return nil
	case !s.limits.names.allow(visitor):
		return refusal.TooFast
	case request.Person == nil:
		return s.box.Introduce(ctx, visitor.Phone, people.Looks{Name: *cmp.Or(request.Name, new("")), Face: request.Face}, request.New)
	}
	room, err := s.findRoom(c, cmp.Or(request.Room, party.HomeCode))
	if err != nil {
		return err
	}
	return room.Claim(ctx, visitor, *request.Person)
}
