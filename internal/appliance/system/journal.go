package system

import (
	"context"
	"fmt"
	"os/exec"
)

// Journal gives the end of what the box, its Wi-Fi and the kernel have logged, over this start and earlier ones.
func Journal(ctx context.Context) ([]byte, error) {
	arguments := []string{"--no-pager", "--quiet", "--no-hostname", "--lines=8000", "_TRANSPORT=kernel"}
	for _, unit := range []string{"mandlibox", "mandlibox-settings", "mandlibox-card", "NetworkManager", "wpa_supplicant"} {
		arguments = append(arguments, "+", "_SYSTEMD_UNIT="+unit+".service", "+", "UNIT="+unit+".service")
	}
	log, err := exec.CommandContext(ctx, "journalctl", arguments...).Output()
	// A power cut can leave the end of a file unreadable, and the rest is then wanted most.
	if err != nil && len(log) == 0 {
		return nil, fmt.Errorf("reading the log: %w", err)
	}
	return log, nil
}
