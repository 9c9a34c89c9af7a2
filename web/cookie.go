package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/names"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	cookieName = "mandli"
	// cookieLife is the longest that browsers allow. Each visit to a page renews it.
	cookieLife = 400 * 24 * time.Hour
	// secretLength is that of rand.Text: 128 bits.
	secretLength = 26
)

// identity is what a cookie holds. The name travels in it, so the box stores
// nothing about a browser until it joins a room, and then only the secret's hash.
type identity struct {
	secret string
	name   string
}

func identityOf(request *http.Request) (identity, bool) {
	cookie, err := request.Cookie(cookieName)
	if err != nil {
		return identity{}, false
	}
	secret, encoded, _ := strings.Cut(cookie.Value, ".")
	typed, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || len(secret) != secretLength {
		return identity{}, false
	}
	name, err := names.Clean(string(typed))
	if err != nil {
		return identity{}, false
	}
	return identity{secret, name}, true
}

// setCookie is not Secure, since the HTTP and HTTPS pages share it. It has a
// Max-Age and no date, since the box's clock may be wrong.
func (id identity) setCookie(c echo.Context) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // See above.
		Name:     cookieName,
		Value:    id.secret + "." + base64.RawURLEncoding.EncodeToString([]byte(id.name)),
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

// visitorOf has an empty Browser if the request has no good cookie.
func visitorOf(request *http.Request) room.Visitor {
	visitor := room.Visitor{Address: addressOf(request)}
	if id, ok := identityOf(request); ok {
		hash := sha256.Sum256([]byte(id.secret))
		visitor.Browser, visitor.Name = base64.RawURLEncoding.EncodeToString(hash[:18]), id.name
	}
	return visitor
}

func addressOf(request *http.Request) string { return addressKey(request.RemoteAddr) }

// addressKey tells phones apart. It is empty for the box's own machine, where a
// proxy may stand for any number of them.
func addressKey(remote string) string {
	from, err := netip.ParseAddrPort(remote)
	address := from.Addr().Unmap()
	if err != nil || address == netip.AddrFrom4([4]byte{127, 0, 0, 1}) || address == netip.IPv6Loopback() {
		return ""
	}
	return address.String()
}

type nameBody struct {
	Name string `json:"name"`
}

func (s *Server) me(c echo.Context) error {
	return c.JSON(http.StatusOK, nameBody{visitorOf(c.Request()).Name})
}

func (s *Server) setName(c echo.Context) error {
	var body nameBody
	if err := readJSON(c, &body); err != nil {
		return err
	}
	name, err := names.Clean(body.Name)
	if err != nil {
		return err
	}
	if !s.limits.names.allow(visitorOf(c.Request())) {
		return refusal.TooFast
	}
	id, known := identityOf(c.Request())
	if !known {
		id.secret = rand.Text()
	}
	id.name = name
	id.setCookie(c)
	return c.JSON(http.StatusOK, nameBody{name})
}
