package view

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
)

// The one list of languages, each under its own name for itself. The pages are built from it too.
//
//go:embed languages.json
var languageNames string

// Languages lists the codes of those that a TV speaks, in the order that a remote goes through them.
func Languages() []string { return slices.Sorted(maps.Keys(LanguageNames())) }

// LanguageNames has each language's name for itself, by its code.
func LanguageNames() (names map[string]string) {
	_ = json.Unmarshal([]byte(languageNames), &names) // embedded, and checked by the tests
	return names
}
