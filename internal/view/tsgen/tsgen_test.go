package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheClientsCopyIsFresh(t *testing.T) {
	const advice = "Run: go run ./internal/view/tsgen"
	dir, files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != want {
			t.Errorf("%s/%s is stale. %s", outputDir, name, advice)
		}
	}
	if found, err := os.ReadDir(dir); err != nil || len(found) != len(files) {
		t.Errorf("%s has %d files, want %d. %s", outputDir, len(found), len(files), advice)
	}
}

// translated takes Go in which ' stands for a backquote.
func translated(t *testing.T, source string) (string, error) {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package sample\n"+strings.ReplaceAll(source, "'", "`"), parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("sample", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return translate(pkg, []*ast.File{file})
}

func TestTypesFollowWhatJSONSends(t *testing.T) {
	got, err := translated(t, `
		type Mood string
		const (Glad Mood = "glad"; Sad = Mood("s" + "ad"))
		type Private struct{ Secret string }
		type Base struct{ ID int 'json:"id"' }
		type Thing struct {
			Base
			// Moods come in pairs.
			Moods  [2]Mood 'json:"moods"'
			Null   *Base   'json:"null"'
			Absent *Base   'json:"absent,omitempty"'
			Side   string  'json:"side"'
			Hidden string  'json:"-"'
		}`)
	want := `import type * as view from "./view";

export interface Base {
  id: number;
}

export type Mood = "glad" | "sad";

export interface Thing extends Base {
  /** Moods come in pairs. */
  moods: [Mood, Mood];
  null: Base | null;
  absent?: Base;
  side: view.Side;
}
`
	if _, got, _ = strings.Cut(got, "\n"); err != nil || got != want {
		t.Errorf("got %v\n%s\nwant\n%s", err, got, want)
	}
}

func TestATypeWithNoJSONIsRefused(t *testing.T) {
	if _, err := translated(t, `type Thing struct{ Done chan int 'json:"done"' }`); err == nil {
		t.Error("a channel was translated")
	}
}
