package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParsePosition reads rows 5 to 1, the side to move (g or t), the goats in hand
// and the goats captured, such as "T...T/...../...../...../T...T g 20 0".
func ParsePosition(text string) (Position, error) {
	p, err := parsePosition(strings.Fields(text))
	if err != nil {
		return Position{}, fmt.Errorf("%.60q is not a position: %w", text, err)
	}
	return p, nil
}

func parsePosition(fields []string) (Position, error) {
	if len(fields) != 4 {
		return Position{}, fmt.Errorf("one looks like %q", Start())
	}
	tigers, goats, err := parseRows(strings.Split(fields[0], "/"))
	if err != nil {
		return Position{}, err
	}
	turn := Bakri
	if fields[1] == "t" {
		turn = Bagh
	} else if fields[1] != "g" {
		return Position{}, errors.New("the side to move must be g or t")
	}
	inHand, handErr := strconv.ParseUint(fields[2], 10, 8)
	captured, capturedErr := strconv.ParseUint(fields[3], 10, 8)
	if handErr != nil || capturedErr != nil {
		return Position{}, fmt.Errorf("the goats in hand and captured must be numbers from 0 to %d", Goats)
	}
	return NewPosition(tigers, goats, turn, int(inHand), int(captured))
}

func parseRows(rows []string) (tigers, goats Set, err error) {
	if len(rows) != Width {
		return 0, 0, fmt.Errorf("it has %d rows, not %d", len(rows), Width)
	}
	for fromTop, marks := range rows {
		row := Width - 1 - fromTop
		if len(marks) != Width || strings.Trim(marks, "TG.") != "" {
			return 0, 0, fmt.Errorf("row %d must be %d marks, each T, G or a dot", row+1, Width)
		}
		for column, mark := range marks {
			switch at := Point(row*Width + column); mark {
			case 'T':
				tigers |= at.set()
			case 'G':
				goats |= at.set()
			}
		}
	}
	return tigers, goats, nil
}

// String writes the position as [ParsePosition] reads it.
func (p Position) String() string {
	rows := make([]byte, 0, Points+Width)
	for row := Width - 1; row >= 0; row-- {
		for column := range Width {
			rows = append(rows, p.mark(Point(row*Width+column)))
		}
		rows = append(rows, '/')
	}
	return fmt.Sprintf("%s %c %d %d", rows[:len(rows)-1], "gt"[p.turn], p.inHand, p.captured)
}

func (p Position) mark(at Point) byte {
	switch {
	case p.tigers.Has(at):
		return 'T'
	case p.goats.Has(at):
		return 'G'
	}
	return '.'
}

// MarshalText writes the position as [Position.String] does.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the position as [ParsePosition] does.
func (p *Position) UnmarshalText(text []byte) error { return unmarshal(p, text, ParsePosition) }

// unmarshal leaves the value as it was if the text is bad.
func unmarshal[T any](value *T, text []byte, parse func(string) (T, error)) error {
	parsed, err := parse(string(text))
	if err == nil {
		*value = parsed
	}
	return err
}
