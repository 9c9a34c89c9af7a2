package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
	"github.com/mandlibox/mandlibox/store"
)

// checkStorage reads the whole database and writes a trial file, as the user that the box runs as.
func checkStorage(ctx context.Context, dir string) (found string, err error) {
	err = control.AsOwner(dir, func() error {
		found, err = storage(ctx, dir)
		return err
	})
	return found, err
}

func storage(ctx context.Context, dir string) (string, error) {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return dir + " will be made at the first start", nil
	}
	backup, err := control.Backup(ctx, dir)
	found, size := dir+" holds nothing yet", 0
	switch {
	case err == nil:
		found, size = fmt.Sprintf("%s is sound (rooms: %d, games: %d)", dir, len(backup.Rooms), backup.Games), len(backup.Packed)
	case errors.Is(err, store.ErrNewer):
		return "", fault("Install the newer version again.", "%v", err)
	case errors.Is(err, fs.ErrPermission):
		return "", permissionFault(dir, err)
	case !errors.Is(err, store.ErrNoDatabase):
		return "", fault("Start or restart the box: it will keep this file, and mend what is damaged from its last good backup.", "%v", err)
	}

	// Room for this is room for an evening's games and the next automatic backup.
	trial := filepath.Join(dir, "doctor.trial")
	switch err := durable.WriteFile(trial, make([]byte, 1<<20+size)); {
	case errors.Is(err, fs.ErrPermission):
		return "", permissionFault(dir, err)
	case errors.Is(err, syscall.ENOSPC):
		return "", fault("Points cannot be saved on a full card. Delete something, such as old logs:\n"+
			"sudo journalctl --vacuum-size=10M", "%s is full, or nearly", dir)
	case err != nil:
		return "", fault("Points are not being saved. Download a backup, then restart the box.\n"+
			"If this comes back, the SD card is worn out: replace it.", "%v", err)
	}
	_ = os.Remove(trial)

	if damaged := store.DamagedFiles(dir); len(damaged) > 0 {
		return "", fault("Download a backup and think of a new SD card. Delete the damaged files to end this warning.",
			"%s, but damaged databases have been set aside (%d), the last as %s", found, len(damaged), damaged[0])
	}
	return found, nil
}

func permissionFault(dir string, err error) error {
	return fault("Run doctor with sudo. If it still says this, give the files to the box's user:\n"+
		"sudo chown -R --reference="+dir+" "+dir, "%v", err)
}
