package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// localAddress is the box's own end of the connection that a request came on.
func localAddress(request *http.Request) netip.AddrPort {
	local, ok := request.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	address := local.AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap().WithZone(""), address.Port())
}

// baseURL is where this browser's friends will find the box: on plain HTTP, at
// the address that it came by. It never comes from a header, which anyone can forge.
func baseURL(local netip.Addr, site *view.Site) string {
	if site.PublicURL != "" {
		return site.PublicURL
	}
	if !local.Is4() || local.IsLoopback() {
		return site.URL
	}
	return strings.TrimSuffix("http://"+netip.AddrPortFrom(local, site.Port).String(), ":80")
}

func (s *Server) qrCode(c echo.Context, room *box.Room) error {
	link := view.JoinURL(baseURL(localAddress(c.Request()).Addr(), s.box.Site()), room.Frame().View)
	if link == "" {
		return refusal.Unavailable
	}
	picture, err := qr.SVG(link)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/svg+xml", picture)
}
