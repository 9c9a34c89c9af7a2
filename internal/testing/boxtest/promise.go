package boxtest

import (
	"testing"
	"time"
)

// Promised logs how long something took beside the time that the docs promise for it. Only the lab's
// slow tier, which is run on an idle machine, fails for taking longer: in CI that would measure the machine.
func Promised(t testing.TB, what string, took, promised time.Duration) {
	t.Helper()
	report := t.Logf
	if slowTier && took > promised {
		report = t.Errorf
	}
	report("%s in %v; the promise is %v", what, took.Round(time.Millisecond), promised)
}
