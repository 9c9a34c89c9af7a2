package gametext

import (
	"regexp"
	"strings"
)

type tokenKind int

const (
	wordToken tokenKind = iota // anything that is not understood
	numberToken
	moveToken
	resultToken
)

type token struct {
	kind tokenKind
	text string
	line int
}

const scorePattern = `1 *- *0|0 *- *1|(?:1 */ *2|0\.5) *- *(?:1 */ *2|0\.5)|\*`

// The patterns take in moves that are off the board too, so that those are
// refused by name and never skipped as part of a title. The token is group 1.
var tokenPatterns = []struct {
	kind    tokenKind
	pattern *regexp.Regexp
}{
	{resultToken, regexp.MustCompile(`^(` + scorePattern + `)(?:\W|$)`)},
	{numberToken, regexp.MustCompile(`^(\d{1,4})(?: *[.):]|[ ,]|$)`)},
	{moveToken, regexp.MustCompile(`(?i)^([gb] *x? *\d\d(?:\d\d)?)(?:[^\dac-z]|$)`)},
	{moveToken, regexp.MustCompile(`(?i)^(pass|[a-z]\d(?: *[-x] *[a-z]\d)?)(?:[^\w-]|$)`)},
	{wordToken, regexp.MustCompile(`^([^ {]+)`)},
}

var scoreAlone = regexp.MustCompile(`^# *(?:` + scorePattern + `)`)

const punctuation = " ,;.:)#!?+|\""

// scanner splits lines into tokens, leaving out comments.
type scanner struct {
	tokens []token
	// commentFrom is the line where a { stands open, or 0.
	commentFrom int
}

func (s *scanner) scan(text string, line int) {
	text = strings.TrimSpace(plain(text))
	if s.commentFrom == 0 && isRemark(text) {
		return
	}
	for text != "" {
		switch {
		case s.commentFrom != 0:
			var closed bool
			if _, text, closed = strings.Cut(text, "}"); closed {
				s.commentFrom = 0
			}
		case text[0] == '{':
			s.commentFrom = line
		case strings.IndexByte(punctuation, text[0]) >= 0:
			text = text[1:]
		default:
			text = s.take(text, line)
		}
	}
}

func (s *scanner) take(text string, line int) (rest string) {
	for _, candidate := range tokenPatterns {
		if match := candidate.pattern.FindStringSubmatch(text); match != nil {
			s.tokens = append(s.tokens, token{candidate.kind, match[1], line})
			return text[len(match[1]):]
		}
	}
	return text[1:]
}

func isRemark(line string) bool {
	return strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") ||
		strings.HasPrefix(line, "#") && !scoreAlone.MatchString(line)
}

// skipTitle drops the lines above the moves. They start at "1." and a move or,
// failing that, on the first line that is at least half moves. A line of nothing
// but moves is never taken for a title.
func skipTitle(tokens []token) []token {
	var likely []token
	for rest := tokens; len(rest) > 0; {
		var count [resultToken + 1]int
		end := 0
		for ; end < len(rest) && rest[end].line == rest[0].line; end++ {
			count[rest[end].kind]++
		}
		moves, words := count[moveToken], count[wordToken]
		if startsAtMoveOne(rest) {
			return rest
		}
		if likely == nil && moves > 0 && moves >= words {
			likely = rest
		}
		if moves > 1 && words == 0 {
			break
		}
		rest = rest[end:]
	}
	return likely
}

func startsAtMoveOne(tokens []token) bool {
	return len(tokens) > 1 && tokens[0].kind == numberToken && tokens[0].text == "1" && tokens[1].kind == moveToken
}
