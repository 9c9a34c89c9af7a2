package web_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// exchange is one line of a file in testdata/protocol, whose README explains the fields.
type exchange struct {
	Who, Send string
	Body      json.RawMessage
	Status    int
	Answer    any
	Text      string
}

func TestProtocolExamplesStillHold(t *testing.T) {
	files, err := filepath.Glob("testdata/protocol/*.jsonl")
	if err != nil || len(files) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			check(t, err)
			r := replayer{serve(t), map[string]*boxtest.Phone{}, map[string]string{}}
			for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
				if err := r.replay(line); err != nil {
					t.Fatalf("%s:%d: %v", file, i+1, err)
				}
			}
		})
	}
}

type replayer struct {
	served
	phones    map[string]*boxtest.Phone
	variables map[string]string
}

func (r replayer) replay(line string) error {
	for name, value := range r.variables {
		line = strings.ReplaceAll(line, name, value)
	}
	var want exchange
	if err := json.Unmarshal([]byte(line), &want); err != nil {
		return err
	}
	if r.phones[want.Who] == nil {
		r.phones[want.Who] = r.stranger()
	}
	phone := r.phones[want.Who]
	method, path, _ := strings.Cut(want.Send, " ")
	if method == "STREAM" {
		stream, err := phone.Open(path)
		if err != nil {
			return err
		}
		stream.Until("the first snapshot", func(boxtest.Snapshot) bool { return true })
		return r.matchJSON(want.Answer, string(stream.Newest()))
	}
	got := fetch(r.t, phone, method, path, string(want.Body))
	if got.status != max(want.Status, 200) || !strings.Contains(got.body, want.Text) {
		return fmt.Errorf("got %d %s", got.status, got.body)
	}
	if want.Answer == nil {
		return nil
	}
	return r.matchJSON(want.Answer, got.body)
}

func (r replayer) matchJSON(want any, body string) error {
	var got any
	if err := json.Unmarshal([]byte(body), &got); err != nil {
		return err
	}
	if err := r.match(want, got); err != nil {
		return fmt.Errorf("%w, in %s", err, body)
	}
	return nil
}

func (r replayer) match(want, got any) error {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			if _, there := object[key]; !there {
				return fmt.Errorf("%q is missing", key)
			}
			if err := r.match(want[key], object[key]); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
		return nil
	case []any:
		list, isList := got.([]any)
		if !isList || len(list) != len(want) {
			return fmt.Errorf("got %v, want %d items", got, len(want))
		}
		for i := range want {
			if err := r.match(want[i], list[i]); err != nil {
				return fmt.Errorf("%d: %w", i, err)
			}
		}
		return nil
	case string:
		text, isText := got.(string)
		if isText && text != "" && strings.HasPrefix(want, "$") {
			r.variables[want] = text
			return nil
		}
		if want == "*" && got != nil {
			return nil
		}
	}
	if got != want {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}
