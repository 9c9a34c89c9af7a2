package web

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
)

func TestProbesAreAnsweredOnTheHotspotAlone(t *testing.T) {
	const hotspot, home = "10.200.3.1", "192.168.1.5"
	for _, test := range []struct {
		at, request, accept string
		status              int
		body                string
		use                 string
	}{
		{hotspot, "GET connectivitycheck.gstatic.com/generate_204", "", 204, "", ""},
		{hotspot, "GET Captive.Apple.com.:80/hotspot-detect.html", "text/html", 200, "<BODY>Success</BODY>", ""},
		{hotspot, "GET www.msftconnecttest.com/connecttest.txt", "", 200, "Microsoft Connect Test", ""},
		{hotspot, "GET detectportal.firefox.com/success.txt?ipv4", "", 200, "success\n", ""},
		{hotspot, "GET detectportal.firefox.com/canonical.html", "", 200, "kb/captive-portal", ""},
		{hotspot, "POST captive.apple.com/api/me", "", 403, "", ""},
		{hotspot, "GET other.example/generate_204", "text/html", 403, "", ""},
		{home, "GET connectivitycheck.gstatic.com/generate_204", "", 403, "", ""},
		{hotspot, "GET " + hotspot + "/r/HOME", "text/html,*/*", 200, "game", "use"},
		{home, "GET " + home + "/", "text/html", 200, "game", "reach"},
		{"127.0.0.1", "GET 127.0.0.1/", "text/html", 200, "game", ""},
		{hotspot, "POST " + hotspot + "/api/me", "", 200, "game", "use"},
		{hotspot, "GET " + hotspot + "/api/rooms/HOME/events", "text/event-stream", 200, "game", ""},
	} {
		used := ""
		server := Server{config: Config{Hotspot: HotspotConfig{
			Address: netip.MustParseAddr(hotspot),
			Used:    func() { used = "use" }, Reached: func() { used = "reach" },
		}}}
		e := echo.New()
		server.probeRoutes(e)
		e.Any("/*", func(c echo.Context) error {
			if c.Request().Host != test.at {
				return echo.ErrForbidden
			}
			return c.String(http.StatusOK, "game")
		})

		method, address, _ := strings.Cut(test.request, " ")
		ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP(test.at), Port: 80})
		request := httptest.NewRequestWithContext(ctx, method, "http://"+address, nil)
		request.Header.Set("Accept", test.accept)
		answer := httptest.NewRecorder()
		e.ServeHTTP(answer, request)
		if answer.Code != test.status || !strings.Contains(answer.Body.String(), test.body) || used != test.use {
			t.Errorf("%s at %s: %d %q, counted as %q", test.request, test.at, answer.Code, answer.Body, used)
		}
	}
}
