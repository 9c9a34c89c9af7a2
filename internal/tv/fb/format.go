// Package fb writes pixels to a Linux framebuffer, and keeps the text console
// from drawing over them.
package fb

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
)

// Channel is where one colour's bits lie in a pixel.
type Channel struct{ Offset, Length uint32 }

// Format is how a framebuffer lays out its pixels, which are little-endian.
type Format struct {
	Size                    image.Point
	Bits                    int
	Stride                  int   // bytes from one row to the next
	Start                   int64 // the byte of the top left visible pixel
	Red, Green, Blue, Alpha Channel
}

func (f Format) String() string { return fmt.Sprintf("%dx%d, %d bits", f.Size.X, f.Size.Y, f.Bits) }

func (f Format) check() error {
	if f.Bits != 16 && f.Bits != 24 && f.Bits != 32 {
		return fmt.Errorf("it has %d bits a pixel; set it to 16, 24 or 32", f.Bits)
	}
	for _, channel := range []Channel{f.Red, f.Green, f.Blue} {
		if channel.Length == 0 || int(channel.Offset+channel.Length) > f.Bits {
			return fmt.Errorf("its pixels (%v) are not red, green and blue", f)
		}
	}
	if f.Size.X <= 0 || f.Size.Y <= 0 || f.Stride < f.Size.X*f.Bits/8 {
		return fmt.Errorf("its rows of %d bytes do not hold %v", f.Stride, f)
	}
	return nil
}

// Writer puts canvases into a framebuffer. It writes and does not map the
// device: a mapping faults when the device goes away, where a write only fails.
type Writer struct {
	to     io.WriterAt
	format Format
	// The bits that each value of red, green and blue sets in a pixel.
	red, green, blue [256]uint32
	buffer           []byte
}

// NewWriter returns a writer, or an error if the format cannot be drawn in.
func NewWriter(to io.WriterAt, format Format) (*Writer, error) {
	if err := format.check(); err != nil {
		return nil, err
	}
	w := &Writer{to: to, format: format}
	for value := range uint64(256) {
		bits := func(c Channel, value uint64) uint32 { return uint32((value*(1<<c.Length-1)+127)/255) << c.Offset }
		w.red[value] = bits(format.Red, value) | bits(format.Alpha, paint.Opaque)
		w.green[value], w.blue[value] = bits(format.Green, value), bits(format.Blue, value)
	}
	return w, nil
}

// Put writes the canvas, which must lie within the format's size.
func (w *Writer) Put(canvas *paint.Canvas) error {
	r, depth := canvas.Rect, w.format.Bits/8
	rowBytes, rowsAtOnce := r.Dx()*depth, 1
	if rowBytes == w.format.Stride {
		rowsAtOnce = r.Dy()
	}
	const slack = 3 // encode writes four bytes for every pixel
	size := rowBytes * rowsAtOnce
	w.buffer = slices.Grow(w.buffer[:0], size+slack)[:size+slack]
	for y := r.Min.Y; y < r.Max.Y; y += rowsAtOnce {
		for i := range rowsAtOnce {
			w.encode(w.buffer[i*rowBytes:], canvas.Row(y+i), depth)
		}
		if _, err := w.to.WriteAt(w.buffer[:size], w.format.Start+int64(y*w.format.Stride+r.Min.X*depth)); err != nil {
			return err
		}
	}
	return nil
}

func (w *Writer) encode(out []byte, row []paint.Colour, depth int) {
	for x, c := range row {
		binary.LittleEndian.PutUint32(out[x*depth:], w.red[uint8(c>>16)]|w.green[uint8(c>>8)]|w.blue[uint8(c)])
	}
}
