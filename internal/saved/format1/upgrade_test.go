package format1_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/saved/format1"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, what string, got any, wanted string) {
	t.Helper()
	if text := fmt.Sprint(got); text != wanted {
		t.Errorf("%s: %s, want %s", what, text, wanted)
	}
}

// tangled starts the real program from a backup that the first release made after these steps:
//
//   - Gita put two computer games away, finished one in its room C43H and began another there, and moved to a new phone.
//   - Asha's guest, Hari and Jaya each put one away. Jaya left, and handed her phone to Kiran.
//   - Hari finished his in its room HJY3, and then beat Ishan there.
//   - Chanda left, Farid was removed, and Asha beat Bimal.
//   - In room 3HHY Asha, as Mummy, beat another Bimal. The first began a computer game in the home room.
func tangled(t *testing.T) (phone func(name string) *boxtest.Phone) {
	program, data := boxtest.Build(t), t.TempDir()
	if output, err := exec.Command(program, "restore", "--data", data, "testdata/tangled.jsonl.gz").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	box := boxtest.StartIn(t, program, data, "--times=evening=800000h") // so that it is still that evening
	address, err := url.Parse(box.URL)
	must(t, err)
	text, err := os.ReadFile("testdata/cookies.json")
	must(t, err)
	var cookies map[string]string
	must(t, json.Unmarshal(text, &cookies))
	return func(name string) *boxtest.Phone {
		parsed, err := http.ParseCookie(cookies[name])
		must(t, err)
		phone := boxtest.NewPhone(t, box.URL, nil)
		phone.Client.Jar.SetCookies(address, parsed)
		return phone
	}
}

func get[T any](t *testing.T, phone *boxtest.Phone, path string) (answer T) {
	t.Helper()
	must(t, phone.Get(path, &answer))
	return answer
}

func each[T any](items []T, show func(T) string) string {
	var shown []string
	for _, item := range items {
		shown = append(shown, show(item))
	}
	return strings.Join(shown, ", ")
}

func TestATangledBoxOpensWhole(t *testing.T) {
	phone := tangled(t)
	for cookie, name := range map[string]string{
		"asha": "Asha", "bimal": "Bimal", "otherBimal": "Bimal", "gita": "Gita", "gitaLater": "Gita",
		"hari": "Hari", "kiran": "Kiran", "chanda": "Chanda", "farid": "Farid", "ishan": "Ishan",
	} {
		want(t, "the phone "+cookie, get[view.Me](t, phone(cookie), "/api/me").Name, name)
	}
	asha := phone("asha")
	everyone := get[view.People](t, asha, "/api/people?room=3HHY").People
	want(t, "people and faces", each(everyone, func(p view.Person) string { return fmt.Sprint(p.Name, " ", p.Face) }),
		"Bimal 1, Asha 2, Bimal 3, Hari 4, Ishan 5, Gita 6, Jaya 7, दादी 8, Chanda 9, Farid 10, Kiran 11")

	for code, games := range map[string]string{
		"HOME": "2 -Gita gentle, 1 Asha-Bimal ", "3HHY": "1 Asha-Bimal ", "HJY3": "2 Hari-Ishan , 1 -Hari gentle",
	} {
		want(t, "the games of "+code, each(get[view.PastGames](t, asha, "/api/rooms/"+code+"/games").Games, func(g view.PastGame) string {
			return fmt.Sprintf("%d %s-%s %s", g.Result.Number, g.Bagh.Name, g.Bakri.Name, g.Level)
		}), games)
	}
	want(t, "the points in 3HHY", each(get[view.Records](t, asha, "/api/rooms/3HHY/records").AllTime, func(s view.Standing) string {
		return fmt.Sprint(s.Name, " ", s.Points, " ", s.ID)
	}), "Asha 15 9zmcbxs387, Bimal 2 h08g9wr7qa")
	other := get[boxtest.Snapshot](t, asha, "/api/rooms/3HHY")
	want(t, "Asha in 3HHY, and its host", []string{other.You, other.Host}, "[9zmcbxs387 9zmcbxs387]")
	for _, code := range []string{"C43H", "34P7", "JYHN", "TPDJ"} {
		if refusal, ok := errors.AsType[*boxtest.Refusal](asha.Get("/api/rooms/"+code, nil)); !ok || refusal.Code != "no_room" {
			t.Errorf("room %s is still there", code)
		}
	}

	kept := func(phone *boxtest.Phone) string {
		return each(get[view.KeptGames](t, phone, "/api/rooms/HOME/kept").Games, func(g view.KeptGame) string { return g.Bakri.Name + " " + g.ID })
	}
	want(t, "kept on Gita's old phone", kept(phone("gita")), "Gita wrjq4ag3cv, Gita wqzcf3sr38")
	want(t, "kept on Asha's", kept(asha), "दादी z5ma049bg5")
	want(t, "kept on Kiran's", kept(phone("kiran")), "")
	want(t, "Farid's entry", phone("farid").Snapshot().Entry, string(view.EntryRemoved))
	want(t, "the home room's game", asha.Snapshot().Game.ID, "mzeb3kkf02")

	gita := phone("gitaLater")
	gita.Connect()
	gita.Do(boxtest.Command{"type": "pickUp", "game": "wqzcf3sr38"})
	gita.Do(boxtest.Command{"type": "resign", "game": "wqzcf3sr38"})
	last := get[view.PastGames](t, gita, "/api/rooms/HOME/games").Games[0]
	want(t, "the kept game, finished", []any{last.ID, last.Result.Number, last.Plies}, "[wqzcf3sr38 3 2]")
}

func TestOnlyACrowdIsThinnedToThisEveningsPeople(t *testing.T) {
	for size, listed := range map[int]int{30: 30, 200: 6} {
		members := []string{`{"id":"guest","name":"Guest","guestOf":"p4"}`}
		for i := range size - 1 {
			members = append(members, fmt.Sprintf(`{"id":"p%d","name":"P%[1]d","browser":"b%[1]d"}`, i))
		}
		upgrade := format1.NewUpgrade()
		upgrade.See("HOME", 1, []byte(`{"evening":1,"players":{"bagh":"p7","bakri":"p8"}}`))
		upgrade.See("HOME", 2, []byte(`{"evening":2,"players":{"bagh":"p2","bakri":"p3"}}`))
		changes, err := upgrade.Convert([]saved.Room{{
			Code:   "HOME",
			Table:  []byte(`{"host":"p0","holder":"p1","queue":["guest"],"evening":2}`),
			Roster: []byte("[" + strings.Join(members, ",") + "]"),
		}})
		must(t, err)
		want(t, "listed", size-strings.Count(string(changes[0].Roster), `"past":true`), fmt.Sprint(listed))

		wearers := make([]int, view.Faces)
		for _, blob := range changes[1].People {
			var person view.Person
			must(t, json.Unmarshal(blob, &person))
			wearers[person.Face-1]++
		}
		if slices.Max(wearers)-slices.Min(wearers) > 1 {
			t.Errorf("the faces are worn by %v", wearers)
		}
	}
}
