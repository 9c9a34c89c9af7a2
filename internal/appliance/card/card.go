// Package card draws the card that is taped to a box with no screen: how to join its hotspot,
// then its game. One card carries every language, because guests of every kind read it.
package card

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/tv/art"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
)

// Card is what the card says.
type Card struct {
	Network, Password string
	URL               string // of the game, on that network
	HomeAddress       string // such as mandli.local
}

// ErrNoHotspot is why a box has no card.
var ErrNoHotspot = errors.New("this box has no hotspot, so it needs no card; run it once with --hotspot to make one")

// For is the card of a box with this hotspot, name and HTTP port.
func For(hotspot wifi.Hotspot, name string, port uint16) Card {
	return Card{
		Network: hotspot.Name, Password: hotspot.Password,
		URL:         site.URL(hotspot.Address.String(), port),
		HomeAddress: strings.TrimPrefix(site.URL(name+".local", port), "http://"),
	}
}

// Lengths are in millimetres.
const (
	width, height = 148.0, 142.0
	column        = width / 2
	margin        = 6.0
	headingTop    = 20.0 // the languages share the space from here to the codes
	codeTop       = 43.0
	codeSide      = 44.0
	detailTop     = codeTop + codeSide - 1
	notesTop      = detailTop + 22.5 // and from here to the foot
	pixelsPerMM   = 12               // about 300 dpi
)

// Little ink, and readable from a printer with only black.
const (
	paper = paint.Colour(0xffffffff)
	black = paint.Colour(0xff000000)
	earth = paint.Colour(0xff9c3a1e)
)

func (c Card) picture() (*image.RGBA, error) {
	s, err := newSheet()
	if err != nil {
		return nil, err
	}
	figures, err := art.Load()
	if err != nil {
		return nil, err
	}
	s.add(paint.Stroke(paint.Path{}.Box(1, 1, width-2, height-2, 4), earth, 0.8))
	s.add(figures.Tiger.Place(paint.Pt(27, 11), 14.0/art.Size, 0)...)
	s.add(figures.Goat.Place(paint.Pt(width-27, 11), 14.0/art.Size, 0)...)
	s.text(s.inOneLine("card.title"), 36, 4, width-72, 14, 8, earth)

	s.step(0, "card.join", qr.WiFi(c.Network, c.Password))
	s.detail(0, detailTop, "card.name", c.Network)
	s.detail(0, detailTop+10, "card.password", c.Password)
	s.step(1, "card.play", c.URL+"/")
	s.detail(1, detailTop, "card.open", c.URL)

	s.add(paint.Stroke(paint.Path{}.Polyline(paint.Pt(margin, notesTop-1), paint.Pt(width-margin, notesTop-1)), earth, 0.3))
	share := (height - 2 - notesTop) / float64(len(s.languages))
	for i, words := range s.languages {
		for line, note := range []string{words.Say("card.offline"), words.Say("card.home", "address", c.HomeAddress)} {
			s.text(note, margin, notesTop+share*(float64(i)+0.45*float64(line)), width-2*margin, 0.59*share, 3.3, black)
		}
	}
	return s.render(), s.err
}

// sheet collects what is drawn, and whatever went wrong meanwhile.
type sheet struct {
	languages []assets.Words
	setter    *typeset.Typesetter
	figure    paint.Figure
	err       error
}

func newSheet() (*sheet, error) {
	setter, err := typeset.New(nil)
	languages, wordsErr := assets.LoadEveryLanguage("card")
	return &sheet{languages: languages, setter: setter}, errors.Join(err, wordsErr)
}

func (s *sheet) add(shapes ...paint.Shape) { s.figure = append(s.figure, shapes...) }

// inOneLine says key in every language, and only once where they agree.
func (s *sheet) inOneLine(key string) string {
	var texts []string
	for _, words := range s.languages {
		if text := words.Say(key); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " · ")
}

func (s *sheet) text(text string, x, y, w, h, size float64, colour paint.Colour) {
	block := typeset.Block{Text: text, Width: w * pixelsPerMM, Height: h * pixelsPerMM, Size: size * pixelsPerMM, Align: typeset.Centre}
	s.add(paint.Figure{paint.Fill(s.setter.Path(block), colour)}.Place(paint.Pt(x, y), 1.0/pixelsPerMM, 0)...)
}

// step draws a column's number, heading and QR code.
func (s *sheet) step(index int, key, content string) {
	left := column * float64(index)
	s.add(paint.Fill(paint.Path{}.Circle(paint.Pt(left+margin+4, codeTop+codeSide/2), 4.5), earth))
	s.text(strconv.Itoa(index+1), left+margin, codeTop+codeSide/2-5, 8, 10, 7, paper)
	share := (codeTop - 1 - headingTop) / float64(len(s.languages))
	for i, words := range s.languages {
		s.text(words.Say(key), left+margin, headingTop+share*float64(i), column-2*margin, 1.1*share, 4.2, black)
	}

	rows, err := qr.Modules(content)
	if err != nil {
		s.err = errors.Join(s.err, err)
		return
	}
	dark, modules := paint.Squares(rows), len(rows)
	// Whole pixels keep the edges sharp.
	scale, spare := codeSide*pixelsPerMM/modules, codeSide*pixelsPerMM%modules
	inset := float64(spare/2) / pixelsPerMM
	corner := paint.Pt(left+(column-codeSide)/2+inset, codeTop+inset)
	s.add(paint.Figure{paint.Fill(dark, black)}.Place(corner, float64(scale)/pixelsPerMM, 0)...)
}

// detail gives as text what a code holds, for a phone that cannot scan.
func (s *sheet) detail(index int, y float64, key, value string) {
	left := column*float64(index) + margin
	s.text(s.inOneLine(key), left, y, column-2*margin, 4.2, 3, earth)
	s.text(value, left, y+3, column-2*margin, 7.5, 5.5, black)
}

func (s *sheet) render() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width*pixelsPerMM, height*pixelsPerMM))
	sprite := s.figure.Place(paint.Point{}, pixelsPerMM, 0).Sprite()
	var canvas paint.Canvas
	for band := range paint.Bands(picture.Rect) {
		canvas.Reset(band, paper)
		canvas.Stamp(sprite, image.Point{}, paint.Opaque)
		canvas.CopyTo(picture)
	}
	return picture
}
