package wifi

import "time"

const (
	// bootPatience lets NetworkManager find a known network, counted from when the radio is ready.
	bootPatience = 45 * time.Second
	// cablePatience is all that a box with nothing to join waits: a cable takes seconds to show itself.
	cablePatience = 3 * time.Second
	// lossPatience outlasts a router's restart, which takes one to two minutes.
	lossPatience = 3 * time.Minute
	// attemptPatience waits out an attempt that is under way. NetworkManager may retry for ever.
	attemptPatience = 75 * time.Second
	// unreachedPatience is how long the box stays on a Wi-Fi where no phone has ever reached it.
	unreachedPatience = 5 * time.Minute
	// reopenAfter spaces out attempts at a hotspot that will not open or stay open.
	reopenAfter = 15 * time.Second
)

// How long the hotspot goes unused before it is interrupted to look for home.
const (
	unusedStay = 2 * time.Minute
	// unreachedStay gives someone who has given up on the home Wi-Fi time to find the hotspot.
	unreachedStay = 10 * time.Minute
	// partyStay outlasts a tea break. Android does not rejoin a network that had no internet.
	partyStay = 30 * time.Minute
)

// action is what the policy wants done.
type action int

const (
	wait           action = iota
	openHotspot           // on the radio, leaving any Wi-Fi network
	leaveUnreached        // open it, because this Wi-Fi seems to keep phones from the box
	closeHotspot          // a cable has taken over
	seekKnown             // pause the hotspot, and go back to a known network if one is in range
)

// facts is all that the policy knows of the world.
type facts struct {
	online        bool // on a usable network other than the hotspot
	unreached     bool // that is a Wi-Fi on which no phone has ever reached the box
	connecting    bool
	nothingToJoin bool // no Wi-Fi is known, and no cable is in
	ready         bool // the radio can be used
	hotspot       bool
	forced        bool
	lastUse       time.Time
}

// policy decides when the hotspot opens and closes. It does no I/O and reads no clock.
// Its times are zero while what they date is not so.
type policy struct {
	readyAt     time.Time // the radio was first ready
	giveUpAt    time.Time // when to open the hotspot if there is still no network
	reopenAt    time.Time // the earliest next attempt at opening it
	openedAt    time.Time
	unreachedAt time.Time
	fled        bool // the hotspot was opened by leaveUnreached
	wasForced   bool
}

func (p *policy) next(now time.Time, f facts) action {
	released := p.wasForced && !f.forced
	p.wasForced = f.forced
	if f.ready && p.readyAt.IsZero() {
		p.readyAt, p.giveUpAt = now, now.Add(bootPatience)
	}
	if f.online {
		p.giveUpAt = now.Add(lossPatience)
	} else if f.hotspot {
		p.giveUpAt = now // should the hotspot vanish, there is nothing to wait for
	}
	p.openedAt = since(p.openedAt, now, f.hotspot)
	p.unreachedAt = since(p.unreachedAt, now, f.unreached)
	if !f.hotspot {
		return p.whileClosed(now, f)
	}

	leaveAt := p.openedAt.Add(unusedStay)
	if f.lastUse.After(p.openedAt) {
		leaveAt = f.lastUse.Add(partyStay)
	} else if p.fled {
		leaveAt = p.openedAt.Add(unreachedStay)
	}
	if f.forced || (now.Before(leaveAt) && !released) {
		return wait
	}
	p.openedAt, p.fled = time.Time{}, false // counted afresh from when the hotspot is back
	if f.online {
		return closeHotspot
	}
	return seekKnown
}

func (p *policy) whileClosed(now time.Time, f facts) action {
	giveUpAt := p.giveUpAt
	switch {
	case f.unreached:
		giveUpAt = p.unreachedAt.Add(unreachedPatience)
	case f.connecting:
		giveUpAt = giveUpAt.Add(attemptPatience)
	case f.nothingToJoin && giveUpAt.Equal(p.readyAt.Add(bootPatience)):
		giveUpAt = p.readyAt.Add(cablePatience)
	}
	if (!f.forced && now.Before(giveUpAt)) || !f.ready || now.Before(p.reopenAt) {
		return wait
	}
	p.reopenAt, p.fled = now.Add(reopenAfter), f.unreached && !f.forced
	if p.fled {
		return leaveUnreached
	}
	return openHotspot
}

// since keeps the time at which something became so.
func since(began, now time.Time, so bool) time.Time {
	switch {
	case !so:
		return time.Time{}
	case began.IsZero():
		return now
	}
	return began
}
