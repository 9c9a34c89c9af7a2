package system

import (
	"os"
	"strconv"
	"testing"
)

func TestOnlyASystemServiceShutsItsMachineDown(t *testing.T) {
	self := strconv.Itoa(os.Getpid())
	for name, c := range map[string]struct {
		socket, started, manager string
		want                     bool
	}{
		"a system service":          {"notify", self, "", true},
		"a shell":                   {"", "", "", false},
		"a terminal that is one":    {"notify", "1" + self, "", false},
		"a service of a user's own": {"notify", self, "900", false},
	} {
		t.Setenv("NOTIFY_SOCKET", c.socket)
		t.Setenv("SYSTEMD_EXEC_PID", c.started)
		t.Setenv("MANAGERPID", c.manager)
		if got := CanPowerOff(); got != c.want {
			t.Errorf("from %s: %v", name, got)
		}
	}
}
