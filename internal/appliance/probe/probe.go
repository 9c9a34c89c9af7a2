// Package probe knows how phones and laptops test a Wi-Fi network for internet, and what satisfies
// them. A device that is satisfied stays on the hotspot, and opens no sign-in window that would
// forget its cookies.
package probe

import (
	"net/http"
	"slices"
	"strings"
)

// Answer is the response that a probe hopes for.
type Answer struct {
	Status      int
	ContentType string
	Body        string
}

type probe struct {
	hosts  []string
	path   string // empty for any
	answer Answer
}

func probes() []probe {
	text := func(body string) Answer { return Answer{http.StatusOK, "text/plain", body} }
	page := func(body string) Answer { return Answer{http.StatusOK, "text/html", body} }
	android := []string{
		"connectivitycheck.gstatic.com", "connectivitycheck.android.com", "clients3.google.com",
		"connect.rom.miui.com", "connectivitycheck.platform.hicloud.com", "wifi.vivo.com.cn",
	}
	firefox := []string{"detectportal.firefox.com"}
	return []probe{
		{android, "", Answer{Status: http.StatusNoContent}},
		{[]string{"captive.apple.com"}, "", page("<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n")},
		{[]string{"www.msftconnecttest.com"}, "", text("Microsoft Connect Test")},
		{[]string{"www.msftncsi.com"}, "", text("Microsoft NCSI")},
		{firefox, "/canonical.html", page(`<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>`)},
		{firefox, "", text("success\n")},
	}
}

// Hosts lists the names that probes ask for.
func Hosts() []string {
	var hosts []string
	for _, p := range probes() {
		hosts = append(hosts, p.hosts...)
	}
	return slices.Compact(hosts)
}

// Match returns the answer to a request, if it is a probe.
func Match(r *http.Request) (Answer, bool) {
	if r.TLS != nil || (r.Method != http.MethodGet && r.Method != http.MethodHead) {
		return Answer{}, false
	}
	host := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(r.Host), ":80"), ".")
	for _, p := range probes() {
		if slices.Contains(p.hosts, host) && (p.path == "" || p.path == r.URL.Path) {
			return p.answer, true
		}
	}
	return Answer{}, false
}
