package store

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/saved"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// pullPlug lets go of the directory without the backup that Close makes.
func pullPlug(t testing.TB, s *Store) {
	t.Helper()
	s.stop()
	s.changed = false
	must(t, s.Close())
}

// finish is the change that ends a room's nth game.
func finish(code string, n int) saved.Change {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	moves := make([]string, 40+random.IntN(60))
	for i := range moves {
		moves[i] = fmt.Sprintf(`"%c%d"`, 'a'+random.IntN(5), 1+random.IntN(5))
	}
	return saved.Change{
		Code:   code,
		Table:  fmt.Appendf(nil, `{"game":%d}`, n),
		Roster: fmt.Appendf(nil, `{"name":"आशा <b>","points":%d}`, 20*n),
		Games:  map[int][]byte{n: fmt.Appendf(nil, `{"moves":[%s]}`, strings.Join(moves, ","))},
	}
}

// fill saves a setting, two people, and two rooms with that many games each.
func fill(t testing.TB, s *Store, games int) {
	t.Helper()
	changes := []saved.Change{{People: map[string][]byte{"asha": []byte(`{"face":1}`), "bela": []byte(`{"face":2}`)}}}
	for n := 1; n <= games; n++ {
		changes = append(changes, finish("HOME", n), finish("K7PX", n))
	}
	must(t, s.Save(changes...))
	must(t, s.SetSetting("name", "angan"))
}

// dump is all that a caller can read from a store.
func dump(t testing.TB, s *Store) string {
	t.Helper()
	var text strings.Builder
	rooms, err := s.Rooms()
	must(t, err)
	for _, room := range rooms {
		fmt.Fprintf(&text, "%s %q %q\n", room.Code, room.Table, room.Roster)
		must(t, s.Games(room.Code, 0, func(number int, game []byte) bool {
			fmt.Fprintf(&text, " %d %q\n", number, game)
			return true
		}))
	}
	people, err := s.People()
	must(t, err)
	for _, id := range slices.Sorted(maps.Keys(people)) {
		fmt.Fprintf(&text, "person %s %q\n", id, people[id])
	}
	return text.String() + s.Setting("name")
}

func wantDump(t testing.TB, s *Store, want string) {
	t.Helper()
	if got := dump(t, s); got != want {
		t.Fatalf("the store holds %d bytes:\n%.600s\nwant %d:\n%.600s", len(got), got, len(want), want)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}
