package ownercli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/store"
)

// Backup saves a backup to a new file, into a folder, or for "-" to the output.
func (s Shell) Backup(ctx context.Context, path string) error {
	var backup *store.Backup
	err := s.inDataDir(func(dir string) (err error) {
		backup, err = control.Backup(ctx, dir)
		// A card that was read-only from the start cannot hold the socket that the box is asked through.
		if err == nil && !control.Running(dir) && store.InUse(dir) {
			fmt.Fprintln(s.Err, "The running box cannot be asked, so this backup has only what is on its card.\n"+
				"For the games that it could not save, download a backup from the owner's page.")
		}
		return err
	})
	if err != nil {
		return err
	}
	if path == "-" {
		_, err = s.Out.Write(backup.Packed)
		return err
	}
	if info, err := os.Stat(path); path == "" || err == nil && info.IsDir() {
		path = filepath.Join(path, owner.BackupName(time.Now()))
	}
	if err := writeNewFile(path, backup.Packed); err != nil {
		return err
	}
	fmt.Fprintf(s.Out, "Saved %s (rooms: %d, games: %d).\n", path, len(backup.Rooms), backup.Games)
	return nil
}

// writeNewFile overwrites nothing: whoever types backup for restore must not lose the backup.
func writeNewFile(path string, data []byte) error {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s: make it first, or name another", folder)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: name a new file", path)
	} else if err != nil {
		return err
	}
	// Whoever ran this with sudo has to be able to fetch the file. A USB stick may know no owners.
	if user, err := strconv.Atoi(os.Getenv("SUDO_UID")); err == nil {
		_ = file.Chown(user, -1)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
