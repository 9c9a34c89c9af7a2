package ownercli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
)

// Backup saves a backup to a new file, into a folder, or for "-" to the output.
func (s Shell) Backup(ctx context.Context, path string) error {
	var backup []byte
	err := s.inDataDir(func(dir string) (err error) {
		backup, _, err = control.Backup(ctx, dir)
		return err
	})
	if err != nil {
		return err
	}
	summary, err := owner.CheckBackup(backup)
	if err != nil {
		return err
	}
	if path == "-" {
		_, err = s.Out.Write(backup)
		return err
	}
	if info, err := os.Stat(path); path == "" || err == nil && info.IsDir() {
		path = filepath.Join(path, owner.BackupName(time.Now()))
	}
	if err := writeNewFile(path, backup); err != nil {
		return err
	}
	fmt.Fprintf(s.Out, "Saved %s (rooms: %d, games: %d).\n", path, summary.Rooms, summary.Games)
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

// Restore replaces the box's data from a file, or for "-" from the input.
func (s Shell) Restore(ctx context.Context, path string, onlyCheck bool) error {
	backup, err := s.readBackup(path)
	if err != nil {
		return err
	}
	summary, err := owner.CheckBackup(backup)
	if err != nil {
		return fmt.Errorf("%s: %w; nothing has changed", path, err)
	}
	holds := fmt.Sprintf("backup of %s (rooms: %d, games: %d)", summary.Made.Format("2 January 2006"), summary.Rooms, summary.Games)
	if onlyCheck {
		fmt.Fprintf(s.Out, "This is a good %s.\n", holds)
		return nil
	}
	return s.inDataDir(func(dir string) error {
		isNew := control.Unused(dir)
		kept, err := control.Restore(ctx, dir, backup)
		if err != nil {
			return err
		}
		fmt.Fprintf(s.Out, "Restored the %s.\n", holds)
		if isNew {
			s.warnOfNewDataDir(dir)
		} else {
			fmt.Fprintf(s.Out, "To undo that, restore %s\n", kept)
		}
		return nil
	})
}

func (s Shell) readBackup(path string) ([]byte, error) {
	from := s.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	backup, err := io.ReadAll(io.LimitReader(from, owner.MaxBackup+1))
	if len(backup) > owner.MaxBackup {
		return nil, fmt.Errorf("%s is too large to be a backup", path)
	}
	return backup, err
}
