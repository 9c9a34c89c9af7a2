// Package art reads the shared art and palette as figures and colours.
package art

import (
	"encoding/json"
	"fmt"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

// Size is the side of the square that each figure fills, centred on the origin.
const Size = 100

// Palette is palette.json.
type Palette struct {
	Night, Floor, Panel, Earth, EarthDark paint.Colour
	Chalk, ChalkDim, Ink, Cream           paint.Colour
	Saffron, Brass, Peacock               paint.Colour
	Leaf, Sky, Rose, Sindoor              paint.Colour
}

// Art is the figures and their palette.
type Art struct {
	Palette
	Tiger, Goat, Crown, Rangoli paint.Figure
	Emblems                     map[scene.Emblem]*paint.Figure
	// Faces[n-1] is face n.
	Faces [view.Faces]paint.Figure
	// Opponents are the computer's faces, by level, and Rank is the star that a rank is written on.
	Opponents map[string]*paint.Figure
	Rank      paint.Figure
}

// Load parses the embedded art.
func Load() (*Art, error) {
	var a Art
	palette, err := assets.Art("palette.json")
	if err == nil {
		err = json.Unmarshal(palette, &a.Palette)
	}
	if err != nil {
		return nil, fmt.Errorf("palette.json: %w", err)
	}
	figures := map[string]*paint.Figure{
		"tiger.svg": &a.Tiger, "goat.svg": &a.Goat, "rank.svg": &a.Rank,
	}
	a.Emblems = map[scene.Emblem]*paint.Figure{
		scene.EmblemCrown: &a.Crown, scene.EmblemRangoli: &a.Rangoli,
		scene.EmblemCup: {}, scene.EmblemStar: {}, scene.EmblemSun: {}, scene.EmblemMoon: {},
	}
	for emblem, figure := range a.Emblems {
		figures[string(emblem)+".svg"] = figure
	}
	for i := range a.Faces {
		figures[fmt.Sprintf("faces/%d.svg", i+1)] = &a.Faces[i]
	}
	a.Opponents = map[string]*paint.Figure{}
	for _, level := range view.Levels() {
		a.Opponents[level] = new(paint.Figure)
		figures["opponents/"+level+".svg"] = a.Opponents[level]
	}
	for name, figure := range figures {
		svg, err := assets.Art(name)
		if err == nil {
			*figure, err = paint.ParseSVG(svg)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		*figure = figure.Place(paint.Pt(-Size/2, -Size/2), 1, 0)
	}
	return &a, nil
}
