//go:build lab

package storage_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestKills(t *testing.T) { kill(t, 25) }

func kill(t *testing.T, times int) {
	box := boxtest.Start(t, boxtest.Build(t), quickResults)
	party := newParty(t, box.URL, nil)
	for range times {
		party.playUntilCut(5*time.Millisecond, box.Kill)
		box.Restart()
		party.audit()
	}
	party.finish()
}
