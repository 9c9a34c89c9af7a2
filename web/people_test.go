package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func TestAMistypedNameLeavesNoSecondPerson(t *testing.T) {
	s := serve(t)
	s.join("Host")
	asha := s.join("Asha")
	asha.Close()
	again := s.join("asha")
	namesake := again.Until("the question", func(s boxtest.Snapshot) bool { return s.Entry == view.EntryClaimable }).Namesake
	check(t, again.Post("/api/me", map[string]string{"person": namesake.ID}, nil))
	again.Until("her own place", func(s boxtest.Snapshot) bool { return s.You == asha.ID })
	expect(t, "people in the box", len(s.Everyone()), 2)
}

func TestARemovedPersonIsNotOfferedAndStaysOut(t *testing.T) {
	s := serve(t)
	asha, bunty, stranger := s.join("Asha"), s.join("Bunty"), s.stranger()
	asha.Do(command{"type": "remove", "player": bunty.ID})
	var offered view.People
	check(t, stranger.Get("/api/people", &offered))
	expect(t, "offered", len(offered.People), 1)
	expect(t, "saying that one is him", codeOf(t, stranger.Post("/api/me", map[string]string{"person": bunty.ID}, nil)), "removed")
}

func TestBadRequestsToBeSomeoneChangeNothing(t *testing.T) {
	s := serve(t)
	asha := s.join("Asha")
	for body, want := range map[string]string{
		`{}`:                       "name_empty",
		`{"face":25}`:              "bad_request",
		`{"face":2,"new":true}`:    "name_empty",
		`{"settings":{"sound":1}}`: "bad_json",
		`{"settings":{"sound":"` + strings.Repeat("x", 3000) + `"}}`: "too_large",
		`{"person":"x","room":"NONE"}`:                               "no_room",
	} {
		expect(t, body[:min(len(body), 30)], codeOf(t, asha.Post("/api/me", []byte(body), nil)), want)
	}
	var me view.Me
	check(t, asha.Get("/api/me", &me))
	expect(t, "who she is", fmt.Sprint(me.Person, me.Settings), fmt.Sprint(view.Person{ID: asha.ID, Name: "Asha", Face: 1}, map[string]string{}))
}

func TestLargeAnswersAreCompressed(t *testing.T) {
	s := serve(t)
	asha := s.join("Asha")
	encoding := func(path string) string {
		return fetch(t, asha, http.MethodGet, path, "", "Accept-Encoding", "gzip").header.Get("Content-Encoding")
	}
	expect(t, "a short list", encoding("/api/people"), "")
	for i := range 40 {
		s.join(fmt.Sprint("Cousin ", i))
	}
	expect(t, "a long list, and its snapshot", encoding("/api/people")+encoding("/api/rooms/HOME"), "gzipgzip")
}
