package gametext_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/gametext"
)

const (
	opening    = "c1 e1-e2 c4 e5-d4 a2 d4xb4"
	openingPGN = "1. G53 B5545 2. G23 B1524 3. G41 Bx2422"
)

func play(t *testing.T, moves string) (game engine.Game) {
	t.Helper()
	for _, text := range strings.Fields(moves) {
		move, err := engine.ParseMove(text)
		if err == nil {
			game, err = game.Play(move)
		}
		if err != nil {
			t.Fatal(text, err)
		}
	}
	return game
}

func wantRead(t *testing.T, file string, want engine.Game, wantTags gametext.Tags) {
	t.Helper()
	game, tags, err := gametext.Read(strings.NewReader(file))
	if err != nil || !slices.Equal(game.History(), want.History()) || tags != wantTags {
		t.Errorf("Read(%q) = %v, %+v, %v; want %v, %+v", file, game.History(), tags, err, want.History(), wantTags)
	}
}

func TestWrite(t *testing.T) {
	game := play(t, opening)
	tags := gametext.Tags{Bagh: "बाघ", Bakri: "Goats", Date: "2026-01-02", Winner: "bagh", Reason: "resigned"}
	head := "[Game \"Bagh Bakri\"]\n[Bakri \"Goats\"]\n[Bagh \"बाघ\"]\n[Date \"2026-01-02\"]\n"
	want := head + "[Result \"bagh\"]\n[Reason \"resigned\"]\n\n1. c1 e1-e2\n2. c4 e5-d4\n3. a2 d4xb4\n"
	if got := gametext.Write(game, tags); got != want {
		t.Errorf("Write = %q, want %q", got, want)
	}
	want = head + "[Result \"0-1\"]\n[Reason \"resigned\"]\n\n" + openingPGN + "# 0-1\n"
	if got, err := gametext.WritePGN(game, tags); got != want || err != nil {
		t.Errorf("WritePGN = %q, %v; want %q", got, err, want)
	}
}

func TestRandomGamesSurviveBothStyles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		var game engine.Game
		for game.Ending() == engine.Unfinished && game.Ply() < round*4 {
			moves := game.Position().Moves()
			if game.Position().Turn() == engine.Bakri {
				moves = game.Position().TimeoutMoves()
			}
			game, _ = game.Play(moves[random.IntN(len(moves))])
		}
		tags := gametext.Tags{Bagh: "A", Winner: []string{"", "bagh", "bakri", "draw"}[round%4]}
		wantRead(t, gametext.Write(game, tags), game, tags)
		if pgn, err := gametext.WritePGN(game, tags); err == nil {
			wantRead(t, pgn, game, tags)
		} else if !slices.Contains(game.History(), engine.Pass()) {
			t.Error(err)
		}
	}
}

func TestAPassIsWrittenOnlyInOurNotation(t *testing.T) {
	// The goats fill everything but a1, and the tigers wall that point in.
	game := play(t, "c3 a5-a4 c2 a4-a3 b3 a3-a2 d2 e1-d1 d3 d1-c1 c4 c1-b1 b4 e5-e4 d4 a1-b2 a3 b2-a1 a4 a1-b2 "+
		"a5 b2-a1 b5 a1-b2 c5 b2-a1 d5 a1-b2 e5 b2-a1 e3 a1-b2 e2 b2-a1 e1 a1-b2 d1 b2-a1 c1 a1-b2")
	game, err := game.Play(engine.Pass())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := gametext.WritePGN(game, gametext.Tags{}); !errors.Is(err, gametext.ErrHasPass) {
		t.Errorf("WritePGN: %v", err)
	}
	wantRead(t, gametext.Write(game, gametext.Tags{}), game, gametext.Tags{})
}

func TestNamesStayText(t *testing.T) {
	game := play(t, opening)
	libraryMove := regexp.MustCompile(`[0-9]+\.\s*G[1-5]{2,4}`) // what the baghchal library looks for
	for _, name := range []string{`"] 1. c3 [x "`, `a\`, "1.G1.G33 B1122", "{", "# 1-0", "र्\u200dया", "a\n1. c3"} {
		want := gametext.Tags{Bakri: strings.ReplaceAll(name, "\n", " ")}
		wantRead(t, gametext.Write(game, gametext.Tags{Bakri: name}), game, want)
		pgn, _ := gametext.WritePGN(game, gametext.Tags{Bakri: name})
		wantRead(t, pgn, game, want)
		if found := libraryMove.FindAllString(pgn, -1); len(found) != 3 {
			t.Errorf("the library would find %q in %q", found, pgn)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	game := play(t, opening)
	for _, file := range []string{
		" " + openingPGN + "# 1/2-1/2",
		strings.ToLower(openingPGN) + " ½–½ agreed\n\nSent from a phone",
		"1.G53B5545\r2.G23\tB1524\r3 . G 41  B x 2422\r# 1/2 - 1/2\r\x1a",
		"Diwali, table B2\r\n2026-11-08 19:30\r\n1. Final\r\n\r\n" + openingPGN + "\r\n1/2-1/2\r\n",
		"# A title\n[Event \"x\"] [result “Draw”]\n1) C1, E1 – E2\n2) c4! {a\nslip} 2... e5—d4\n३. a2\u00a0d4×b4",
		"[Result \"draw\"]\nOur game\n" + opening,
		"[Result \"draw\"]\n1. c1\n2. e1-e2\n3. c4\n4. e5-d4\n5. a2\n6. d4xb4",
	} {
		wantRead(t, file, game, gametext.Tags{Winner: "draw"})
	}
}

func TestGamesPastedFromAChat(t *testing.T) {
	for _, file := range []string{
		"```\n1. c1 e1-e2\n```\n",
		"[29/12, 8:15 pm] Meena: 1. c1 e1-e2\n",
		"29/12/26, 8:15\u202fpm - Meena: c1\n29/12/26, 8:16 pm - राजू: hmm, wait\n29/12/26, 20:17 - +91 00000 00000: e1-e2",
		"Meena, [29.12.2026 20:15]\nc1\n\nRaju, [29.12.2026 20:16]\ne1→e2",
		"1. c1 e1-e2 😂\n",
		"1️⃣ c1👍🏽 e1-e2 🇳🇵",
		"> 1. c1 e1-e2\n",
		"> > [Game \"x\"]\n> > # c3 was better\n> > 1. c1 e1-e2",
		"*1. c1*\n_e1-e2_",
		"- c1\n- e1-e2",
		"#1 c1 e1-e2 *\nSent from a phone",
		"Our game 1. c1 e1-e2",
		"“c1 e1-e2”",
		"Meena:c1 e1-e2",
	} {
		wantRead(t, file, play(t, "c1 e1-e2"), gametext.Tags{})
	}
}

// Without its first line each of these is another game, and a legal one.
func TestALineThatMayHoldMovesIsNeverSkipped(t *testing.T) {
	whole := play(t, "c3 a1-a2 b1 e5-d5").History()
	for _, first := range []string{
		"29/12/26, 8:15 pm - Meena: c3 a1-a2", "we began with c3 and then a1-a2 I think", "8:15 c3 a1-a2", "R2: c3 a1-a2",
		"(c3 a1-a2)", "[c3 a1-a2]", `[Moves "c3 a1-a2"]`, "[8:15 c3 a1-a2]", "c3/a1-a2", "moves=c3,a1-a2", "c 3 a 1 - a 2", "सी3 ए1-ए2",
		"# c3 a1-a2", "// 1. c3 a1-a2", "#1 c3 a1-a2", "3c 1a-2a", "Meena: 33 51-41", "first G33 then B5141", "she put it on c3", "c3 a1-a2: good start", "Meena: I say c3, a1 to a2",
	} {
		game, _, err := gametext.Read(strings.NewReader(first + "\nb1 e5-d5\n"))
		if err == nil && !slices.Equal(game.History(), whole) || err != nil && !strings.HasPrefix(err.Error(), "line 1: ") {
			t.Errorf("%q: %v, %v", first, game.History(), err)
		}
	}
}

// endless repeats a text for ever, and counts what is read of it.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestAWrongFileIsRefusedFromItsStart(t *testing.T) {
	for _, text := range []string{"x", "\x1f\x8b\x08\x00\n", `{"game":1},`, "c3 c3\n"} {
		file := &endless{text: text}
		if _, _, err := gametext.Read(file); err == nil || !strings.HasPrefix(err.Error(), "line 1") || file.read > 64<<10 {
			t.Errorf("%q: %v, after %d bytes", text, err, file.read)
		}
	}
	if _, _, err := gametext.Read(io.MultiReader(strings.NewReader("c3\n"), &endless{text: "# more\n"})); err == nil {
		t.Error("a file with no end was read")
	}
}

func TestEncodings(t *testing.T) {
	game, tags := play(t, opening), gametext.Tags{Bagh: "Zoë"}
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		file, err := e.NewEncoder().String(gametext.Write(game, tags))
		if err != nil {
			t.Fatal(err)
		}
		wantRead(t, file, game, tags)
	}
}

func TestBadFilesAreExplained(t *testing.T) {
	shuffle := "1. c1 a1-b1 2. c1"
	for file, want := range map[string]string{
		"":                                      "found no moves",
		"a shopping list":                       "found no moves",
		"[Game \"x\"]\n1. zz":                   "found no moves",
		shuffle:                                 `line 1: move 2 for Bakri, "c1": ` + engine.ErrOccupied.Error(),
		"title\n1. G53 B5533":                   `line 2: move 1 for Bagh, "B5533": ` + engine.ErrNotAlongLine.Error(),
		"1. G53 G33":                            "it is Bagh's turn",
		"1. G63":                                engine.ErrOffBoard.Error(),
		"c9\na1-b2":                             engine.ErrOffBoard.Error(),
		"1. Gx33":                               "a jump needs two points",
		"1. c1 a1-":                             `"a1-": that is not a move`,
		"1. G533 B5545":                         `"G533": that is not a move`,
		"1. c1 a1-b2\n4. c5":                    "move 4 stands where move 2 is due",
		"c1 a1-b2\n1. c2 a5-a4":                 "move 1 stands where move 2 is due",
		strings.Replace(openingPGN, "x", "", 1): "a jump is written with an x",
		"1. G53 # 1-0\n1. G33":                  "a file holds one game",
		"[Result \"0-1\"]\n1. G53# 1-0":         "two results",
		"[Result \"us\"]\n1. c1":                "not a result",
		"[FEN \"5/5/5/5/BBBB1 G 0\"]\nc3":       "usual start",
		"1. c1 {oh\n a1-b2":                     "never closes",
		strings.Repeat("\n", 1<<20+1):           "too large",
		"1\x00.\x00 \x00c\x001\x00":             "line 1 is not text",
		"1. c1 e1\x96e2":                        "that is not a move",
		"b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1 b1": "(five goats captured)",
	} {
		if _, _, err := gametext.Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Read(%.40q): %v, want %q", file, err, want)
		}
	}
}

// checkRewrite holds that whatever is read can be written and read again.
func checkRewrite(t *testing.T, file []byte) {
	if game, tags, err := gametext.Read(strings.NewReader(string(file))); err == nil {
		again, _, err := gametext.Read(strings.NewReader(gametext.Write(game, tags)))
		if err != nil || !slices.Equal(again.History(), game.History()) {
			t.Errorf("%q changed on rewriting: %v", file, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(openingPGN + "# 1-0"))
	f.Add([]byte("[Bagh \"a\\\"\"]\n{x} " + opening))
	f.Fuzz(checkRewrite)
}

func TestDamagedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	clean := []byte("[Bagh \"a\\\"\"]\n{x} " + openingPGN + "# 1-0")
	for range 2000 {
		file := slices.Clone(clean)
		for range 1 + random.IntN(3) {
			file[random.IntN(len(file))] = []byte{byte(random.Uint32()), clean[random.IntN(len(clean))]}[random.IntN(2)]
		}
		checkRewrite(t, file[:len(file)-random.IntN(len(file)/2)])
	}
}

func TestAGameThatBaghBeginsReadsBackInBothStyles(t *testing.T) {
	game := engine.GameFrom(play(t, "c3").Position())
	for range 5 {
		game, _ = game.Play(game.Position().Moves()[0])
	}
	pgn, err := gametext.WritePGN(game, gametext.Tags{})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{pgn, gametext.Write(game, gametext.Tags{})} {
		wantRead(t, file, game, gametext.Tags{})
	}
}
