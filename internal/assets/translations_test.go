package assets_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/view"
)

// repository is where the tables, and the code that uses them, are read from.
func repository() fs.FS { return os.DirFS("../..") }

func readText(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(repository(), name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(string(data), "\uFEFF")
}

// texts returns all of a language's strings, under keys that start with their area.
func texts(t *testing.T, language string) map[string]string {
	t.Helper()
	files, err := fs.Glob(repository(), "internal/assets/lang/"+language+"/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no tables for %s: %v", language, err)
	}
	all := map[string]string{}
	for _, file := range files {
		var table map[string]string
		if err := json.Unmarshal([]byte(readText(t, file)), &table); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		area := strings.TrimSuffix(path.Base(file), ".json")
		for key, text := range table {
			all[area+"."+strings.TrimPrefix(key, area+".")] = text
		}
	}
	return all
}

// sources returns the program's and the client's code, without tests and comments.
func sources(t *testing.T) string {
	t.Helper()
	var code strings.Builder
	err := fs.WalkDir(repository(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", ".cache", "node_modules", "dist", "e2e"}, entry.Name()):
			return fs.SkipDir
		case slices.Contains([]string{".go", ".ts", ".tsx", ".html"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go"):
			code.WriteString(readText(t, name))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^\s*//.*$`).ReplaceAllString(code.String(), "")
}

// captures returns what the pattern's first group matches, sorted and without repeats.
func captures(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageHasEveryString(t *testing.T) {
	english := texts(t, "en")
	for _, language := range assets.Languages() {
		translated := texts(t, language)
		for _, key := range slices.Sorted(maps.Keys(english)) {
			want, got := captures(`\{(\w+)\}`, english[key]), captures(`\{(\w+)\}`, translated[key])
			if strings.TrimSpace(translated[key]) == "" {
				t.Errorf("%s lacks %s", language, key)
			} else if !slices.Equal(got, want) {
				t.Errorf("%s %s has the placeholders %v, want %v", language, key, got, want)
			}
		}
		for key := range translated {
			if _, ok := english[key]; !ok {
				t.Errorf("%s has %s, which English lacks", language, key)
			}
		}
	}
}

func TestEveryLanguageIsOnTheSwitch(t *testing.T) {
	if got, want := view.Languages(), assets.Languages(); !slices.Equal(got, want) {
		t.Errorf("internal/view/languages.json offers %v, and there are tables for %v", got, want)
	}
}

// One letter of Devanagari would make a phone fetch the font.
func TestLanguagesInLatinLettersHaveNoDevanagari(t *testing.T) {
	devanagari := regexp.MustCompile(`[\x{0900}-\x{097F}]`)
	for _, language := range []string{"en", "hi-Latn"} {
		for key, text := range texts(t, language) {
			if devanagari.MatchString(text) {
				t.Errorf("%s %s is %q", language, key, text)
			}
		}
	}
}

func TestCodeAndTablesAgree(t *testing.T) {
	english, code := texts(t, "en"), sources(t)

	// Every quoted "AREA.KEY" that is not a file's name must have a string.
	areas := captures(`(?m)^(\w+)\.`, strings.Join(slices.Collect(maps.Keys(english)), "\n"))
	keyPattern := `(?:` + strings.Join(areas, "|") + `)\.[\w.-]*`
	named := captures(`"(`+keyPattern+`\w)"`, code)
	isFile := regexp.MustCompile(`\.(html|json|png|sock|svg|txt)$`)
	for _, key := range named {
		if _, ok := english[key]; !ok && !isFile.MatchString(key) {
			t.Errorf("the code asks for %s, which has no string", key)
		}
	}

	// A key may also be put together, as in `room.reason.${reason}` or "screen.reason." + reason.
	prefixes := captures("[\"`]("+keyPattern+`)(?:\$\{|" ?\+)`, code)
	for _, key := range slices.Sorted(maps.Keys(english)) {
		built := slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
		if !built && !slices.Contains(named, key) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

// The pages look these up by a code that the box sends, so no search of their code would miss one.
func TestEveryCodeFromTheBoxIsWorded(t *testing.T) {
	english := texts(t, "en")
	// Only a faulty client meets these, and it says "errors.unknown". A pass is told above the board.
	unworded := []string{
		"errors.bad_json", "errors.bad_method", "errors.bad_move", "errors.bad_position", "errors.bad_request",
		"errors.internal", "errors.not_found", "errors.unknown_command", "room.notice.passed",
		"tv.notice.passed", "tv.notice.timed_out",
	}
	refusals := strings.Join(captures(`(?m)^\| [45]\d\d[^|]*\|(.*)$`, readText(t, "docs/protocol.md")), "")
	codes := map[string][]string{
		"errors.":      captures("`([a-z_]+)`", refusals),
		"room.notice.": captures(`NoticeCode = "(\w+)"`, readText(t, "internal/view/notice.go")),
		"tv.notice.":   captures(`NoticeCode = "(\w+)"`, readText(t, "internal/view/notice.go")),
		"tv.reason.":   captures(`(?m)^\s+By\w+ .*"(\w+)"`, readText(t, "internal/view/game.go")),
		"room.reason.": captures(`(?m)^\s+By\w+ .*"(\w+)"`, readText(t, "internal/view/game.go")),
	}
	for prefix, list := range codes {
		if len(list) == 0 {
			t.Errorf("found no codes for %s", prefix)
		}
		for _, code := range list {
			if key := prefix + code; english[key] == "" && !slices.Contains(unworded, key) {
				t.Errorf("%s has no string", key)
			}
		}
	}
}
