//go:build lab && linux

package badwifi

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
)

func TestAGameOnBadWiFi(t *testing.T) {
	t.Parallel()
	newParty(t).play(shortGame(engine.FiveCaptured), map[int]partition{4: {5 * time.Second, true}})
}
