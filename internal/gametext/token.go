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
}

const scorePattern = `1 *- *0|0 *- *1|(?:1 */ *2|0\.5) *- *(?:1 */ *2|0\.5)`

// The patterns take in moves that are off the board too, so that those are
// refused by name and never skipped as part of a title. The token is group 1.
var tokenPatterns = []struct {
	kind    tokenKind
	pattern *regexp.Regexp
}{
	{resultToken, regexp.MustCompile(`^(` + scorePattern + `)(?:\W|$)`)},
	{numberToken, regexp.MustCompile(`^(\d{1,4})(?: *[.):]|[ ,]|$)`)},
	{moveToken, regexp.MustCompile(`(?i)^([gb] *x? *\d\d(?:\d\d)?)(?:[^\dac-z]|$)`)},
	{moveToken, regexp.MustCompile(`(?i)^(pass|[a-z]\d(?: *[-x] *[a-z]\d)?)(?:[^a-z\d\x{fffd}-]|$)`)},
	{wordToken, regexp.MustCompile(`^([^ {]+)`)},
}

// punctuation includes what chats and Markdown put round text.
const punctuation = " ,;.:)#!?+|\"'*_>"

// scanner splits lines into tokens, leaving out {comments}.
type scanner struct {
	// commentFrom is the line where a { stands open, or 0.
	commentFrom int
}

func (s *scanner) scan(text string, line int) (tokens []token) {
	for text != "" {
		switch {
		case s.commentFrom != 0:
			var closed bool
			if _, text, closed = strings.Cut(text, "}"); closed {
				s.commentFrom = 0
			}
		case text[0] == '{':
			s.commentFrom = line
		case text == " *": // how PGN ends a game with no result
			return append(tokens, token{resultToken, "*"})
		case strings.IndexByte(punctuation, text[0]) >= 0:
			text = text[1:]
		default:
			next := firstToken(text)
			tokens, text = append(tokens, next), text[len(next.text):]
		}
	}
	return tokens
}

func firstToken(text string) token {
	for _, candidate := range tokenPatterns {
		if match := candidate.pattern.FindStringSubmatch(text); match != nil {
			return token{candidate.kind, match[1]}
		}
	}
	return token{wordToken, text}
}

func count(tokens []token, kind tokenKind) (n int) {
	for _, t := range tokens {
		if t.kind == kind {
			n++
		}
	}
	return n
}
