package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

const (
	// maxJSON is many times the longest command, which is a name with every character escaped.
	maxJSON = 8 << 10
	// maxNesting leaves room for fields that later clients may add. Commands are flat.
	maxNesting = 8
)

// readBody reads the whole of a body of at most limit bytes.
func readBody(c echo.Context, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, c.Request().Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, fmt.Errorf("%w: the limit is %d bytes", refusal.TooLarge, limit)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: the body was cut short", refusal.BadRequest)
	}
	return body, nil
}

// readJSON reads a body that is one JSON object, whatever its Content-Type says.
func readJSON(c echo.Context, into any) error {
	body, err := readBody(c, maxJSON)
	if err != nil {
		return err
	}
	return decodeObject(body, into)
}

func decodeObject(body []byte, into any) error {
	const byteOrderMark = "\ufeff"
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark)))
	switch {
	case !bytes.HasPrefix(body, []byte("{")):
		return refusal.BadJSON
	case !utf8.Valid(body):
		return fmt.Errorf("%w: it is not UTF-8", refusal.BadJSON)
	case nestsTooDeep(body):
		return fmt.Errorf("%w: it nests more than %d deep", refusal.BadJSON, maxNesting)
	}
	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return fmt.Errorf("%w: %q has the wrong type", refusal.BadJSON, field)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", refusal.BadJSON, err)
	}
	return nil
}

func nestsTooDeep(body []byte) bool {
	if bytes.Count(body, []byte("{"))+bytes.Count(body, []byte("[")) <= maxNesting {
		return false
	}
	tokens := json.NewDecoder(bytes.NewReader(body))
	for depth := 0; depth <= maxNesting; {
		switch token, err := tokens.Token(); {
		case err != nil:
			return false
		case token == json.Delim('{') || token == json.Delim('['):
			depth++
		case token == json.Delim('}') || token == json.Delim(']'):
			depth--
		}
	}
	return true
}
