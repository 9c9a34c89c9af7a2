package enginecli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/gametext"
)

// Replay reads a game from a file, or from standard input for "-". It prints
// the final position, the result by the rules, and the file's own if that differs.
func (s Streams) Replay(path string) error {
	in, name := s.In, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, path
	}
	game, tags, err := gametext.Read(in)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	winner := winnerOf(game)
	report := fmt.Sprintf("%v\nresult: %s\n", game.Position(), describe(winner, gametext.Explain(string(game.Ending()))))
	if tags.Winner != "" && tags.Winner != winner {
		report += fmt.Sprintf("the file says: %s\n", describe(tags.Winner, printable(gametext.Explain(tags.Reason))))
	}
	_, err = io.WriteString(s.Out, report)
	return err
}

func winnerOf(game engine.Game) string {
	if side, won := game.Winner(); won {
		return side.String()
	}
	if game.Ending() != engine.Unfinished {
		return "draw"
	}
	return ""
}

func describe(winner, reason string) string {
	text := map[string]string{"": "unfinished", "draw": "draw", "bagh": "bagh wins", "bakri": "bakri wins"}[winner]
	if reason != "" {
		text += " (" + reason + ")"
	}
	return text
}

// printable keeps a file's words from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
