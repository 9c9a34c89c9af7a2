package ownercli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/store"
)

// Restore replaces the box's data from a file, or for "-" from the input.
func (s Shell) Restore(ctx context.Context, path string, onlyCheck bool) error {
	backup, err := s.readBackup(path)
	if err != nil {
		return err
	}
	holds := fmt.Sprintf("backup of %s (rooms: %d, games: %d)", backup.Made.Format("2 January 2006"), len(backup.Rooms), backup.Games)
	changes := s.changes(ctx, backup)
	if onlyCheck {
		fmt.Fprintf(s.Out, "This is a good %s.\n", holds)
		s.list("Restoring it would change:", changes)
		return nil
	}
	return s.inDataDir(func(dir string) error {
		isNew := control.Unused(dir)
		kept, err := control.Restore(ctx, dir, backup)
		if err != nil {
			return err
		}
		fmt.Fprintf(s.Out, "Restored the %s.\n", holds)
		s.list("That has changed:", changes)
		if isNew {
			s.warnOfNewDataDir(dir)
		} else {
			fmt.Fprintf(s.Out, "To undo that, restore %s\n", kept)
		}
		return nil
	})
}

func (s Shell) readBackup(path string) (*store.Backup, error) {
	from := s.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	backup, err := owner.ReadBackup(from)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; nothing has changed", path, err)
	}
	return backup, nil
}

// changes is empty for a box whose data cannot be read, which is a good reason to restore it.
func (s Shell) changes(ctx context.Context, backup *store.Backup) (lines []string) {
	var now *store.Backup
	err := s.inDataDir(func(dir string) (err error) {
		now, err = control.Backup(ctx, dir)
		return err
	})
	if err != nil {
		return nil
	}
	preview := owner.NewPreview(now.Summary, backup, s.Box.Name)
	change := func(what string, from, to any) {
		if from != to {
			lines = append(lines, fmt.Sprintf("%s, from %v to %v", what, from, to))
		}
	}
	change("the rooms", preview.Now.Rooms, preview.Rooms)
	change("the games", preview.Now.Games, preview.Games)
	if name := preview.Name; name != nil {
		change("the box's name", name.From, name.To)
	}
	if language := preview.Language; language != nil {
		change("the TV's language", cmp.Or(language.From, "none chosen"), cmp.Or(language.To, "none chosen"))
	}
	if len(preview.Leaving) > 0 {
		lines = append(lines, "people who go: "+strings.Join(preview.Leaving, ", "))
	}
	if len(preview.Returning) > 0 {
		lines = append(lines, "people who come: "+strings.Join(preview.Returning, ", "))
	}
	return lines
}

func (s Shell) list(heading string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(s.Out, "%s\n  %s\n", heading, strings.Join(lines, "\n  "))
	}
}
