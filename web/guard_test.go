package web_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestTheBoxAnswersOnlyToItsOwnNames(t *testing.T) {
	s := serve(t)
	s.UpdateSite(func(site *view.Site) {
		site.Names, site.CertificateNames = []string{"mandli.local"}, []string{"*.home.example"}
		site.Addresses, site.PublicURL = []netip.Addr{netip.MustParseAddr("192.0.2.5")}, "https://games.example"
	})
	for host, answers := range map[string]bool{
		"localhost:80": true, "[::1]:80": true, "MANDLI.local.:8080": true, "192.0.2.5": true, "box.home.example": true, "games.example": true,
		"mandli": true, "Mandli.lan:8080": true, "mandli.home.arpa.": true, "mandli.internal": true,
		"mandli.example": false, "mandli.lan.example": false, "other.lan": false, "mandli.fritz.box": false,
		"192.0.2.6": false, "rebound.example": false, "mandli.local.rebound.example": false, "a.b.home.example": false, "home.example": false,
	} {
		got := fetch(t, s.stranger(), http.MethodGet, "/api/rooms/HOME", "", "Host", host)
		expect(t, host, got.status == http.StatusOK, answers)
		expect(t, host+" refused", strings.Contains(got.body, "unknown_host"), !answers)
	}
}

func TestAnUnknownNameGetsOnlyALinkToTheAddressItCameBy(t *testing.T) {
	s := serve(t)
	asha := s.join("Asha")
	s.UpdateSite(func(site *view.Site) { site.PublicURL, site.URL = "https://secret.example", "https://secret.example" })
	for path, link := range map[string]string{"/": "/", "/r/HOME": "/r/HOME", "/healthz": "/healthz", `/"><b>`: "/%22%3E%3Cb%3E"} {
		got := fetch(t, asha, http.MethodGet, path, "", "Host", "mandli.fritz.box")
		expect(t, "status of "+path, got.status, http.StatusForbidden)
		expect(t, "link for "+path, strings.Contains(got.body, `<a href="`+s.url+link+`">`), true)
		expect(t, "in Hindi too", strings.Contains(got.body, "खेल खोलें"), true)
		expect(t, "it gives something away", strings.Contains(got.body, "secret") || got.header.Get("Set-Cookie") != "", false)
	}
}

func TestNoHeaderReachesALinkOrAQRCode(t *testing.T) {
	s := serve(t)
	forged := []string{"Host", "127.9.9.9:1", "X-Forwarded-Host", "forged.example", "Forwarded", "host=forged.example"}
	phone := s.stranger()
	phone.Code = phone.NewRoom()
	link := s.url + "/r/" + phone.Code
	expect(t, "link", strings.Contains(fetch(t, phone, http.MethodGet, phone.RoomPath(""), "", forged...).body, `"joinUrl":"`+link+`"`), true)
	want, err := qr.SVG(link)
	check(t, err)
	expect(t, "QR code", fetch(t, phone, http.MethodGet, phone.RoomPath("/qr.svg"), "", forged...).body, string(want))
}

func TestAnotherWebsiteCannotReadOrDriveTheBox(t *testing.T) {
	s := serve(t)
	asha := s.join("Asha")
	other := asha.NewRoom()
	for _, from := range [][]string{{"Origin", "http://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "same-site"}} {
		for _, route := range []string{"POST /api/rooms/HOME/commands", "OPTIONS /api/me", "GET /api/rooms/HOME", "GET /api/rooms/" + other + "/events"} {
			method, path, _ := strings.Cut(route, " ")
			got := fetch(t, asha, method, path, `{"type":"queue"}`, from...)
			expect(t, route+" from "+from[1], strings.Contains(got.body, "cross_site"), true)
			expect(t, "CORS header", got.header.Get("Access-Control-Allow-Origin"), "")
		}
	}
	expect(t, "holder", asha.Snapshot().Holder, "")
	expect(t, "its own page", fetch(t, asha, http.MethodPost, "/api/rooms/HOME/commands", `{"type":"queue"}`, "Origin", s.url).status, http.StatusOK)
	expect(t, "a link from a chat", fetch(t, asha, http.MethodGet, "/r/HOME", "", "Sec-Fetch-Site", "cross-site").status, http.StatusOK)
}

func TestALinkToAStreamJoinsNobody(t *testing.T) {
	s := serve(t)
	asha := s.join("Asha")
	asha.Code = asha.NewRoom()
	for _, path := range []string{"/events", "/events?watch=1"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+asha.RoomPath(path), nil)
		check(t, err)
		if path == "/events" {
			request.Header.Set("Accept", "text/html,*/*")
		}
		response, err := asha.Client.Do(request)
		check(t, err)
		expect(t, "status", response.StatusCode, http.StatusOK)
		expect(t, "players after "+path, len(asha.Snapshot().Players), 0)
		response.Body.Close()
	}
}

func TestTheCookie(t *testing.T) {
	s := serve(t)
	asha := s.stranger()
	cookie, err := http.ParseSetCookie(fetch(t, asha, http.MethodPost, "/api/me", `{"name":" आशा "}`).header.Get("Set-Cookie"))
	check(t, err)
	expect(t, "HttpOnly, Lax, lasting and not Secure",
		cookie.HttpOnly && cookie.SameSite == http.SameSiteLaxMode && cookie.MaxAge > 0 && cookie.Expires.IsZero() && !cookie.Secure, true)
	you := asha.Connect().You
	asha.Join("HOME", "Another name")
	expect(t, "the player, after a new name", asha.ID, you)

	secret := cookie.Value
	people, err := s.store.People()
	check(t, err)
	expect(t, "her name is stored", strings.Contains(string(people[you]), "Another name"), true)
	expect(t, "the secret is stored", strings.Contains(string(people[you]), secret), false)

	for _, forged := range []string{you, (you + you + you)[:len(secret)]} {
		got := fetch(t, boxtest.NewPhone(t, s.url, nil), http.MethodPost, "/api/rooms/HOME/commands", `{"type":"leave"}`, "Cookie", cookie.Name+"="+forged)
		expect(t, "a player's id works as a cookie", got.status == http.StatusOK, false)
	}
}
