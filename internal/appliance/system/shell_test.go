package system

import "testing"

func TestOnlyAnOpenConnectionToOurSSHCounts(t *testing.T) {
	for line, want := range map[string]bool{
		"   0: 00000000:0016 00000000:0000 0A 00000000:00000000": false, // listening
		"   1: 1432A8C0:C350 6432A8C0:0016 01 00000000:00000000": false, // outgoing
		"  12: 1432A8C0:0016 6432A8C0:C350 01 00000000:00000000": true,
	} {
		if got := hasSSH([]byte("  sl  local_address rem_address   st\n" + line + "\n")); got != want {
			t.Errorf("%s: %t", line, got)
		}
	}
}
