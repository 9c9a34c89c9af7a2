package web

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/party"
)

const (
	cookieName = "mandli"
	// cookieLife is the longest that browsers allow. Each visit to a page renews it.
	cookieLife = 400 * 24 * time.Hour
	// secretLength is that of rand.Text: 128 bits.
	secretLength = 26
)

// identity is what a cookie holds. The box keeps only the secret's hash, with the person whom it acts for.
type identity struct{ secret string }

func identityOf(request *http.Request) (identity, bool) {
	cookie, err := request.Cookie(cookieName)
	if err != nil {
		return identity{}, false
	}
	// A cookie from format 1 goes on with a dot and a name.
	secret, _, _ := strings.Cut(cookie.Value, ".")
	if len(secret) != secretLength {
		return identity{}, false
	}
	return identity{secret}, true
}

func (id identity) phone() string {
	hash := sha256.Sum256([]byte(id.secret))
	return base64.RawURLEncoding.EncodeToString(hash[:18])
}

// setCookie is not Secure, since the HTTP and HTTPS pages share it. It has a
// Max-Age and no date, since the box's clock may be wrong.
func (id identity) setCookie(c echo.Context) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // See above.
		Name:     cookieName,
		Value:    id.secret,
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

// visitorOf has an empty Phone if the request has no good cookie.
func visitorOf(request *http.Request) party.Visitor {
	visitor := party.Visitor{Address: addressOf(request)}
	if id, ok := identityOf(request); ok {
		visitor.Phone = id.phone()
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
