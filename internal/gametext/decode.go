package gametext

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"github.com/mandlibox/mandlibox/internal/plumbing/digits"
)

// decode returns the lines of a text file in any Unicode encoding, with any line ends.
func decode(file []byte) ([]string, error) {
	text, err := guessEncoding(file).NewDecoder().Bytes(file)
	if err != nil {
		return nil, err
	}
	const byteOrderMark, dosEndOfFile = "\ufeff", "\x1a"
	return strings.Split(strings.NewReplacer(
		byteOrderMark, "", dosEndOfFile, "",
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	).Replace(string(text)), "\n"), nil
}

// guessEncoding goes by the byte order mark, or else by where the zero bytes
// fall: moves are ASCII, so a wide encoding pads most characters.
func guessEncoding(file []byte) encoding.Encoding {
	var zeros [4]int
	for i, b := range file {
		if b == 0 {
			zeros[i%4]++
		}
	}
	even, odd, units := zeros[0]+zeros[2], zeros[1]+zeros[3], len(file)/4
	switch {
	case units > 0 && zeros[3] == units && zeros[2] > units/2 && zeros[0] < units/2+1:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case units > 0 && zeros[0] == units && zeros[1] > units/2:
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}) || odd > even+units/2:
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case bytes.HasPrefix(file, []byte{0xfe, 0xff}) || even > odd+units/2:
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	case !utf8.Valid(file):
		return charmap.Windows1252
	}
	return encoding.Nop
}

// plain undoes what keyboards and word processors do to moves.
func plain(line string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Cc):
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		case r == '×':
			return 'x'
		case r == '⁄': // from ½
			return '/'
		}
		return digits.Latin(r)
	}, norm.NFKC.String(line))
}
