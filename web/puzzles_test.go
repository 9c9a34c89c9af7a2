package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/puzzle"
)

func TestAPuzzleIsServedByNumberWithoutItsAnswer(t *testing.T) {
	phone, last := serve(t).stranger(), len(puzzle.All())
	for _, number := range []int{1, last} {
		p := puzzle.All()[number-1]
		var got map[string]any
		check(t, json.Unmarshal([]byte(fetch(t, phone, http.MethodGet, fmt.Sprint("/api/puzzles/", number), "").body), &got))
		want := map[string]any{"number": number, "position": p.Position, "side": p.Side, "goal": p.Goal, "moves": p.Moves, "grade": p.Grade}
		expect(t, "the puzzle", fmt.Sprint(got), fmt.Sprint(want))
	}
	for _, bad := range []string{"0", "-1", fmt.Sprint(last + 1), "1.5", "one", "99999999999999999999"} {
		got := fetch(t, phone, http.MethodGet, "/api/puzzles/"+bad, "")
		expect(t, bad, got.status, http.StatusNotFound)
		expect(t, got.body, strings.Contains(got.body, fmt.Sprint("from 1 to ", last)), true)
	}
}

func TestBadAttemptsAreRefusedAndCountForNothing(t *testing.T) {
	s := serve(t)
	asha, key := s.join("Asha"), puzzle.All()[0].Key
	const own = "/api/rooms/HOME/puzzles"
	before := fetch(t, asha, http.MethodGet, own, "").body
	for _, c := range []struct{ path, body, want string }{
		{"/1/try", `{}`, "bad_request"},
		{"/1/try", `{"moves":"c3"}`, "bad_json"},
		{"/1/try", `{"moves":["z9"]}`, "bad_move"},
		{"/1/try", `{"moves":["pass"]}`, "cannot_pass"},
		{"/1/try", fmt.Sprintf(`{"moves":["%v","c3"]}`, key), "bad_move"},
		{"/1/clue", fmt.Sprintf(`{"moves":["%v"]}`, key), "bad_move"},
		{"/0/skip", `{}`, "not_found"},
		{"/1/skip?as=nobody", `{}`, "not_your_guest"},
	} {
		got := fetch(t, asha, http.MethodPost, own+c.path, c.body).body
		expect(t, c.path+" "+c.body+": "+got, strings.Contains(got, `"code":"`+c.want+`"`), true)
	}
	expect(t, "how she stands", fetch(t, asha, http.MethodGet, own, "").body, before)
	expect(t, "a phone with no name", fetch(t, s.stranger(), http.MethodGet, own, "").status, http.StatusUnauthorized)
}

func TestAFloodOfAttemptsIsSlowedForItsSenderAlone(t *testing.T) {
	s := serve(t)
	asha, bina := s.join("Asha"), s.join("Bina")
	const clue = "/api/rooms/HOME/puzzles/1/clue"
	status := http.StatusOK
	for tries := 0; status == http.StatusOK && tries < 500; tries++ {
		status = fetch(t, asha, http.MethodPost, clue, "{}").status
	}
	expect(t, "the flood", status, http.StatusTooManyRequests)
	expect(t, "another phone", fetch(t, bina, http.MethodPost, clue, "{}").status, http.StatusOK)
}
