package gametext

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/mandlibox/mandlibox/internal/plumbing/digits"
)

// The longest possible game is some 6 KB. The rest is for comments.
const (
	maxLine = 32 << 10
	maxFile = 1 << 20
)

var lineEnd = regexp.MustCompile(`\r*\n|[\r\x{85}\x{2028}\x{2029}]`)

// eachLine gives take the lines of a text one by one, and stops at the first that is refused.
func eachLine(file io.Reader, take func(number int, line string) error) error {
	limited := &io.LimitedReader{R: file, N: maxFile + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, utf.BOMOverride(utf.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLine)
	lines.Split(splitLines)
	number := 1
	for ; lines.Scan(); number++ {
		switch {
		case limited.N == 0:
			return errors.New("the file is over 1 MB, too large to be one game")
		case bytes.IndexByte(lines.Bytes(), 0) >= 0:
			return fmt.Errorf("line %d is not text: save the game as plain text in UTF-8", number)
		}
		if err := take(number, lines.Text()); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is over 32 KB, too long to be part of a game", number)
	}
	return lines.Err()
}

func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	// What follows a carriage return says whether it ends the line alone.
	if end := lineEnd.FindIndex(data); end != nil && (atEOF || len(bytes.TrimLeft(data[end[0]:], "\r")) > 0) {
		return end[1], data[:end[0]], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// plain undoes what keyboards, word processors and chats do to moves.
func plain(line string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Cc, unicode.Me, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Dash, r) || r == '→' || r == '➡':
			return '-'
		case r == '×' || r == '✖':
			return 'x'
		case unicode.Is(unicode.Quotation_Mark, r):
			return '"'
		case r == '⁄': // from ½
			return '/'
		case unicode.In(r, unicode.So, unicode.Sk) && r != unicode.ReplacementChar: // emoji and backticks
			return ' '
		}
		return digits.Latin(r)
	}, norm.NFKC.String(line))
}
