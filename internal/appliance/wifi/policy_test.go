package wifi

import (
	"testing"
	"time"
)

func TestPolicy(t *testing.T) {
	boot := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	at := func(second int) time.Time { return boot.Add(time.Duration(second) * time.Second) }
	var (
		offline  = facts{ready: true}
		online   = facts{ready: true, online: true}
		blocked  = facts{}
		hotspot  = facts{ready: true, hotspot: true}
		cabled   = facts{ready: true, hotspot: true, online: true}
		forced   = func(f facts) facts { f.forced = true; return f }
		usedAt   = func(second int, f facts) facts { f.lastUse = at(second); return f }
		nameOf   = map[action]string{wait: "wait", openHotspot: "open", closeHotspot: "close", seekKnown: "seek"}
		tomorrow = 24 * 60 * 60
	)
	type step struct {
		second int
		facts  facts
		want   action
	}
	for name, steps := range map[string][]step{
		"no network after boot":       {{0, offline, wait}, {44, offline, wait}, {45, offline, openHotspot}},
		"a network just in time":      {{44, online, wait}, {45, online, wait}, {tomorrow, online, wait}},
		"a network lost":              {{100, online, wait}, {279, offline, wait}, {280, offline, openHotspot}},
		"a network lost soon":         {{10, online, wait}, {45, offline, wait}, {190, offline, openHotspot}},
		"a router restarts twice":     {{0, online, wait}, {170, offline, wait}, {171, online, wait}, {350, offline, wait}},
		"a radio unblocked late":      {{45, blocked, wait}, {500, blocked, wait}, {501, offline, openHotspot}},
		"a hotspot that won't open":   {{45, offline, openHotspot}, {59, offline, wait}, {60, offline, openHotspot}},
		"a hotspot that vanishes":     {{1, hotspot, wait}, {2, offline, openHotspot}},
		"an unused hotspot":           {{50, hotspot, wait}, {169, hotspot, wait}, {170, hotspot, seekKnown}},
		"a search that finds nothing": {{0, hotspot, wait}, {120, hotspot, seekKnown}, {130, hotspot, wait}, {249, hotspot, wait}, {250, hotspot, seekKnown}},
		"a hotspot in use":            {{0, hotspot, wait}, {1019, usedAt(900, hotspot), wait}, {1020, usedAt(900, hotspot), seekKnown}},
		"a cable in mid-game":         {{0, hotspot, wait}, {319, usedAt(200, cabled), wait}, {320, usedAt(200, cabled), closeHotspot}, {321, online, wait}},
		"forced on a network":         {{0, online, wait}, {1, forced(online), openHotspot}, {2, forced(hotspot), wait}, {tomorrow, forced(hotspot), wait}},
		"forced at boot":              {{0, forced(blocked), wait}, {1, forced(offline), openHotspot}},
		"forced with a cable":         {{0, forced(cabled), wait}, {tomorrow, forced(cabled), wait}},
		"released":                    {{0, forced(hotspot), wait}, {1, usedAt(1, hotspot), seekKnown}, {9, usedAt(1, hotspot), wait}},
		"released with a cable":       {{0, forced(cabled), wait}, {1, usedAt(1, cabled), closeHotspot}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPolicy(boot)
			for _, step := range steps {
				if got := p.next(at(step.second), step.facts); got != step.want {
					t.Fatalf("at %d s: %s, want %s", step.second, nameOf[got], nameOf[step.want])
				}
			}
		})
	}
}
