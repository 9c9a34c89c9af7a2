package gametext

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
)

var tagPattern = regexp.MustCompile(`^[\s\pZ\p{Cf}>]*\[[\s\pZ]*([A-Za-z]\w*)[\s\pZ]*(?:"((?:\\.|[^"\\])*)"[\s\pZ]*|([^\]]*))\]`)

// takeTags reads the tags that a line starts with, and returns the rest of it.
func (r *reader) takeTags(line string) (string, error) {
	for {
		match := tagPattern.FindStringSubmatch(line)
		if match == nil {
			return line, nil
		}
		value, err := strconv.Unquote(`"` + match[2] + `"`)
		if err != nil {
			value = match[2]
		}
		value += strings.Trim(match[3], ` "'“”‘’`)
		if err := r.setTag(strings.ToLower(match[1]), value); err != nil {
			return "", err
		}
		line = line[len(match[0]):]
	}
}

func (r *reader) setTag(name, value string) error {
	switch name {
	case "game":
		r.ours = true
	case "bagh", "tiger", "tigers":
		r.tags.Bagh = value
	case "bakri", "goat", "goats":
		r.tags.Bakri = value
	case "date":
		r.tags.Date = value
	case "reason":
		r.tags.Reason = strings.ToLower(value)
	case "result":
		return r.setResult(value)
	case "start":
		return r.setStart(value)
	case "fen":
		if !strings.EqualFold(strings.Join(strings.Fields(value), " "), "B3B/5/5/5/B3B G 0") {
			return errors.New(`a FEN tag can only give the usual start: write another as [Start "POSITION"]`)
		}
	default:
		if mayHoldMoves(name) || holdsSeveralMoves(value) {
			return fmt.Errorf("the tag %.20q may hold moves: take them out of the brackets", name)
		}
	}
	return nil
}

func (r *reader) setStart(text string) error {
	start, err := engine.ParsePosition(plain(text))
	switch {
	case err != nil:
		return fmt.Errorf("the Start tag: %w", err)
	case r.game.Ply() > 0:
		return errors.New("the Start tag comes after moves: a file holds one game")
	}
	r.game = engine.GameFrom(start)
	return nil
}

// Explain puts a reason's code into words. Any other text stands as it is.
func Explain(reason string) string {
	return cmp.Or(map[string]string{
		"captures":   "five goats captured",
		"trapped":    "the tigers are trapped",
		"repetition": "the same position three times",
		"no_capture": "60 moves each without a capture",
		"timeouts":   "out of time three times running",
		"absent":     "a player was away too long",
		"left":       "a player left",
		"removed":    "a player was removed",
		"time":       "the round ran out of time",
		"deleted":    "a player was deleted",
	}[reason], reason)
}

func (r *reader) setResult(text string) error {
	var winner string
	switch strings.ToLower(strings.ReplaceAll(plain(text), " ", "")) {
	case "", "*", "?":
		return nil
	case "1-0", "bakri", "bakriwins":
		winner = "bakri"
	case "0-1", "bagh", "baghwins":
		winner = "bagh"
	case "1/2-1/2", "0.5-0.5", "draw":
		winner = "draw"
	default:
		return fmt.Errorf("%.20q is not a result: write bakri, bagh or draw, or 1-0, 0-1 or 1/2-1/2", text)
	}
	if r.tags.Winner != "" && r.tags.Winner != winner {
		return fmt.Errorf("the file gives two results, %s and %s", r.tags.Winner, winner)
	}
	r.tags.Winner = winner
	return nil
}
