package store

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

// A backup is gzipped JSON lines: a header, a line for each value, and an end.
// It owes nothing to bbolt's layout, and holds nothing that was deleted.

const (
	archiveMagic = "mandlibox backup"
	// maxHeader is all that is read of a file that is not a backup.
	maxHeader = 1 << 10
	// maxArchive bounds the time that a file can take to unpack. It is over a million games.
	maxArchive = 1 << 30
)

type archiveHeader struct {
	Is     string    `json:"is"`
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	Serial uint64    `json:"serial,omitempty"`
}

type archiveLine struct {
	In     string          `json:"in,omitempty"` // the bucket
	Key    string          `json:"key,omitempty"`
	Number int             `json:"number,omitempty"` // of a game
	JSON   json.RawMessage `json:"json,omitempty"`
	Bytes  []byte          `json:"bytes,omitempty"` // a value that is not one line of JSON
	Tally  *tally          `json:"tally,omitempty"` // on the last line alone
}

func writeArchiveFile(path string, data snapshot, made time.Time) error {
	if err := durable.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	return durable.Write(path, func(w io.Writer) error { return writeArchive(w, data, made) })
}

func writeArchive(w io.Writer, data snapshot, made time.Time) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	zip, _ := gzip.NewWriterLevel(buffered, gzip.BestSpeed) // the default level would take most of a backup's time
	lines := json.NewEncoder(zip)
	lines.SetEscapeHTML(false)
	if err := lines.Encode(archiveHeader{archiveMagic, data.format, made.UTC().Truncate(time.Second), data.serial}); err != nil {
		return err
	}
	var sum tally
	var compact bytes.Buffer
	err := data.each(func(bucket string, key, value []byte) error {
		sum += tally(checksum(bucket, key, value))
		line := archiveLine{In: bucket, Key: string(key), Bytes: value}
		if bucket == gamesBucket {
			line.Key, line.Number = splitGameKey(key)
		}
		compact.Reset()
		if json.Compact(&compact, value) == nil && compact.Len() == len(value) && utf8.Valid(value) {
			line.JSON, line.Bytes = value, nil // the encoder will leave it byte for byte
		}
		return lines.Encode(line)
	})
	if err != nil {
		return err
	}
	return errors.Join(lines.Encode(archiveLine{Tally: &sum}), zip.Close(), buffered.Flush())
}

// readArchiveFile reads only the header. Each use of the snapshot reads the whole file.
func readArchiveFile(path string) (data snapshot, made time.Time, err error) {
	file, err := os.Open(path)
	if err != nil {
		return snapshot{}, time.Time{}, err
	}
	defer file.Close()
	data, made, err = readArchive(file)
	data.each = func(visit visit) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return archiveValues(file, visit)
	}
	return data, made, err
}

func archiveValues(r io.Reader, visit visit) error {
	data, _, err := readArchive(r)
	if err != nil {
		return err
	}
	return data.each(visit)
}

var (
	errCutShort = errors.New("it is cut short: its end is missing")
	errTooLong  = errors.New("it is too long")
)

func badBackup(why error) error { return fmt.Errorf("%w: %w", ErrBadBackup, why) }

// readArchive reads only the header. The snapshot reads the rest, and can be used once.
func readArchive(r io.Reader) (data snapshot, made time.Time, err error) {
	text, err := archiveText(r)
	if err != nil {
		return snapshot{}, time.Time{}, badBackup(err)
	}
	lines := newLineReader(text)
	var header archiveHeader
	switch err := lines.next(&header, maxHeader); {
	case errors.Is(err, io.EOF):
		return snapshot{}, time.Time{}, badBackup(errors.New("it is empty"))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return snapshot{}, time.Time{}, badBackup(errCutShort)
	case err != nil || header.Is != archiveMagic || header.Format < 1:
		return snapshot{}, time.Time{}, badBackup(errors.New("it does not begin like one"))
	case header.Format > format:
		return snapshot{}, time.Time{}, newer(header.Format)
	}
	return snapshot{header.Format, header.Serial, lines.values}, header.Made, nil
}

// archiveText also takes a backup that a browser has unpacked, and an editor then saved in its own way.
func archiveText(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if start, _ := buffered.Peek(2); string(start) == "\x1f\x8b" {
		zip, err := gzip.NewReader(buffered)
		if errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, errCutShort
		} else if err != nil {
			return nil, err
		}
		r = zip
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop)), nil
}

// lineReader gives the decoder, which would hold a line of any length, an allowance for each.
type lineReader struct {
	allowance *io.LimitedReader
	decoder   *json.Decoder
}

func newLineReader(text io.Reader) lineReader {
	allowance := &io.LimitedReader{R: text}
	return lineReader{allowance, json.NewDecoder(allowance)}
}

func (l lineReader) next(line any, limit int64) error {
	l.allowance.N = limit
	err := l.decoder.Decode(line)
	if err != nil && l.allowance.N == 0 || l.decoder.InputOffset() > maxArchive {
		return errTooLong
	}
	return err
}

func (l lineReader) values(visit visit) error {
	var sum tally
	for number := 2; ; number++ {
		var line archiveLine
		if err := l.next(&line, maxValue); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return badBackup(errCutShort)
		} else if err != nil {
			return badBackup(fmt.Errorf("line %d: %w", number, err))
		}
		switch {
		case line.Tally == nil:
		case *line.Tally != sum:
			return badBackup(errors.New("it has been changed or damaged since it was made"))
		case !errors.Is(l.next(&line, maxHeader), io.EOF):
			return badBackup(errors.New("it is damaged after its last line"))
		default:
			return nil
		}
		if !slices.Contains(dataBuckets, line.In) || checkName(line.Key) != nil || checkNumber(line.Number) != nil {
			return badBackup(fmt.Errorf("line %d is not a room, a person, a game or a setting", number))
		}
		key, value := []byte(line.Key), line.Bytes
		if line.In == gamesBucket {
			key = gameKey(line.Key, line.Number)
		}
		if line.JSON != nil {
			value = line.JSON
		}
		sum += tally(checksum(line.In, key, value))
		if err := visit(line.In, key, value); err != nil {
			return err
		}
	}
}
