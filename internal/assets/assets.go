// Package assets embeds what the program and the browser client share: the
// vector art, the palette, the sounds and the translations. It also holds the fonts of the
// attached screen.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed art lang
var files embed.FS

// A string stays in the binary's read-only pages until it is read.
//
//go:embed fonts/Baloo2-SemiBold.ttf
var font string

//go:embed fonts/NotoEmoji-Medium.woff
var emoji string

// Art returns a file of the art folder, such as "tiger.svg" or "palette.json".
func Art(name string) ([]byte, error) {
	return fs.ReadFile(files, "art/"+name)
}

// Font returns Baloo 2 SemiBold as TrueType. It covers Latin and Devanagari;
// its licence is fonts/OFL.txt.
func Font() string { return font }

// EmojiFont returns Noto Emoji, which has one colour, as WOFF. Its licence is fonts/OFL-NotoEmoji.txt.
func EmojiFont() string { return emoji }
