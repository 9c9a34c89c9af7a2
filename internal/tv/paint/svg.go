package paint

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// ParseSVG reads the little of SVG that the art uses: path elements with fill,
// stroke and stroke-width, and the absolute commands M, L, Q, C and Z.
func ParseSVG(data []byte) (Figure, error) {
	var document struct {
		Elements []struct {
			XMLName xml.Name
			Data    string  `xml:"d,attr"`
			Fill    Colour  `xml:"fill,attr"`
			Stroke  Colour  `xml:"stroke,attr"`
			Width   float64 `xml:"stroke-width,attr"`
		} `xml:",any"`
	}
	if err := xml.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	var figure Figure
	for _, element := range document.Elements {
		if element.XMLName.Local != "path" {
			return nil, fmt.Errorf("<%s> cannot be drawn, only <path>", element.XMLName.Local)
		}
		path, err := parsePath(element.Data)
		if err != nil {
			return nil, err
		}
		if element.Fill != 0 {
			figure = append(figure, Fill(path, element.Fill))
		}
		if element.Stroke != 0 && element.Width > 0 {
			figure = append(figure, Stroke(path, element.Stroke, element.Width))
		}
	}
	return figure, nil
}

var pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)

func parsePath(data string) (Path, error) {
	var (
		path  Path
		start Point
	)
	for _, command := range pathCommand.FindAllString(data, -1) {
		points, err := parsePoints(command[1:])
		if err != nil {
			return nil, fmt.Errorf("path command %q: %w", command, err)
		}
		is := func(letter byte, count int) bool { return command[0] == letter && len(points) == count }
		switch {
		case is('M', 1):
			path, start = path.Move(points[0]), points[0]
		case path == nil:
			return nil, fmt.Errorf("path starts with %q, not M", command)
		case is('L', 1):
			path = path.Line(points[0])
		case is('Q', 2):
			path = path.Quad(points[0], points[1])
		case is('C', 3):
			path = path.Cubic(points[0], points[1], points[2])
		case is('Z', 0):
			path = path.Line(start)
		default:
			return nil, fmt.Errorf("path command %q is not a single M, L, Q, C or Z", command)
		}
	}
	return path, nil
}

func parsePoints(text string) ([]Point, error) {
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	points := make([]Point, len(fields)/2)
	if len(fields)%2 != 0 {
		return nil, fmt.Errorf("%d numbers do not make points", len(fields))
	}
	for i, field := range fields {
		value, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return nil, err
		}
		if i%2 == 0 {
			points[i/2].X = value
		} else {
			points[i/2].Y = value
		}
	}
	return points, nil
}
