package gametext

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
)

// Read reads one game in either style. A line that may hold moves is read or refused, never
// skipped. An error names the line, and for an illegal move also its number and the reason.
func Read(file io.Reader) (engine.Game, Tags, error) {
	var r reader
	err := eachLine(file, func(number int, line string) error {
		if err := r.line(number, line); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if r.game.Ply() > 0 {
			return r.doubt
		}
		return nil
	})
	switch {
	case err != nil:
	case r.commentFrom != 0:
		err = fmt.Errorf("line %d: a comment opens with { and never closes", r.commentFrom)
	case r.doubt != nil:
		err = r.doubt
	case r.game.Ply() == 0 && (!r.ours || r.titled):
		err = errors.New(`found no moves: a game starts like "1. c1 a1-b2" or "1. G53 B5142"`)
	}
	return r.game, r.tags, err
}

type reader struct {
	scanner
	game engine.Game
	tags Tags
	// ours says that a tag shows the file to be a game, even if it has no moves.
	ours bool
	// titled says that there was text above the moves, and ended that a result came below them.
	titled, ended bool
	// doubt refuses a title such as "table B2", unless a "1." shows that the moves start below it.
	doubt error
}

func (r *reader) line(number int, text string) (err error) {
	if r.commentFrom != 0 {
		return r.play(number, r.scan(plain(text), number))
	}
	if text, err = r.takeTags(text); err != nil {
		return err
	}
	if text = unquote(plain(text)); isRemark(text) {
		return checkRemark(text)
	}
	text, said := cutSpeaker(text)
	if text, err = r.takeTags(text); err != nil {
		return err
	}
	tokens := r.scan(text, number)
	// Talk between the moves of a chat has no digits, and a message's heading has the time.
	talk := said && (r.game.Ply() == 0 || !strings.ContainsAny(text, "0123456789")) || clockTime.MatchString(text)
	if talk && !mayHoldMoves(text) && count(tokens, moveToken) == 0 {
		return nil
	}
	return r.play(number, tokens)
}

func checkRemark(line string) error {
	tokens := new(scanner).scan(strings.TrimLeft(line, "/"), 1)
	if count(tokens, moveToken) > 0 && count(tokens, wordToken) == 0 {
		return fmt.Errorf("%.40q is marked as a comment but holds only moves: take the mark away, or put them in { }", line)
	}
	return nil
}

// skipTitle returns what is to be played of a line that comes before any move.
func (r *reader) skipTitle(number int, tokens []token) []token {
	var title strings.Builder
	for i, t := range tokens {
		if t.text == "1" && i+1 < len(tokens) && tokens[i+1].kind == moveToken && !mayHoldMoves(title.String()) {
			r.doubt = nil
			return tokens[i:]
		}
		title.WriteString(t.text + " ")
	}
	text := strings.TrimSpace(title.String())
	onlyMoves := count(tokens, wordToken) == 0 && count(tokens, moveToken) > 0
	if onlyMoves || holdsSeveralMoves(text) || count(tokens, resultToken) == len(tokens) {
		return tokens
	}
	r.titled = true
	if r.doubt == nil && mayHoldMoves(text) {
		r.doubt = fmt.Errorf("line %d: %.40q may be a title or a move: start a title with #, and give moves a line of their own", number, text)
	}
	return nil
}

func (r *reader) play(number int, tokens []token) (err error) {
	if r.game.Ply() == 0 {
		tokens = r.skipTitle(number, tokens)
	}
	for _, t := range tokens {
		switch {
		case t.kind == resultToken:
			r.ended = r.game.Ply() > 0
			err = r.setResult(t.text)
		case r.ended && (t.kind == moveToken || mayHoldMoves(t.text)):
			err = fmt.Errorf("%.20q comes after the result: a file holds one game", t.text)
		case r.ended: // a closing remark
		case t.kind == numberToken:
			err = r.checkNumber(t.text)
		default:
			err = r.move(t.text)
		}
		if err != nil {
			return err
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
		err = fmt.Errorf("%w (%s)", engine.ErrGameOver, Explain(string(ending)))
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
