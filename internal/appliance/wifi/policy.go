package wifi

import "time"

const (
	// bootPatience lets NetworkManager find a known network before the box gives up on one.
	bootPatience = 45 * time.Second
	// lossPatience outlasts a router's restart, which takes one to two minutes.
	lossPatience = 3 * time.Minute
	// idleAfter is how long the game must be unused before the hotspot may be interrupted.
	idleAfter = 2 * time.Minute
	// reopenAfter spaces out attempts at a hotspot that will not open or stay open.
	reopenAfter = 15 * time.Second
)

// action is what the policy wants done.
type action int

const (
	wait         action = iota
	openHotspot         // on the radio, leaving any Wi-Fi network
	closeHotspot        // a cable has taken over
	seekKnown           // pause the hotspot, and go back to a known network if one is in range
)

// facts is all that the policy knows of the world.
type facts struct {
	online  bool // on a usable network other than the hotspot
	ready   bool // the radio can be used
	hotspot bool
	forced  bool
	lastUse time.Time
}

// policy decides when the hotspot opens and closes. It does no I/O and reads no clock.
type policy struct {
	giveUpAt  time.Time // when to open the hotspot if there is still no network
	reopenAt  time.Time // the earliest next attempt at opening it
	seekAt    time.Time // the earliest next interruption of it; zero while it is closed
	wasForced bool
}

func newPolicy(boot time.Time) policy { return policy{giveUpAt: boot.Add(bootPatience)} }

func (p *policy) next(now time.Time, f facts) action {
	released := p.wasForced && !f.forced
	p.wasForced = f.forced
	if f.online {
		p.giveUpAt = now.Add(lossPatience)
	} else if f.hotspot {
		p.giveUpAt = now // should the hotspot vanish, there is nothing to wait for
	}
	if !f.hotspot {
		p.seekAt = time.Time{}
		wanted := f.forced || !now.Before(p.giveUpAt)
		if !wanted || !f.ready || now.Before(p.reopenAt) {
			return wait
		}
		p.reopenAt = now.Add(reopenAfter)
		return openHotspot
	}

	if p.seekAt.IsZero() {
		p.seekAt = now.Add(idleAfter)
	}
	idle := !now.Before(p.seekAt) && now.Sub(f.lastUse) >= idleAfter
	if f.forced || (!idle && !released) {
		return wait
	}
	p.seekAt = time.Time{} // counted afresh from when the hotspot is back
	if f.online {
		return closeHotspot
	}
	return seekKnown
}
