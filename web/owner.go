package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	ownerPath   = "/api/owner"
	ownerCookie = "mandli-owner"
	// ownerTimeout allows for a large backup over bad Wi-Fi.
	ownerTimeout = 10 * time.Minute
)

// ownerAPI has the routes of docs/protocol.md.
type ownerAPI struct {
	owner *owner.Owner
}

// ownerRequest has the fields of all of the owner's requests.
type ownerRequest struct {
	PIN, Code, Name, Language, Password, Country, Player string
	Hidden                                               bool
	Forced, On                                           *bool

	ctx  context.Context
	room string
}

func (s *Server) ownerRoutes(e *echo.Echo) {
	o := s.config.Owner
	if o == nil {
		return
	}
	api := ownerAPI{o}
	e.GET(ownerPath+"/access", api.access)
	e.POST(ownerPath+"/unlock", api.unlock, wordOwnerErrors)
	e.POST(ownerPath+"/setup", api.setUp, wordOwnerErrors)
	e.POST(ownerPath+"/lock", api.lock)

	route := func(method, path string, handler echo.HandlerFunc) {
		e.Add(method, ownerPath+path, handler, api.behindPIN, wordOwnerErrors)
	}
	route(http.MethodGet, "", api.state)
	route(http.MethodGet, "/wifi/networks", api.networks)
	route(http.MethodGet, "/card.pdf", api.card)
	route(http.MethodGet, "/rooms", api.rooms)
	route(http.MethodGet, "/backup", api.backup)
	route(http.MethodPost, "/backup/check", upload(api.checkBackup))
	route(http.MethodPost, "/restore", upload(api.restore))
	route(http.MethodPost, "/pin", api.choosePIN)
	route(http.MethodGet, "/doctor", api.doctor)
	route(http.MethodGet, "/log", api.log)
	route(http.MethodGet, "/stick/backups", api.stickBackups)

	change := func(path string, do func(ownerRequest) error) { route(http.MethodPost, path, api.change(do)) }
	change("/name", func(r ownerRequest) error { return o.SetName(r.Name) })
	change("/language", func(r ownerRequest) error { return o.SetLanguage(r.Language) })
	change("/wifi/join", func(r ownerRequest) error { return o.WiFi.Join(r.Name, r.Password, r.Hidden) })
	change("/wifi/country", func(r ownerRequest) error { return o.WiFi.SetCountry(r.ctx, r.Country) })
	change("/wifi/hotspot", api.forceHotspot)
	change("/rooms/:code/host", func(r ownerRequest) error { return o.MakeHost(r.ctx, r.room, r.Player) })
	change("/rooms/:code/forget", func(r ownerRequest) error { return o.Forget(r.ctx, r.room, r.Player) })
	change("/rooms/:code/delete", func(r ownerRequest) error { return o.DeleteRoom(r.ctx, r.room) })
	change("/stick", api.useStick)
	change("/stick/restore", func(r ownerRequest) error { return o.RestoreFromStick(r.Name) })
	change("/shutdown", api.shutDown)
}

func ownerToken(c echo.Context) string {
	if cookie, err := c.Cookie(ownerCookie); err == nil {
		return cookie.Value
	}
	return ""
}

func (a ownerAPI) behindPIN(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !a.owner.Gate.Admits(ownerToken(c)) {
			return problem{http.StatusUnauthorized, "locked", "give the PIN first, with POST " + ownerPath + "/unlock"}
		}
		connection, deadline := http.NewResponseController(c.Response().Writer), time.Now().Add(ownerTimeout)
		_ = errors.Join(connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)) // else the usual ones hold
		if a.owner.Stick != nil && c.Request().Method == http.MethodPost {
			defer a.owner.Stick.Touch()
		}
		return next(c)
	}
}

func (a ownerAPI) access(c echo.Context) error {
	return c.JSON(http.StatusOK, map[string]bool{
		"unlocked": a.owner.Gate.Admits(ownerToken(c)), "setUp": a.owner.NeedsSetUp(), "image": a.owner.Image,
	})
}

func (a ownerAPI) unlock(c echo.Context) error {
	return a.admit(c, func(r ownerRequest) (string, error) {
		return a.owner.Gate.Unlock(addressOf(c.Request()), r.PIN, r.Code)
	})
}

// admit gives the phone the token that its request earns.
func (a ownerAPI) admit(c echo.Context, earn func(ownerRequest) (token string, err error)) error {
	var request ownerRequest
	if err := readJSON(c, &request); err != nil {
		return err
	}
	token, err := earn(request)
	if err != nil {
		return err
	}
	c.SetCookie(&http.Cookie{ //nolint:gosec // The page is on plain HTTP.
		Name:     ownerCookie,
		Value:    token,
		Path:     ownerPath,
		MaxAge:   int(owner.AccessTime.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	})
	return a.state(c)
}

func (a ownerAPI) lock(c echo.Context) error {
	a.owner.Gate.Lock(ownerToken(c))
	return a.access(c)
}

func (a ownerAPI) state(c echo.Context) error { return c.JSON(http.StatusOK, a.owner.State()) }

// change makes a route that does something, and answers with how the box then stands.
func (a ownerAPI) change(do func(ownerRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := ownerRequest{ctx: c.Request().Context(), room: c.Param("code")}
		if err := readJSON(c, &request); err != nil {
			return err
		}
		if err := do(request); err != nil {
			return err
		}
		return a.state(c)
	}
}

func (a ownerAPI) forceHotspot(r ownerRequest) error {
	if r.Forced == nil {
		return refusal.BadRequest
	}
	return a.owner.WiFi.Force(*r.Forced)
}

func (a ownerAPI) shutDown(r ownerRequest) error {
	if a.owner.PowerOff == nil {
		return problem{http.StatusConflict, "cannot_shut_down", "the box is not a system service on this machine"}
	}
	if a.owner.Stick != nil {
		_ = a.owner.Stick.Copy() // a missing stick does not keep the box on
	}
	// The shutdown ends every request's context, perhaps before it has answered.
	return a.owner.PowerOff(context.WithoutCancel(r.ctx))
}

func (a ownerAPI) networks(c echo.Context) error {
	networks, err := a.owner.WiFi.Networks(c.Request().Context())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"networks": networks})
}

func (a ownerAPI) card(c echo.Context) error {
	if _, has := a.owner.WiFi.Hotspot(); !has {
		return wifi.ErrUnavailable
	}
	card, err := a.owner.Card()
	if err != nil {
		return err
	}
	return attachment(c, "mandlibox-card.pdf", "application/pdf", card)
}

func (a ownerAPI) rooms(c echo.Context) error {
	rooms := a.owner.Rooms()
	return c.JSON(http.StatusOK, map[string]any{"rooms": rooms, "roomless": a.owner.Roomless(rooms)})
}
