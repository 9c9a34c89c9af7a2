package web

import (
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/appliance/probe"
)

// HotspotConfig is what the box's own Wi-Fi needs of the server. The zero value is a box with none.
type HotspotConfig struct {
	// Address is the box's on its hotspot, the only one at which probes are answered.
	Address netip.Addr
	// Used is called for each request that a person made there, so that the hotspot stays open under them.
	Used func()
	// Reached is called instead for one from another device on another network.
	Reached func()
}

func (s *Server) probeRoutes(e *echo.Echo) {
	hotspot := s.config.Hotspot
	if !hotspot.Address.IsValid() {
		return
	}
	// Before the Host check, which would refuse the probes' names.
	e.Pre(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			if answer, ok := probe.Match(request); ok && localAddress(request).Addr() == hotspot.Address {
				c.Response().Header().Set("Cache-Control", "no-store")
				if answer.Body == "" {
					return c.NoContent(answer.Status)
				}
				return c.Blob(answer.Status, answer.ContentType, []byte(answer.Body))
			}
			err := next(c)
			if err == nil && c.Response().Status < http.StatusBadRequest && byAPerson(request) {
				switch local := localAddress(request).Addr(); {
				case local == hotspot.Address:
					hotspot.Used()
				case !local.IsLoopback():
					hotspot.Reached()
				}
			}
			return err
		}
	})
}

// byAPerson tells opening a page, a tap or a lesson's move from what a phone does in a pocket.
func byAPerson(request *http.Request) bool {
	return request.Method == http.MethodPost || request.URL.Path == "/api/position" ||
		strings.Contains(request.Header.Get("Accept"), "text/html")
}
