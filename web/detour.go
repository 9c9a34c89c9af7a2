package web

import (
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// The detour page stands alone, as no file is served under an unknown name.
const (
	detourPolicy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
	detourHead   = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Bagh Bakri</title><style>
body{max-width:26em;margin:2em auto;padding:0 1em;background:#5a2416;color:#fff8ec;font:1.15em/1.5 sans-serif;text-align:center}
a{display:block;margin:1em 0;padding:.8em;border-radius:.8em;background:#f5a623;color:#2b120a;font-weight:bold;text-decoration:none}
</style>`
)

// unknownHost sends a person on to the box's number. A rebinding site learns nothing
// from that: it is the address that the site itself pointed its name at.
func (s *Server) unknownHost(c echo.Context, known *view.Site) error {
	request := c.Request()
	s.logMisaddressed("refused a name that is not the box's; if it is yours, give it to the box as --public-url", "host", clip(request.Host))
	if request.Method != http.MethodGet || strings.HasPrefix(request.URL.Path, "/api/") || !strings.HasPrefix(request.URL.Path, "/") {
		return refusal.UnknownHost
	}
	link := site.URL(localAddress(request).Addr().String(), known.Port) + request.URL.EscapedPath()
	var button, why strings.Builder
	for _, language := range assets.Languages() {
		words, err := assets.LoadWords(language, "detour")
		if err != nil {
			return err
		}
		fmt.Fprintf(&button, "<div lang=%q>%s</div>", language, html.EscapeString(words.Say("detour.open")))
		fmt.Fprintf(&why, "<p lang=%q><small>%s</small>", language, html.EscapeString(words.Say("detour.why")))
	}
	c.Response().Header().Set("Content-Security-Policy", detourPolicy)
	return c.HTML(refusal.UnknownHost.Status(), detourHead+`<a href="`+html.EscapeString(link)+`">`+button.String()+"</a>"+why.String())
}

func clip(header string) string { return fmt.Sprintf("%.100s", header) }

// logMisaddressed is limited, since any website can cause it.
func (s *Server) logMisaddressed(message string, details ...any) {
	if s.limits.misaddressed.Allow(message) {
		s.log.Warn(message, details...)
	}
}
