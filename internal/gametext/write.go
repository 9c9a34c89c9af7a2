// Package gametext writes games as text files and reads them back, in our own
// notation or in the PGN style of the baghchal Python library.
package gametext

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/mandlibox/mandlibox/engine"
)

// Tags is what a file says besides the moves. Any of it may be empty.
type Tags struct {
	Bagh, Bakri, Date string
	// Winner is "bagh", "bakri", "draw", or empty for a game with no result.
	Winner string
	Reason string
}

// ErrHasPass is why some games cannot be written in the PGN style.
var ErrHasPass = errors.New("the PGN style has no pass, so this game can be saved only in mandlibox's notation")

// Write returns a game in our notation.
func Write(game engine.Game, tags Tags) string {
	var moves []string
	for _, move := range game.History() {
		moves = append(moves, move.String())
	}
	return header(game, tags, tags.Winner) + numbered(moves, "\n") + "\n"
}

// WritePGN returns a game in the PGN style. One that began from another position has a tag that other programs may not know.
func WritePGN(game engine.Game, tags Tags) (string, error) {
	var moves []string
	mover := game.Start().Turn()
	for _, move := range game.History() {
		if move.Kind() == engine.KindPass {
			return "", ErrHasPass
		}
		moves, mover = append(moves, pgnMove(move, mover)), mover.Other()
	}
	score := pgnScore(tags.Winner)
	text := header(game, tags, score) + numbered(moves, " ")
	if score != "" {
		text += "# " + score
	}
	return text + "\n", nil
}

func pgnMove(move engine.Move, mover engine.Side) string {
	piece := "G"
	if mover == engine.Bagh {
		piece = "B"
	}
	switch move.Kind() {
	case engine.KindPlace:
		return piece + pgnPoint(move.To())
	case engine.KindJump:
		piece += "x"
	}
	return piece + pgnPoint(move.From()) + pgnPoint(move.To())
}

// pgnPoint is the row, counted from the top, then the column.
func pgnPoint(p engine.Point) string { return fmt.Sprintf("%d%d", engine.Width-p.Row(), p.Column()+1) }

func pgnScore(winner string) string {
	return map[string]string{"bakri": "1-0", "bagh": "0-1", "draw": "1/2-1/2"}[winner]
}

func numbered(moves []string, between string) string {
	var pairs []string
	for i := 0; i < len(moves); i += 2 {
		pairs = append(pairs, fmt.Sprintf("%d. %s", i/2+1, strings.Join(moves[i:min(i+2, len(moves))], " ")))
	}
	return strings.Join(pairs, between)
}

func header(game engine.Game, tags Tags, result string) string {
	start := ""
	if game.Start() != engine.Start() {
		start = game.Start().String()
	}
	var text strings.Builder
	for _, tag := range [][2]string{
		{"Game", "Bagh Bakri"}, {"Bakri", tags.Bakri}, {"Bagh", tags.Bagh},
		{"Date", tags.Date}, {"Result", result}, {"Reason", tags.Reason}, {"Start", start},
	} {
		if tag[1] != "" {
			fmt.Fprintf(&text, "[%s \"%s\"]\n", tag[0], escape(tag[1]))
		}
	}
	return text.String() + "\n"
}

// The baghchal library takes "1. G33" for a move wherever it stands, even in a name.
var moveInName = regexp.MustCompile(`(\d)\.(\s*G\d)`)

// escape keeps a value on its line and inside its quotes.
func escape(value string) string {
	value = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, value)
	value = strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value)
	for moveInName.MatchString(value) { // matches may overlap
		value = moveInName.ReplaceAllString(value, `$1\u002e$2`)
	}
	return value
}
