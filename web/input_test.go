package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestBadInputGetsAClearErrorAndChangesNothing(t *testing.T) {
	s := serve(t)
	asha, bina, chetan, stranger := s.join("Asha"), s.join("Bina"), s.join("Chetan"), s.stranger()
	game := boxtest.StartGame(asha, bina)
	asha.Do(command{"type": "clock", "seconds": 0})
	move := func(ply int, text string) string {
		return fmt.Sprintf(`{"type":"move","game":%q,"ply":%d,"move":%q}`, game.ID, ply, text)
	}
	const commands = "POST /api/rooms/HOME/commands"
	for _, c := range []struct {
		who               *boxtest.Phone
		route, body, want string
	}{
		{asha, commands, move(0, "a1-a2"), "409 not_your_turn"},
		{bina, commands, move(4, "c3"), "409 stale"},
		{bina, commands, move(0, "a1"), "422 occupied"},
		{bina, commands, move(0, "k9"), "400 bad_move"},
		{chetan, commands, move(0, "c3"), "403 not_seated"},
		{stranger, commands, move(0, "c3"), "401 no_name"},
		{bina, commands, `{"type":"move"`, "400 bad_json"},
		{bina, commands, ``, "400 bad_json"},
		{bina, commands, `null`, "400 bad_json"},
		{bina, commands, `{"type":"leave"} {}`, "400 bad_json"},
		{bina, commands, `{"type":"move","ply":"0"}`, "400 bad_json"},
		{bina, commands, "{\"type\":\"rename\",\"name\":\"\xff\"}", "400 bad_json"},
		{bina, commands, `{"type":"leave","x":[[[[[[[[[]]]]]]]]]}`, "400 bad_json"},
		{bina, commands, `{"type":"leave","id":{}}`, "400 bad_request"},
		{bina, commands, `{"type":"leave","id":"` + strings.Repeat("x", 65) + `"}`, "400 bad_request"},
		{bina, commands, `{"type":"leave","x":"` + strings.Repeat("x", 9000) + `"}`, "413 too_large"},
		{bina, commands, `{"type":"fly"}`, "400 unknown_command"},
		{bina, commands, `{"type":"remove","By":{"Browser":"x"}}`, "403 not_host"},
		{bina, "POST /api/rooms/NONE/commands", `{"type":"queue"}`, "404 no_room"},
		{bina, "GET /api/rooms/NONE/events", ``, "404 no_room"},
		{bina, "GET /api/rooms/HOME/commands", ``, "405 bad_method"},
		{bina, "GET /api/rooms/HOME/games/1", ``, "404 no_game"},
		{bina, "GET /api/rooms/HOME/games/x/text", ``, "404 no_game"},
		{bina, "GET /api/rooms/HOME/games?before=x", ``, "400 bad_request"},
		{bina, "POST /api/rooms", `[`, "400 bad_json"},
		{bina, "POST /api/me", `{"name":"  "}`, "400 name_empty"},
		{bina, "POST /api/me", `{"name":"` + strings.Repeat("x", 25) + `"}`, "400 name_too_long"},
		{bina, "GET /api/position?position=T", ``, "400 bad_position"},
		{bina, "GET /api/position?piece=a1", ``, "422 not_your_piece"},
		{bina, "GET /assets/..%2fversion.txt", ``, "404 not_found"},
		{bina, "GET /nothing", ``, "404 not_found"},
	} {
		method, path, _ := strings.Cut(c.route, " ")
		got := fetch(t, c.who, method, path, c.body)
		var refused struct{ Error boxtest.Refusal }
		check(t, json.Unmarshal([]byte(got.body), &refused))
		what := fmt.Sprintf("%s %.60s", c.route, c.body)
		expect(t, what, fmt.Sprint(got.status, " ", refused.Error.Code), c.want)
		expect(t, what+" has a message", refused.Error.Message != "", true)
	}
	after := bina.Snapshot()
	expect(t, "the room", [3]int{after.Game.Ply, len(after.Players), len(s.Rooms())}, [3]int{0, 3, 1})
	expect(t, "her name", after.YourName, "Bina")
}
