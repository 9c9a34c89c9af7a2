package show

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// newAddressFor outlasts the two minutes that a router takes to restart.
	newAddressFor = 3 * time.Minute
	lonelyAfter   = 2 * time.Minute
	// crowdedHotspot is just under the seven to ten phones that a Pi's radio holds.
	crowdedHotspot = 6
	troubleEvery   = 10 * time.Second
)

// addressHistory notices when the box comes up on another address than before.
type addressHistory struct {
	url       string
	changedAt time.Time
}

func (a *addressHistory) note(now time.Time, site view.Site) {
	if site.URL == "" || site.URL == a.url {
		return
	}
	if a.url != "" {
		a.changedAt = now
	}
	a.url = site.URL
}

type trouble struct {
	key string
	// grave trouble is shown in red, and the rest as advice.
	grave bool
}

// troubles lists what is wrong. No network is told in place of the QR code.
func (p *pen) troubles(inLobby bool) []trouble {
	var found []trouble
	if !p.room.Saved {
		found = append(found, trouble{"notSaved", true})
	}
	// The box remembers a recovery for as long as it runs: between games it is
	// always told, and over a game only at first.
	if p.site.Recovered != "" && (inLobby || p.within(p.startedAt, restAfter)) {
		found = append(found, trouble{"recovered." + string(p.site.Recovered), true})
	}
	if hotspot := p.site.Hotspot; hotspot != nil {
		if hotspot.Phones >= crowdedHotspot {
			found = append(found, trouble{key: "screen.crowded"})
		}
		return found // the hotspot's own steps say what else to do
	}
	if p.site.URL == "" {
		return found
	}
	if p.within(p.address.changedAt, newAddressFor) {
		found = append(found, trouble{key: "screen.newAddress"})
	}
	if !anyonePresent(p.room) && !p.within(p.lonelySince, lonelyAfter) {
		found = append(found, trouble{key: "screen.lonely"})
	}
	return found
}

// tellTrouble tells the troubles in turn at the bottom of r, and returns the rest of r.
func (p *pen) tellTrouble(r rect, inLobby bool) rect {
	troubles := p.troubles(inLobby)
	if len(troubles) == 0 {
		return r
	}
	told := troubles[0]
	if len(troubles) > 1 {
		told = troubles[p.periods(p.startedAt, troubleEvery)%len(troubles)]
	}
	colour := p.art.Peacock
	if told.grave {
		colour = p.art.Sindoor
	}
	const area = 100_000 // of the longest text, at a size that reads from the sofa
	height := 40 + area/r.w
	if r.h-height-gap < 2*rowHeight {
		height = r.h // too little would be left to be of use
	}
	banner := r.cutBottom(height)
	r.cutBottom(gap)
	p.panel(banner, colour)
	p.text(banner.inset(22, 8), p.say(told.key), 36, centre, p.art.Chalk)
	return r
}
