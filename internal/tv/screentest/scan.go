package screentest

import (
	"image"
	"slices"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"
)

// Scan returns the texts of the QR codes in a picture, sorted.
func Scan(picture image.Image) []string {
	bitmap := must(gozxing.NewBinaryBitmapFromImage(picture))
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	results, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, hints) // finding none is its error
	var texts []string
	for _, result := range results {
		texts = append(texts, result.GetText())
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
