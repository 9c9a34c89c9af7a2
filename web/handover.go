package web

import (
	"crypto/rand"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// ticketLife leaves time to read the steps, and to fetch a grandchild.
	ticketLife = 15 * time.Minute
	maxTickets = 512
	// maxTicketsPerAddress fits a party behind one router, and keeps one phone from taking them all.
	maxTicketsPerAddress = 32
	// arrivalCookie tells the secure page to ask for the microphone.
	arrivalCookie = "mandli_arrival"
)

// handovers take a browser's identity to the HTTPS address, where its cookie does not follow if the host
// differs. The link holds a ticket and never the cookie's secret, because links stay in a browser's history.
type handovers struct {
	mu      sync.Mutex // Guards tickets.
	tickets map[string]ticket
}

type ticket struct {
	identity identity
	// address is the one that asked, as addressOf gives it.
	address string
	expires time.Time
}

// issue withdraws the browser's earlier ticket, so that asking again and again fills nothing.
func (h *handovers) issue(id identity, address string, now time.Time) (string, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.tickets, func(_ string, t ticket) bool { return t.identity.secret == id.secret || now.After(t.expires) })
	held := 0
	for _, t := range h.tickets {
		if t.address == address {
			held++
		}
	}
	if len(h.tickets) >= maxTickets || held >= maxTicketsPerAddress {
		return "", false
	}
	if h.tickets == nil {
		h.tickets = map[string]ticket{}
	}
	key := rand.Text()
	h.tickets[key] = ticket{id, address, now.Add(ticketLife)}
	return key, true
}

// redeem spends a ticket, for a browser at address that has the identity present, or none. A link that was
// passed on must not turn its reader into its sender, so another identity is replaced only at the address that
// asked. The address alone cannot decide: under another name a phone may switch between IPv4 and IPv6.
func (h *handovers) redeem(key string, present identity, address string, now time.Time) (ticket, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t, ok := h.tickets[key]
	delete(h.tickets, key)
	someoneElse := present.secret != "" && present.secret != t.identity.secret
	samePhone := address != "" && address == t.address
	return t, ok && !now.After(t.expires) && (!someoneElse || samePhone)
}

func (v *voiceRoutes) handOver(c echo.Context, r *box.Room) error {
	if _, err := v.member(c, r); err != nil {
		return err
	}
	if v.HTTPSPort == 0 {
		return problem{http.StatusConflict, "no_https", "HTTPS is off, so nobody can talk"}
	}
	id, _ := identityOf(c.Request()) // A member has one.
	key, ok := v.handovers.issue(id, addressOf(c.Request()), time.Now())
	if !ok {
		return refusal.TooFast
	}
	host, trusted := v.secureHost(c.Request())
	link := url.URL{
		Scheme:   "https",
		Host:     strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(int(v.HTTPSPort))), ":443"),
		Path:     "/talk/" + r.Code(),
		RawQuery: "ticket=" + key,
	}
	return c.JSON(http.StatusOK, map[string]any{"url": link.String(), "warning": !trusted})
}

// secureHost is one that brings no warning, or else the one that the browser came by: guard has checked that
// it is the box's own, and it is known to work for this phone.
func (v *voiceRoutes) secureHost(request *http.Request) (host string, trusted bool) {
	cameBy := hostOf(request.Host)
	if v.Trusted != nil {
		_, public, _ := strings.Cut(v.box.Site().PublicURL, "://")
		if host, ok := v.Trusted(cameBy, hostOf(public)); ok {
			return host, true
		}
	}
	return cameBy, false
}

// arrive leads into the room even with a spent ticket: on the same host the cookie is there anyway.
func (v *voiceRoutes) arrive(c echo.Context, r *box.Room) error {
	if request := c.Request(); request.TLS != nil {
		present, _ := identityOf(request)
		if t, ok := v.handovers.redeem(c.QueryParam("ticket"), present, addressOf(request), time.Now()); ok {
			t.identity.setCookie(c)
			c.SetCookie(&http.Cookie{ //nolint:gosec // The page has to read it.
				Name: arrivalCookie, Value: "1", Path: "/", MaxAge: 120, Secure: true, SameSite: http.SameSiteLaxMode,
			})
		}
	}
	return c.Redirect(http.StatusSeeOther, "/r/"+r.Code())
}
