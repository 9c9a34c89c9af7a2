// Package bootfile is the text file on the card's boot partition, with which whoever holds the card
// can set up a box that has no TV, or get back into one whose PIN is lost.
package bootfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The settings, as the file names them.
const (
	wifiName     = "wifi name"
	wifiPassword = "wifi password"
	country      = "country"
	pin          = "pin"
	ownWiFi      = "own wifi"
	sshKey       = "ssh key"
)

func settingNames() []string { return []string{wifiName, wifiPassword, country, pin, ownWiFi, sshKey} }

// form is a file that has been filled in.
type form struct {
	values   map[string]string
	problems []remark
}

// lines gives a file's lines, however an editor has encoded and ended them.
func lines(file []byte) []string {
	// This decoder replaces what it cannot read, so it has no error.
	text, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), file)
	all := regexp.MustCompile(`\r\n|[\r\n\x{2028}]`).Split(string(text), -1)
	for i := range all {
		all[i] = trim(all[i])
	}
	return all
}

func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc) })
}

// read never quotes a line in a problem: it may hold a password.
func read(file []byte) form {
	f := form{values: map[string]string{}}
	all := lines(file)
	if strings.HasPrefix(all[0], `{\rtf`) {
		return form{problems: []remark{say("bootfile.richText")}}
	}
	var spoilt []string
	for i, line := range all {
		comment := strings.HasPrefix(line, "#")
		name, value, known := setting(strings.TrimLeft(line, "#"))
		before, repeated := f.values[name]
		switch {
		case line == "", known && value == "", comment && !known:
		case comment:
			f.problems = append(f.problems, say("bootfile.commented", "line", i+1))
		case !known:
			f.problems = append(f.problems, say("bootfile.unknown", "line", i+1))
		case strings.ContainsRune(value, unicode.ReplacementChar):
			f.problems, spoilt = append(f.problems, say("bootfile.encoding", "line", i+1)), append(spoilt, name)
		case repeated && before != value:
			f.problems, spoilt = append(f.problems, say("bootfile.twice", "setting", name)), append(spoilt, name)
		default:
			f.values[name] = value
		}
	}
	for _, name := range spoilt {
		delete(f.values, name)
	}
	return f
}

// setting reads "name = value". A # in the value is part of it, as it is of many passwords.
func setting(line string) (name, value string, known bool) {
	at := strings.IndexAny(line, "=:")
	if at < 0 {
		return "", "", false
	}
	letters := func(text string) string {
		return regexp.MustCompile(`[^\pL\pN]`).ReplaceAllString(strings.ToLower(text), "")
	}
	i := slices.IndexFunc(settingNames(), func(name string) bool { return letters(name) == letters(line[:at]) })
	if i < 0 {
		return "", "", false
	}
	return settingNames()[i], unquote(trim(line[at+1:])), true
}

func unquote(value string) string {
	if quoted := regexp.MustCompile(`^(?:["“”](.*)["“”]|['‘’](.*)['‘’])$`).FindStringSubmatch(value); quoted != nil {
		return quoted[1] + quoted[2]
	}
	return value
}

// asTyped undoes what TextEdit does to punctuation. Wi-Fi passwords are meant to be ASCII.
func asTyped(password string) string {
	return strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "—", "--", "…", "...", "\u00a0", " ").Replace(password)
}
