//go:build lab && slow && linux

package badwifi

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
)

func TestLongPartitions(t *testing.T) {
	for game, ending := range []engine.Ending{engine.FiveCaptured, engine.TigersStuck} {
		t.Run(string(ending), func(t *testing.T) {
			newParty(t).play(shortGame(ending), partitions(game, 5, 9, 14, 22, 33, 47, 65, 90))
		})
	}
}

// The link is clean only until the screens agree, so whatever a page left
// hanging in one partition is still there in the next.
func TestAFlappingLink(t *testing.T) {
	newParty(t).play(shortGame(engine.FiveCaptured), partitions(0, 28, 17, 22, 12, 26, 8, 19, 6, 24, 13))
}

// partitions cuts the link at one move after another. The move and its answer
// are lost by turns, and offset swaps which.
func partitions(offset int, seconds ...time.Duration) map[int]partition {
	cuts := map[int]partition{}
	for n, length := range seconds {
		cuts[n+1] = partition{length * time.Second, (n+offset)%2 == 0}
	}
	return cuts
}
