package doctor

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
)

// Ask runs doctor with these flags, for a box that is running, and names the checks that found a fault.
// It is another process because the checks may change user, and read the whole database.
func Ask(ctx context.Context, flags []string) (report string, faults []string, err error) {
	self, err := os.Executable()
	if err != nil {
		return "", nil, err
	}
	out, err := exec.CommandContext(ctx, self, append([]string{"doctor"}, flags...)...).Output()
	faults = []string{}
	for _, match := range regexp.MustCompile(`(?m)^FAULT +(\S+)`).FindAllSubmatch(out, -1) {
		faults = append(faults, string(match[1]))
	}
	if err != nil && len(faults) == 0 {
		return "", nil, fmt.Errorf("running doctor: %w", err)
	}
	return string(out), faults, nil
}
