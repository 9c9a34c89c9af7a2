package ownercli_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// limited is the program in a process that the kernel gives 130 MB to write to, of which
// Go's runtime maps 70 that it never touches. Past that the program dies.
func limited(t *testing.T, program string) string {
	path := filepath.Join(t.TempDir(), "limited")
	script := fmt.Sprintf("#!/bin/sh\nulimit -d 130000 && exec '%s' \"$@\"\n", program)
	if err := os.WriteFile(path, []byte(script), 0o700); err != nil { //nolint:gosec // It is to be run.
		t.Fatal(err)
	}
	return path
}

// packed unpacks to start and then 140 MB of rest. Gzip files may follow one another.
func packed(start, rest string) []byte {
	pack := func(text string) []byte {
		var file bytes.Buffer
		zip := gzip.NewWriter(&file)
		_, _ = zip.Write([]byte(text))
		_ = zip.Close()
		return file.Bytes()
	}
	return append(pack(start), bytes.Repeat(pack(strings.Repeat(rest, 1e6/len(rest))), 140)...)
}

func TestAWrongFileIsRefusedInLittleMemory(t *testing.T) {
	program := limited(t, boxtest.Build(t))
	s := shell{t, program, boxtest.Start(t, program)}
	phone := boxtest.NewPhone(t, s.box.URL, nil)
	pin, err := owner.PIN(s.box.Data)
	s.must(err)
	s.must(phone.Post("/api/owner/unlock", map[string]string{"pin": pin}, nil))

	const header = `{"is":"mandlibox backup","format":1}` + "\n"
	for _, c := range []struct {
		file []byte
		said string
	}{
		{packed("[", `{"a":1},`), "does not begin like one"},
		{packed(`{"is":"`, "a"), "does not begin like one"},
		{packed(header+`{"in":"games","key":"HOME","json":"`, "a"), "line 2: it is too long"},
		{bytes.Repeat([]byte("a"), 60e6), "does not begin like one"},
	} {
		for _, route := range []string{"/api/owner/backup/check", "/api/owner/restore"} {
			err := phone.Post(route, c.file, nil)
			if refusal, ok := errors.AsType[*boxtest.Refusal](err); !ok || refusal.Code != "bad_backup" || !strings.Contains(err.Error(), c.said) {
				t.Fatalf("%s, for a file that %s: %v", route, c.said, err)
			}
		}
		path := filepath.Join(t.TempDir(), "wrong")
		s.must(os.WriteFile(path, c.file, 0o600))
		s.run(false, c.said+"; nothing has changed", "restore", path)
	}
}
