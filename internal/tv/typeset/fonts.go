package typeset

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// SystemFontDirs are where Linux and macOS keep fonts.
func SystemFontDirs() []string {
	return []string{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts"}
}

// fonts chooses a face for each character: the embedded one if it can, or else
// the embedded emoji or one of the system's. Those are not touched until a name
// needs them. (go-text's fontscan would do this too, but must write an index to the card.)
type fonts struct {
	embedded *font.Face
	emoji    func() *font.Face
	dirs     []string // not yet scanned
	system   []*systemFont
}

type systemFont struct {
	path   string
	cmap   font.Cmap
	face   *font.Face
	loaded bool
}

// ResolveFace implements shaping.Fontmap.
func (f *fonts) ResolveFace(r rune) *font.Face {
	return cmp.Or(f.find(r), f.embedded)
}

// find returns nil if no font has the character.
func (f *fonts) find(r rune) *font.Face {
	if _, ok := f.embedded.NominalGlyph(r); ok {
		return f.embedded
	}
	if !unicode.In(r, unicode.L, unicode.M) {
		if _, ok := f.emoji().NominalGlyph(r); ok {
			return f.emoji()
		}
	}
	if f.dirs != nil {
		f.system, f.dirs = scan(f.dirs), nil
	}
	for _, candidate := range f.system {
		if glyph, ok := candidate.cmap.Lookup(r); !ok || glyph == 0 {
			continue
		}
		if !candidate.loaded {
			candidate.face, candidate.loaded = loadFace(candidate.path), true
		}
		if candidate.face != nil {
			return candidate.face
		}
	}
	return nil
}

// scan lists the usable fonts, those most like the embedded one first.
// Unreadable files and folders are passed over.
func scan(dirs []string) []*systemFont {
	var found []*systemFont
	for _, dir := range dirs {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".ttf", ".otf", ".ttc"}, strings.ToLower(filepath.Ext(path))) {
				if cmap := loadCmap(path); cmap != nil {
					found = append(found, &systemFont{path: path, cmap: cmap})
				}
			}
			return nil
		})
	}
	slices.SortStableFunc(found, func(a, b *systemFont) int { return likeness(b.path) - likeness(a.path) })
	return found
}

func likeness(path string) int {
	name, score := strings.ToLower(filepath.Base(path)), 0
	for word, worth := range map[string]int{"noto": 1, "sans": 2, "bold": 2, "mono": -3, "italic": -4, "oblique": -4} {
		if strings.Contains(name, word) {
			score += worth
		}
	}
	return score
}

func withFont(path string, use func(*opentype.Loader)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	if loaders, err := opentype.NewLoaders(file); err == nil && len(loaders) > 0 {
		use(loaders[0])
	}
}

func loadCmap(path string) (cmap font.Cmap) {
	withFont(path, func(loader *opentype.Loader) {
		has := func(table string) bool { return loader.HasTable(opentype.MustNewTag(table)) }
		if outlines := has("glyf") || has("CFF "); !outlines || has("COLR") || has("sbix") {
			return // colour emoji
		}
		raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
		if table, _, err := tables.ParseCmap(raw); err == nil {
			cmap, _, _ = font.ProcessCmap(table, tables.FPNone)
		}
	})
	return cmap
}

func loadFace(path string) (face *font.Face) {
	withFont(path, func(loader *opentype.Loader) {
		if parsed, err := font.NewFont(loader); err == nil {
			face = font.NewFace(parsed)
		}
	})
	return face
}
