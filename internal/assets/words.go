package assets

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// fallbackLanguage fills in whatever another language lacks.
const fallbackLanguage = "en"

// Languages lists the codes of the languages that have translations, sorted.
func Languages() []string {
	entries, _ := files.ReadDir("lang") // embedded, so it cannot fail
	codes := make([]string, len(entries))
	for i, entry := range entries {
		codes[i] = entry.Name()
	}
	return codes
}

// Words maps translation keys to texts in one language.
type Words map[string]string

// LoadWords reads the named areas (lang/LANGUAGE/AREA.json). English stands in
// for an unknown language and for any missing text.
func LoadWords(language string, areas ...string) (Words, error) {
	languages := []string{fallbackLanguage}
	if language != fallbackLanguage && slices.Contains(Languages(), language) {
		languages = append(languages, language)
	}
	words := Words{}
	for _, code := range languages {
		for _, area := range areas {
			name := "lang/" + code + "/" + area + ".json"
			data, err := fs.ReadFile(files, name)
			if err != nil && code != fallbackLanguage {
				continue
			}
			if err == nil {
				// Windows editors put a byte order mark before UTF-8.
				err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &words)
			}
			if err != nil {
				return nil, fmt.Errorf("translations %s: %w", name, err)
			}
		}
	}
	return words, nil
}

// LoadEveryLanguage reads an area for readers who have chosen no language. English comes last,
// where it stays in sight on a terminal that cannot draw the others.
func LoadEveryLanguage(area string) ([]Words, error) {
	others := slices.DeleteFunc(Languages(), func(code string) bool { return code == fallbackLanguage })
	var all []Words
	for _, language := range append(others, fallbackLanguage) {
		words, err := LoadWords(language, area)
		if err != nil {
			return nil, err
		}
		all = append(all, words)
	}
	return all, nil
}

// LoadNamedWords is LoadWords with each key after its area's name, as the pages have them: "tv.wins".
func LoadNamedWords(language string, areas ...string) (Words, error) {
	named := Words{}
	for _, area := range areas {
		words, err := LoadWords(language, area)
		if err != nil {
			return nil, err
		}
		for key, text := range words {
			named[area+"."+strings.TrimPrefix(key, area+".")] = text
		}
	}
	return named, nil
}

// Say returns the text for key, or the key itself if there is none. The
// arguments are pairs of a placeholder's name and its value:
//
//	words.Say("screen.wins", "name", "Asha")
//
// Values are never searched for placeholders themselves.
func (w Words) Say(key string, pairs ...any) string {
	text, ok := w[key]
	if !ok {
		return key
	}
	if len(pairs) == 0 {
		return text
	}
	replacements := make([]string, 0, len(pairs))
	for i := 0; i+1 < len(pairs); i += 2 {
		placeholder := fmt.Sprint("{", pairs[i], "}")
		_, rest, _ := strings.Cut(text, placeholder)
		replacements = append(replacements, placeholder, inflect(fmt.Sprint(pairs[i+1]), rest))
	}
	return strings.NewReplacer(replacements...).Replace(text)
}
