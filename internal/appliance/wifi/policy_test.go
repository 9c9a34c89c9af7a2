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
		trying   = facts{ready: true, connecting: true}
		blank    = facts{ready: true, nothingToJoin: true}
		alone    = facts{ready: true, online: true, unreached: true}
		hotspot  = facts{ready: true, hotspot: true}
		cabled   = facts{ready: true, hotspot: true, online: true}
		forced   = func(f facts) facts { f.forced = true; return f }
		usedAt   = func(second int, f facts) facts { f.lastUse = at(second); return f }
		nameOf   = map[action]string{wait: "wait", openHotspot: "open", closeHotspot: "close", seekKnown: "seek", leaveUnreached: "leave"}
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
		"a radio unblocked late":      {{0, blocked, wait}, {500, offline, wait}, {544, offline, wait}, {545, offline, openHotspot}},
		"a slow attempt":              {{0, offline, wait}, {45, trying, wait}, {70, trying, wait}, {71, online, wait}},
		"an attempt that fails":       {{0, offline, wait}, {45, trying, wait}, {70, offline, openHotspot}},
		"attempts without end":        {{0, trying, wait}, {119, trying, wait}, {120, trying, openHotspot}},
		"nothing to join":             {{0, blank, wait}, {2, blank, wait}, {3, blank, openHotspot}},
		"a cable pulled out":          {{0, online, wait}, {179, blank, wait}, {180, blank, openHotspot}},
		"no phone comes":              {{0, alone, wait}, {299, alone, wait}, {300, alone, leaveUnreached}, {305, hotspot, wait}, {904, hotspot, wait}, {905, hotspot, seekKnown}},
		"a phone comes":               {{0, alone, wait}, {299, online, wait}, {tomorrow, online, wait}},
		"a hotspot that won't open":   {{0, offline, wait}, {45, offline, openHotspot}, {59, offline, wait}, {60, offline, openHotspot}},
		"a hotspot that vanishes":     {{1, hotspot, wait}, {2, offline, openHotspot}},
		"an unused hotspot":           {{50, hotspot, wait}, {169, hotspot, wait}, {170, hotspot, seekKnown}},
		"a search that finds nothing": {{0, hotspot, wait}, {120, hotspot, seekKnown}, {130, hotspot, wait}, {249, hotspot, wait}, {250, hotspot, seekKnown}},
		"a hotspot in use":            {{0, hotspot, wait}, {2699, usedAt(900, hotspot), wait}, {2700, usedAt(900, hotspot), seekKnown}},
		"a cable in mid-game":         {{0, hotspot, wait}, {1999, usedAt(200, cabled), wait}, {2000, usedAt(200, cabled), closeHotspot}, {2001, online, wait}},
		"forced on a network":         {{0, online, wait}, {1, forced(online), openHotspot}, {2, forced(hotspot), wait}, {tomorrow, forced(hotspot), wait}},
		"forced at boot":              {{0, forced(blocked), wait}, {1, forced(offline), openHotspot}},
		"forced with a cable":         {{0, forced(cabled), wait}, {tomorrow, forced(cabled), wait}},
		"released":                    {{0, forced(hotspot), wait}, {1, usedAt(1, hotspot), seekKnown}, {9, usedAt(1, hotspot), wait}},
		"released with a cable":       {{0, forced(cabled), wait}, {1, usedAt(1, cabled), closeHotspot}},
	} {
		t.Run(name, func(t *testing.T) {
			var p policy
			for _, step := range steps {
				if got := p.next(at(step.second), step.facts); got != step.want {
					t.Fatalf("at %d s: %s, want %s", step.second, nameOf[got], nameOf[step.want])
				}
			}
		})
	}
}
