//go:build unix

package control

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// AsOwner runs f as the user who owns dir, if this process is root. What f makes there is then
// the box's to open, and no link planted there can lead root to write elsewhere.
// It changes the whole process, so it is for commands alone.
func AsOwner(dir string, f func() error) error {
	info, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return f()
	}
	owner, ok := info.Sys().(*syscall.Stat_t)
	if !ok || owner.Uid == 0 {
		return f()
	}
	group := os.Getegid()
	if err := errors.Join(syscall.Setegid(int(owner.Gid)), syscall.Seteuid(int(owner.Uid))); err != nil {
		return fmt.Errorf("becoming the owner of %s: %w", dir, err)
	}
	return errors.Join(f(), syscall.Seteuid(0), syscall.Setegid(group))
}
