package boxtest

import (
	"fmt"
	"os"
	"testing"
)

// CannotRun ends a test that this machine cannot run: with a skip that is
// printed even without -v, or in CI with a failure.
func CannotRun(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("cannot run: " + why)
	}
	fmt.Fprintf(os.Stderr, "NOT RUN: %s: %s\n", t.Name(), why)
	t.Skip(why)
}
