package enginecli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mandlibox/mandlibox/engine"
)

// maxLine is far more than any position needs, however it is spaced.
const maxLine = 4096

// answer writes a line for each position as soon as it is read. A bad line is
// answered too, so that a caller never waits for ever or loses its place.
func (s Streams) answer(reply func(engine.Position) string) error {
	lines := lineReader{in: bufio.NewReader(transform.NewReader(s.In, unicode.BOMOverride(transform.Nop)))}
	bad := 0
	for number := 1; ; number++ {
		line, err := lines.next()
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return fmt.Errorf("%d of the lines could not be read as a position", bad)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("line %d: %w", number, err)
		case len(line) <= maxLine && strings.TrimSpace(line) == "":
			continue
		}
		text := "error"
		if p, err := parsePosition(line); err == nil {
			text = reply(p)
		} else {
			bad++
			_, _ = fmt.Fprintf(s.Err, "line %d: %v\n", number, err)
		}
		if _, err := fmt.Fprintln(s.Out, text); err != nil {
			return err
		}
	}
}

// parsePosition takes any letter case.
func parsePosition(line string) (engine.Position, error) {
	if len(line) > maxLine {
		return engine.Position{}, errors.New("the line is too long to be a position")
	}
	rows, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	return engine.ParsePosition(strings.TrimSpace(strings.ToUpper(rows) + " " + strings.ToLower(rest)))
}

// lineReader splits at LF, CRLF or CR, without waiting to see what follows a CR.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
}

// next cuts a line that is too long to maxLine+1 bytes.
func (r *lineReader) next() (string, error) {
	var line []byte
	for {
		b, err := r.in.ReadByte()
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0:
			return string(line), nil
		case err != nil:
			return "", err
		case endsCRLF:
		case b == '\r' || b == '\n':
			return string(line), nil
		case len(line) <= maxLine:
			line = append(line, b)
		}
	}
}
