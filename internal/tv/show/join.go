package show

import (
	"math"
	"strings"

	"github.com/mandlibox/mandlibox/internal/plumbing/qr"
	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/view"
)

// code is a QR code on its light ground, one unit a module.
type code struct {
	figure  paint.Figure
	modules float64
}

func (c *code) Figure() paint.Figure { return c.figure }

// qrCode draws the largest code that fits r with a whole number of pixels to a module.
func (p *pen) qrCode(r rect, text string) {
	c := p.codes[text]
	if c == nil {
		rows, err := qr.Modules(text)
		if err != nil {
			return // too long for any code; the address stands beside it in words
		}
		side := float64(len(rows))
		c = &code{paint.Figure{paint.Fill(paint.Path{}.Box(0, 0, side, side, 1.5), p.art.Chalk), paint.Fill(paint.Squares(rows), p.art.Ink)}, side}
		if len(p.codes) > 8 || p.codes == nil {
			p.codes = map[string]*code{}
		}
		p.codes[text] = c
	}
	pixels := max(1, math.Floor(min(r.w, r.h)*p.scale/c.modules))
	half := pixels * c.modules / p.scale / 2
	p.drawScaled(c, r.centre().Sub(paint.Pt(half, half)), pixels)
}

// typed is a link as someone would type it.
func typed(url string) string { return strings.TrimSuffix(strings.TrimPrefix(url, "http://"), "/") }

func (p *pen) link() string      { return view.JoinURL(p.site.URL, p.room) }
func (p *pen) localLink() string { return view.JoinURL(p.site.LocalURL, p.room) }

// largeJoin is the lobby's way in.
func (p *pen) largeJoin(r rect) {
	p.panel(r, p.art.Panel)
	r = r.inset(24, 20)
	switch {
	case p.site.Hotspot != nil:
		p.hotspotSteps(r)
	case p.site.URL == "":
		r = r.inset(30, r.h/2-340)
		p.figureIn(&p.art.Rangoli, r.cutTop(240))
		p.text(r.cutTop(160), p.say("tv.noNetwork"), 80, centre, p.art.Brass)
		p.text(r, p.say("tv.noNetworkHint"), 44, centre, p.art.Chalk)
	default:
		p.text(r.cutTop(90), p.say("tv.scan"), 68, centre, p.art.Brass)
		wifi := p.say("tv.sameWifi")
		if p.site.WiFi != "" {
			wifi = p.say("tv.wifi", "name", p.site.WiFi)
		}
		p.text(r.cutBottom(56), wifi, 42, centre, p.art.Sky)
		if local := p.localLink(); local != "" {
			p.text(r.cutBottom(62), typed(local), 48, centre, p.art.ChalkDim)
		}
		p.text(r.cutBottom(84), typed(p.link()), 66, centre, p.art.Chalk)
		p.qrCode(r.inset(0, 6), p.link())
	}
}

// hotspotSteps puts the two codes in opposite corners, so that a camera
// pointed at one does not pick up the other.
func (p *pen) hotspotSteps(r rect) {
	hotspot := p.site.Hotspot
	p.text(r.cutBottom(120), p.say("screen.noInternet"), 38, centre, p.art.Sky)
	first := r.cutTop(r.h / 2)
	side := min(first.h-gap, 400)

	p.qrCode(first.cutLeft(side), qr.WiFi(hotspot.SSID, hotspot.Password))
	first = first.inset(gap, first.h/2-165)
	p.text(first.cutTop(120), p.say("screen.step.wifi"), 48, left, p.art.Brass)
	p.text(first.cutTop(76), hotspot.SSID, 46, left, p.art.Chalk)
	p.text(first.cutTop(50), p.say("screen.password"), 32, left, p.art.ChalkDim)
	p.text(first.cutTop(60), hotspot.Password, 46, left, p.art.Chalk)

	if square := r.cutRight(side); p.link() != "" {
		p.qrCode(square, p.link())
	}
	r = r.inset(gap, r.h/2-130)
	p.text(r.cutTop(120), p.say("screen.step.play"), 48, right, p.art.Brass)
	p.text(r.cutTop(70), typed(p.link()), 46, right, p.art.Chalk)
	p.text(r.cutTop(56), typed(p.localLink()), 38, right, p.art.ChalkDim)
}

// smallJoin is the way in during a game.
func (p *pen) smallJoin(r rect) {
	p.panel(r, p.art.Panel)
	switch hotspot := p.site.Hotspot; {
	case hotspot != nil:
		if r = r.inset(4, 6); r.h > 340 {
			p.text(r.cutBottom(r.h-260).inset(12, 4), p.say("screen.noInternet"), 27, centre, p.art.Sky)
		}
		step := func(r rect, caption, text string) {
			p.text(r.cutTop(44), caption, 32, centre, p.art.Brass)
			if text != "" {
				p.qrCode(r.inset(3, 0), text)
			}
		}
		step(r.cutLeft(r.w/2), p.say("screen.step.wifiShort"), qr.WiFi(hotspot.SSID, hotspot.Password))
		step(r, p.say("screen.step.playShort"), p.link())
	case p.site.URL == "":
		r = r.inset(20, 10)
		p.text(r.cutTop(r.h/3), p.say("tv.noNetwork"), 44, centre, p.art.Rose)
		p.text(r, p.say("tv.noNetworkHint"), 30, centre, p.art.Chalk)
	case r.w > 2*r.h:
		r = r.inset(10, 8)
		p.qrCode(r.cutLeft(r.h), p.link())
		r = r.inset(8, 30)
		p.text(r.cutTop(r.h/2), p.say("tv.scan"), 38, centre, p.art.Brass)
		p.text(r, typed(p.link()), 36, centre, p.art.Chalk)
	default:
		r = r.inset(14, 6)
		p.text(r.cutTop(50), p.say("tv.scan"), 34, centre, p.art.Brass)
		p.text(r.cutBottom(50), typed(p.link()), 36, centre, p.art.Chalk)
		p.qrCode(r, p.link())
	}
}
