package card

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/mandlibox/mandlibox/internal/tv/screentest"
)

// The lab also prints the card with a real PDF reader, and joins the hotspot from it.
func TestBothCodesCanBeReadOutOfThePDF(t *testing.T) {
	pdf, err := Card{Network: "Mandli;7", Password: `a:b,c\d"efgh`, URL: "http://10.200.3.1", HomeAddress: "mandli.local"}.PDF() //nolint:gosec // a sample
	if err != nil {
		t.Fatal(err)
	}
	var last int
	for i, entry := range regexp.MustCompile(`(\d{10}) 00000 n `).FindAllSubmatch(pdf, -1) {
		last, _ = strconv.Atoi(string(entry[1]))
		if !bytes.HasPrefix(pdf[last:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Fatalf("the index misses object %d", i+1)
		}
	}
	_, packed, _ := bytes.Cut(pdf[last:], []byte("stream\n"))
	inflate, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	rgb, err := io.ReadAll(inflate)
	grey := image.NewGray(image.Rect(0, 0, width*pixelsPerMM, height*pixelsPerMM))
	if err != nil || len(rgb) != 3*len(grey.Pix) {
		t.Fatalf("%d bytes of picture, %v", len(rgb), err)
	}
	for i := range grey.Pix {
		grey.Pix[i] = rgb[3*i+1]
	}

	got := screentest.Scan(grey)
	slices.Sort(got)
	if want := []string{`WIFI:T:WPA;S:Mandli\;7;P:a\:b\,c\\d\"efgh;;`, "http://10.200.3.1/"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
