package tv

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
)

const (
	pictureWidth, pictureHeight = 1280, 720
	// Encoding costs far more than painting, so animations get few frames.
	pictureInterval = 250 * time.Millisecond
)

// pictureFile is a PNG file that is replaced whenever the picture changes.
type pictureFile struct {
	path    string
	picture repaint.Picture // without pixels while at rest
	encoded []byte          // the last frame
	changed bool
}

func (p *pictureFile) look() (image.Point, bool, error) {
	return image.Pt(pictureWidth, pictureHeight), false, nil
}

func (p *pictureFile) Put(canvas *paint.Canvas) error {
	if p.picture.RGBA == nil {
		if err := p.wake(); err != nil {
			return err
		}
	}
	p.changed = true
	return p.picture.Put(canvas)
}

// rest keeps only the encoded frame, which is far smaller than its pixels.
func (p *pictureFile) rest() {
	if !p.changed {
		p.picture = repaint.Picture{}
	}
}

func (p *pictureFile) wake() error {
	picture := repaint.NewPicture(image.Pt(pictureWidth, pictureHeight))
	if p.encoded != nil {
		last, err := png.Decode(bytes.NewReader(p.encoded))
		if err != nil {
			return err
		}
		draw.Draw(picture.RGBA, picture.Rect, last, image.Point{}, draw.Src)
	}
	p.picture = picture
	return nil
}

// flush renames a finished file into place, so that a reader never sees half a picture.
func (p *pictureFile) flush() (time.Duration, error) {
	if !p.changed {
		return 0, nil
	}
	partial := p.path + ".part"
	file, err := os.Create(partial)
	if err != nil {
		return 0, err
	}
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err = errors.Join(encoder.Encode(io.MultiWriter(file, &encoded), p.picture.RGBA), file.Close()); err == nil {
		err = os.Rename(partial, p.path)
	}
	if err != nil {
		return 0, errors.Join(err, os.Remove(partial))
	}
	p.encoded, p.changed = encoded.Bytes(), false
	return pictureInterval, nil
}

func (p *pictureFile) attached() bool { return false }

func (p *pictureFile) check() (string, error) {
	trial, err := os.CreateTemp(filepath.Dir(p.path), ".mandlibox-")
	if err != nil {
		return "", fmt.Errorf("%w; give --screen a file in a folder that the box may write to", err)
	}
	return "the picture file " + p.path, errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func (p *pictureFile) close() error { return nil }
