package show

import "github.com/mandlibox/mandlibox/internal/tv/paint"

// strip draws a line across the foot of the screen. The picture shrinks to make
// room for it, so it hides nothing.
type strip func(rect)

// strips are the remote's hints, the scene's trouble and the owner's code. That
// is no part of the scene, since it must never reach a browser.
func (p *pen) strips() []strip {
	var strips []strip
	if hints := p.scene.Hints; hints != nil {
		strips = append(strips, func(r rect) { p.hints(r, hints) })
	}
	if trouble := p.scene.Trouble; trouble != nil {
		ground := p.art.Peacock
		if trouble.Grave {
			ground = p.art.Sindoor
		}
		strips = append(strips, p.notice(p.word(&trouble.Words), ground, p.art.Chalk))
	}
	switch code := p.site.Code; {
	case code == nil:
	case !code.SetUp:
		strips = append(strips, p.notice(p.say("screen.ownerCode", "code", code.Grouped()), p.art.Chalk, p.art.Ink))
	case p.scene.Lobby != nil && p.site.URL != "": // It may stand for weeks, so it keeps out of games.
		text := p.say("screen.setUp", "address", typed(p.site.URL)+"/owner", "code", code.Grouped())
		strips = append(strips, p.notice(text, p.art.Chalk, p.art.Ink))
	}
	return strips
}

func (p *pen) notice(text string, ground, ink paint.Colour) strip {
	return func(r rect) {
		p.panel(r, ground)
		p.text(r.inset(24, 3), text, 46, centre, ink)
	}
}
