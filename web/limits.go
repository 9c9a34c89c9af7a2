package web

import (
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/plumbing/limit"
)

// limits are set above what a real party brings; docs/security.md lists the main ones.
// A browser's allowance stops a finger or a stuck page. An address's stops a
// script that makes up cookies, and fits a party that shares one router.
type limits struct {
	requests *limit.Rate
	guesses  *limit.Rate
	// misaddressed is for the log's lines about requests meant for another address.
	misaddressed *limit.Rate

	commands, reactions, names, rooms, thinking, puzzles, arrivals allowance
	// offers of voice each cost a key pair and a handshake. A page that cannot connect makes one every few seconds.
	offers allowance

	connections, browserStreams, addressStreams *limit.Count
}

type allowance struct{ perBrowser, perAddress *limit.Rate }

func newLimits() limits {
	const second = time.Second
	return limits{
		requests:     limit.NewRate(1000, second/100),
		guesses:      limit.NewRate(30, 2*second),
		misaddressed: limit.NewRate(3, 10*time.Minute),

		commands:  allowance{limit.NewRate(100, second/10), limit.NewRate(600, second/40)},
		reactions: allowance{limit.NewRate(10, second/2), limit.NewRate(60, second/10)},
		names:     allowance{limit.NewRate(20, 3*second), limit.NewRate(100, second)},
		rooms:     allowance{limit.NewRate(25, 10*second), limit.NewRate(100, 5*time.Minute)},
		thinking:  allowance{limit.NewRate(20, 2*second), limit.NewRate(40, second)},
		puzzles:   allowance{limit.NewRate(60, second/2), limit.NewRate(200, second/10)},
		arrivals:  allowance{limit.NewRate(60, second/2), limit.NewRate(200, second/10)},
		offers:    allowance{limit.NewRate(30, second), limit.NewRate(100, second/10)},

		connections:    limit.NewCount(256, 4096),
		browserStreams: limit.NewCount(8, maxStreams),
		addressStreams: limit.NewCount(64, maxStreams),
	}
}

const maxStreams = 2048

func (a allowance) allow(v party.Visitor) bool {
	return a.perBrowser.Allow(v.Phone) && a.perAddress.Allow(v.Address)
}

func (l limits) admitConnection(remote string) (release func(), ok bool) {
	return l.connections.Take(addressKey(remote))
}

func (l limits) admitStream(v party.Visitor) (release func(), ok bool) {
	releaseBrowser, ok := l.browserStreams.Take(v.Phone)
	if !ok {
		return nil, false
	}
	releaseAddress, ok := l.addressStreams.Take(v.Address)
	if !ok {
		releaseBrowser()
		return nil, false
	}
	return func() { releaseBrowser(); releaseAddress() }, true
}

// allowCommand does not charge a browser for a move, since the opponent has to
// answer each one. refusedMove charges for those that were not made.
func (l limits) allowCommand(rate party.Rate, by party.Visitor) bool {
	switch rate {
	case party.RateReactions:
		return l.reactions.allow(by)
	case party.RateNames:
		return l.names.allow(by)
	case party.RateThinking:
		return l.thinking.allow(by)
	case party.RateMoves:
		return l.commands.perBrowser.Has(by.Phone) && l.commands.perAddress.Allow(by.Address)
	}
	return l.commands.allow(by)
}

func (l limits) refusedMove(v party.Visitor) { l.commands.perBrowser.Allow(v.Phone) }
