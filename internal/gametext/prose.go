package gametext

import (
	"regexp"
	"strings"
)

// These are looser than the tokens: they find moves that are mistyped, or stuck to other text.
var (
	likeAPoint = regexp.MustCompile(`(?i)(?:^|[^\pL\pM])(?:\pL\d(?:\D|$)|[gb] ?x? ?[1-5]{2})`)
	likeAStep  = regexp.MustCompile(`(?i)\d *[-x] *[\pL\pM]{1,2} ?\d|(?:^|\PL)[gb] ?x? ?[1-5]{4}`)
	// likeAnotherNotation is a step such as 1a-2a or 51-41.
	likeAnotherNotation = regexp.MustCompile(`(?i)(?:^| )[1-5][1-5a-e][-x][1-5][1-5a-e](?: |$)`)
)

func mayHoldMoves(text string) bool {
	return likeAPoint.MatchString(text) || likeAStep.MatchString(text) || likeAnotherNotation.MatchString(text)
}

// holdsSeveralMoves is true of more than a name such as "table B2".
func holdsSeveralMoves(text string) bool {
	return likeAStep.MatchString(text) || len(likeAPoint.FindAllString(strings.ReplaceAll(text, " ", "  "), 2)) > 1
}

var (
	// speaker ends at the first colon that is not a clock's, as in "29/12/26, 8:15 pm - Meena:".
	speaker    = regexp.MustCompile(`^(?:\d:\d\d|[^:{])*:`)
	moveNumber = regexp.MustCompile(`^\d{1,4} *:$`)
	clockTime  = regexp.MustCompile(`\d:\d\d`)
	// A # also comes before a score, and before a move's number.
	remark    = regexp.MustCompile(`^(?:;|//|#(?:\D|$))`)
	scoreMark = regexp.MustCompile(`^# *(?:\*|` + scorePattern + `)`)
)

// cutSpeaker takes off what a chat puts before a message, unless that may hold moves itself.
func cutSpeaker(line string) (message string, found bool) {
	head := speaker.FindString(line)
	message = line[len(head):]
	if head == "" || moveNumber.MatchString(head) || mayHoldMoves(head) || endsInAClock(head, message) {
		return line, false
	}
	return message, true
}

func endsInAClock(head, rest string) bool {
	return clockTime.MatchString(head[max(0, len(head)-2):] + rest[:min(2, len(rest))])
}

func isRemark(line string) bool { return remark.MatchString(line) && !scoreMark.MatchString(line) }

// unquote takes off the marks of a reply or a list.
func unquote(line string) string {
	return strings.TrimRight(strings.TrimLeft(line, " >•-"), " ")
}
