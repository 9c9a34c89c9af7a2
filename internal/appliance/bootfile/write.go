package bootfile

import (
	"strings"

	"github.com/mandlibox/mandlibox/internal/assets"
)

// remark is a sentence that is still to be put in a language.
type remark struct {
	key   string
	pairs []any
}

func say(key string, pairs ...any) remark { return remark{key, pairs} }

// writer makes files in every language, since nobody has chosen one yet.
type writer []assets.Words

func newWriter() (writer, error) { return assets.LoadEveryLanguage("bootfile") }

// blank is the file with nothing filled in.
func (w writer) blank() []byte {
	var text []string
	explain := func(key string) {
		for _, words := range w {
			text = append(text, "# "+words.Say(key))
		}
	}
	explain("bootfile.help.title")
	text = append(text, "")
	explain("bootfile.help.after")
	for _, name := range settingNames() {
		text = append(text, "")
		explain("bootfile.help." + strings.ReplaceAll(name, " ", "-"))
		text = append(text, name+" = ")
	}
	return forNotepad(text)
}

func (w writer) note(remarks []remark) []byte {
	var text []string
	for _, words := range w {
		text = append(text, words.Say("bootfile.title"))
		for _, remark := range remarks {
			text = append(text, "- "+words.Say(remark.key, remark.pairs...))
		}
		text = append(text, words.Say("bootfile.emptied"), "")
	}
	return forNotepad(text)
}

// forNotepad has the byte order mark and line ends without which older ones garble a file.
func forNotepad(text []string) []byte { return []byte("\ufeff" + strings.Join(text, "\r\n") + "\r\n") }
