package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"connect-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard keeps other websites out. There is never an HSTS header: it would take
// away the plain page, and the way past the certificate warning.
func (s *Server) guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		request, site := c.Request(), s.box.Site()
		if !answersTo(hostOf(request.Host), localAddress(request).Addr(), site) {
			return s.unknownHost(c, site)
		}
		if !strings.HasPrefix(request.URL.Path, "/api/") && request.Method == http.MethodGet {
			return next(c)
		}
		if isCrossSite(request, site) {
			s.logMisaddressed("refused a page from another address; if that is your proxy's, give it to the box as --public-url",
				"page", clip(request.Header.Get("Origin")), "host", clip(request.Host))
			return refusal.CrossSite
		}
		if !s.limits.requests.Allow(addressOf(request)) {
			return refusal.TooFast
		}
		return next(c)
	}
}

// answersTo refuses a name that someone else has pointed at the box, which is
// how a website would get round the browser's same-origin rule.
func answersTo(host string, local netip.Addr, site *view.Site) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		address = address.Unmap().WithZone("")
		if address.IsLoopback() || address == local || slices.Contains(site.Addresses, address) {
			return true
		}
	}
	matches := func(name string) bool {
		if domain, wildcard := strings.CutPrefix(name, "*."); wildcard {
			_, parent, _ := strings.Cut(host, ".")
			return strings.EqualFold(parent, domain)
		}
		return strings.EqualFold(host, name)
	}
	ours := func(name string) bool { return matches(name) || routerCalls(host, strings.TrimSuffix(name, ".local")) }
	if host == "localhost" || slices.ContainsFunc(site.Names, ours) || slices.ContainsFunc(site.CertificateNames, matches) {
		return true
	}
	public, err := url.Parse(site.PublicURL)
	return err == nil && host != "" && host == hostOf(public.Host)
}

// routerCalls reports whether host is the machine's name as a home router publishes it: bare, or
// in a domain that nobody on the internet can own. Under any other domain it could be anyone's.
func routerCalls(host, machine string) bool {
	first, domain, _ := strings.Cut(host, ".")
	return first == machine && slices.Contains([]string{"", "lan", "home", "home.arpa", "internal", "localdomain"}, domain)
}

// hostOf drops the port, the brackets, the case and the final dot.
func hostOf(hostPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
}

// isCrossSite is stricter than http.CrossOriginProtection, which lets every GET
// by: here a GET can join a room. Plain HTTP has only Origin to go on.
func isCrossSite(request *http.Request, site *view.Site) bool {
	if from := request.Header.Get("Sec-Fetch-Site"); from == "cross-site" || from == "same-site" {
		return true
	}
	origin := request.Header.Get("Origin")
	_, originHost, _ := strings.Cut(origin, "://")
	return origin != "" && !strings.EqualFold(originHost, request.Host) && !strings.EqualFold(origin, site.PublicURL)
}
