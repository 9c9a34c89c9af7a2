package gametext

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
)

// maxFileSize is fifty times the longest possible game in the widest encoding.
const maxFileSize = 1 << 20

// Read reads one game in either style. An error names the line, and for an
// illegal move also its number and the reason.
func Read(file io.Reader) (engine.Game, Tags, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return engine.Game{}, Tags{}, err
	}
	if len(data) > maxFileSize {
		return engine.Game{}, Tags{}, errors.New("the file is over 1 MB, too large to be one game")
	}
	lines, err := decode(data)
	if err != nil {
		return engine.Game{}, Tags{}, err
	}
	var r reader
	err = r.read(lines)
	return r.game, r.tags, err
}

type reader struct {
	game engine.Game
	tags Tags
	// ours says that a tag shows the file to be a game, even if it has no moves.
	ours bool
}

func (r *reader) read(lines []string) error {
	var s scanner
	for i, line := range lines {
		if s.commentFrom == 0 {
			var err error
			if line, err = r.takeTags(line); err != nil {
				return fmt.Errorf("line %d: %w", i+1, err)
			}
		}
		s.scan(line, i+1)
	}
	if s.commentFrom != 0 {
		return fmt.Errorf("line %d: a comment opens with { and never closes", s.commentFrom)
	}
	body := skipTitle(s.tokens)
	if len(body) == 0 {
		if !r.ours || slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind != resultToken }) {
			return errors.New(`found no moves: a game starts like "1. c1 a1-b2" or "1. G53 B5142"`)
		}
		body = s.tokens
	}
	return r.play(body)
}

func (r *reader) play(body []token) error {
	ended := false
	for _, t := range body {
		var err error
		switch {
		case t.kind == resultToken:
			ended = true
			err = r.setResult(t.text)
		case ended && t.kind == moveToken:
			err = fmt.Errorf("%s comes after the result: a file holds one game", t.text)
		case ended: // a closing remark
		case t.kind == numberToken:
			err = r.checkNumber(t.text)
		default:
			err = r.move(t.text)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", t.line, err)
		}
	}
	return nil
}

// checkNumber catches a lost line, which could leave the rest legal but another game.
func (r *reader) checkNumber(text string) error {
	ply := r.game.Ply()
	if number, _ := strconv.Atoi(text); number != ply/2+1 && number != ply+1 {
		return fmt.Errorf("move %s stands where move %d is due: moves are missing or repeated", text, ply/2+1)
	}
	return nil
}

func (r *reader) move(text string) error {
	turn := r.game.Position().Turn()
	move, err := parseMove(strings.ToLower(strings.ReplaceAll(text, " ", "")), turn)
	if ending := r.game.Ending(); ending != engine.Unfinished {
		err = fmt.Errorf("%w (%s)", engine.ErrGameOver, ending)
	}
	if err == nil {
		r.game, err = r.game.Play(move)
	}
	if errors.Is(err, engine.ErrNotAlongLine) && r.game.Position().Check(engine.Jump(move.From(), move.To())) == nil {
		err = errors.New("a jump is written with an x, as in a1xc3 or Bx5133")
	}
	if err != nil {
		return fmt.Errorf("move %d for %s, %.20q: %w", r.game.Ply()/2+1, sideName(turn), text, err)
	}
	return nil
}

var (
	pgnSpelling = regexp.MustCompile(`^([gb])(x?)(\d\d)(\d\d)?$`)
	ourSpelling = regexp.MustCompile(`^[a-z]\d(?:[-x][a-z]\d)?$`)
)

func parseMove(text string, turn engine.Side) (engine.Move, error) {
	if parts := pgnSpelling.FindStringSubmatch(text); parts != nil {
		if (parts[1] == "b") != (turn == engine.Bagh) {
			return engine.Move{}, fmt.Errorf("it is %s's turn", sideName(turn))
		}
		text = ourPoint(parts[3])
		if parts[4] != "" {
			text += map[string]string{"": "-", "x": "x"}[parts[2]] + ourPoint(parts[4])
		} else if parts[2] != "" {
			return engine.Move{}, errors.New("a jump needs two points")
		}
	}
	move, err := engine.ParseMove(text)
	switch {
	case err == nil:
		return move, nil
	case ourSpelling.MatchString(text):
		return move, engine.ErrOffBoard
	}
	return move, errors.New("that is not a move: moves look like c3, a1-b2 and a1xc3, or G33, B5142 and Bx5133")
}

// ourPoint respells a PGN point. One that is off the board stays so.
func ourPoint(digits string) string {
	row, column := int(digits[0]-'0'), int(digits[1]-'0')
	if row > engine.Width || column == 0 {
		return "z0"
	}
	return fmt.Sprintf("%c%d", 'a'+column-1, engine.Width+1-row)
}

func sideName(side engine.Side) string {
	if side == engine.Bagh {
		return "Bagh"
	}
	return "Bakri"
}
