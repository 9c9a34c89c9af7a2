package store

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A backup is gzipped JSON lines: a header, a line for each value, and an end.
// It owes nothing to bbolt's layout, and holds nothing that was deleted.

const (
	archiveMagic = "mandlibox backup"
	// maxArchive bounds the memory that a restore can take. It is well over 100,000 games.
	maxArchive = 128 << 20
)

type archiveHeader struct {
	Is     string    `json:"is"`
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
}

type archiveLine struct {
	In     string          `json:"in,omitempty"` // the bucket
	Key    string          `json:"key,omitempty"`
	Number int             `json:"number,omitempty"` // of a game
	JSON   json.RawMessage `json:"json,omitempty"`
	Bytes  []byte          `json:"bytes,omitempty"` // a value that is not one line of JSON
	Tally  *tally          `json:"tally,omitempty"` // on the last line alone
}

func writeArchive(from source, made time.Time) ([]byte, error) {
	var archive bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&archive, gzip.BestSpeed) // the default level would take most of a backup's time
	lines := json.NewEncoder(zip)
	lines.SetEscapeHTML(false)
	if err := lines.Encode(archiveHeader{archiveMagic, format, made.UTC().Truncate(time.Second)}); err != nil {
		return nil, err
	}
	var sum tally
	var compact bytes.Buffer
	err := from(func(bucket string, key, value []byte) error {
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
		return nil, err
	}
	if err := errors.Join(lines.Encode(archiveLine{Tally: &sum}), zip.Close()); err != nil {
		return nil, err
	}
	return archive.Bytes(), nil
}

var errCutShort = errors.New("it is cut short: its end is missing")

// readArchive shows visit every value, and returns when the backup was made.
func readArchive(r io.Reader, visit visit) (time.Time, error) {
	text, err := archiveText(r)
	if err != nil {
		return time.Time{}, fmt.Errorf("%w: %w", ErrBadBackup, err)
	}
	lines := json.NewDecoder(text)
	var header archiveHeader
	switch err := lines.Decode(&header); {
	case errors.Is(err, io.EOF):
		return time.Time{}, fmt.Errorf("%w: it is empty", ErrBadBackup)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return time.Time{}, fmt.Errorf("%w: %w", ErrBadBackup, errCutShort)
	case err != nil || header.Is != archiveMagic || header.Format < 1:
		return time.Time{}, fmt.Errorf("%w: it does not begin like one", ErrBadBackup)
	}
	if header.Format > format {
		return time.Time{}, fmt.Errorf("%w (format %d; this version reads up to %d)", ErrNewer, header.Format, format)
	}
	if err := readArchiveLines(lines, visit); err != nil {
		return time.Time{}, fmt.Errorf("%w: %w", ErrBadBackup, err)
	}
	return header.Made, nil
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
	return transform.NewReader(io.LimitReader(r, maxArchive), unicode.BOMOverride(transform.Nop)), nil
}

func readArchiveLines(lines *json.Decoder, visit visit) error {
	var sum tally
	for number := 2; ; number++ {
		var line archiveLine
		if err := lines.Decode(&line); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return errCutShort
		} else if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if line.Tally != nil {
			if *line.Tally != sum {
				return errors.New("it has been changed or damaged since it was made")
			}
			if _, err := lines.Token(); !errors.Is(err, io.EOF) {
				return errors.New("it is damaged after its last line")
			}
			return nil
		}
		if !slices.Contains(dataBuckets, line.In) || checkName(line.Key) != nil || checkNumber(line.Number) != nil {
			return fmt.Errorf("line %d is not a room, a person, a game or a setting", number)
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
