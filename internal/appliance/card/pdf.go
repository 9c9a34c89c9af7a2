package card

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
)

// PDF returns an A4 page with the card at its top, where it also fits on Letter paper.
// The card is a picture, so printing it needs no font.
func (c Card) PDF() ([]byte, error) {
	picture, err := c.picture()
	if err != nil {
		return nil, fmt.Errorf("drawing the card: %w", err)
	}
	const point, pageWidth, pageHeight = 72 / 25.4, 210, 297
	place := fmt.Sprintf("%.2f 0 0 %.2f %.2f %.2f cm /Card Do",
		width*point, height*point, (pageWidth-width)/2*point, (pageHeight-height-25)*point)
	size := picture.Rect.Size()
	return document(
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		fmt.Sprintf("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 %.2f %.2f] /Contents 4 0 R /Resources << /XObject << /Card 5 0 R >> >> >>",
			pageWidth*point, pageHeight*point),
		stream("", []byte(place)),
		stream(fmt.Sprintf("/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /FlateDecode ",
			size.X, size.Y), deflateRGB(picture)),
	), nil
}

func stream(attributes string, data []byte) string {
	return fmt.Sprintf("<< %s/Length %d >>\nstream\n%s\nendstream", attributes, len(data), data)
}

// document numbers objects from 1. The first is the catalogue.
func document(objects ...string) []byte {
	file := []byte("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", index, len(objects)+1, len(file))
}

func deflateRGB(picture *image.RGBA) []byte {
	var packed bytes.Buffer
	deflate := zlib.NewWriter(&packed)
	var rgb []byte
	for y := range picture.Rect.Dy() {
		rgb = rgb[:0]
		for x := range picture.Rect.Dx() {
			rgb = append(rgb, picture.Pix[picture.PixOffset(x, y):][:3]...)
		}
		_, _ = deflate.Write(rgb) // into memory
	}
	_ = deflate.Close()
	return packed.Bytes()
}
