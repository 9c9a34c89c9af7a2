package scene

import "time"

const (
	// newAddressFor outlasts the two minutes that a router takes to restart.
	newAddressFor = 3 * time.Minute
	lonelyAfter   = 2 * time.Minute
	// recoveredFor is how long a recovery is told over a game. Between games it always is.
	recoveredFor = 5 * time.Minute
	// crowdedHotspot is just under the seven to ten phones that a Pi's radio holds.
	crowdedHotspot = 6
	troubleEvery   = 10 * time.Second
)

// addressHistory notices when the box comes up on another address than before.
type addressHistory struct {
	url       string
	changedAt time.Time
}

func (a *addressHistory) note(now time.Time, url string) {
	if url == "" || url == a.url {
		return
	}
	if a.url != "" {
		a.changedAt = now
	}
	a.url = url
}

// trouble tells the troubles in turn. No network is told in place of the QR code.
func (t *take) trouble() *Trouble {
	var found []Trouble
	if !t.room.Saved {
		found = append(found, Trouble{*say("tv.notSaved"), true})
	}
	if t.site.CardRuined {
		found = append(found, Trouble{*say("tv.cardRuined"), true})
	}
	if t.site.Recovered != "" && (t.Lobby != nil || t.within(t.startedAt, recoveredFor)) {
		found = append(found, Trouble{*say("tv.recovered." + string(t.site.Recovered)), true})
	}
	if t.site.Stick != "" && t.Lobby != nil {
		found = append(found, Trouble{Words: *say("tv.stick." + t.site.Stick)})
	}
	for _, advice := range t.networkAdvice() {
		found = append(found, Trouble{Words: *advice})
	}
	if len(found) == 0 {
		return nil
	}
	return &found[t.turn(len(found), troubleEvery)]
}

func (t *take) networkAdvice() (advice []*Phrase) {
	if hotspot := t.site.Hotspot; hotspot != nil {
		if hotspot.Phones >= crowdedHotspot {
			advice = append(advice, say("tv.crowded"))
		}
		if hotspot.Unreached != "" && t.Lobby != nil {
			advice = append(advice, sayWith("tv.unreached", with{"network": {Text: hotspot.Unreached}}))
		}
		// Whoever sent the box there has lost it, and looks up. Once they are back, their phone says more.
		if hotspot.NotJoined != "" && hotspot.Phones == 0 && t.Lobby != nil {
			key := "tv.notJoined"
			if hotspot.WrongPassword {
				key = "tv.wrongPassword"
			}
			advice = append(advice, sayWith(key, with{"network": {Text: hotspot.NotJoined}}))
		}
		return advice // The hotspot's own steps say what else to do.
	}
	if t.site.URL == "" {
		return nil
	}
	if t.within(t.address.changedAt, newAddressFor) {
		advice = append(advice, say("tv.newAddress"))
	}
	if !anyonePresent(t.room) && !t.within(t.lonelySince, lonelyAfter) {
		advice = append(advice, say("tv.lonely"))
	}
	return advice
}
