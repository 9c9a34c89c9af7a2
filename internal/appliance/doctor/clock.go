package doctor

import (
	"os"
	"time"
)

// programDate is when the program was made: a package gives its file the commit's date.
func programDate() time.Time {
	date := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	path, _ := os.Executable()
	if file, err := os.Stat(path); err == nil && file.ModTime().After(date) {
		return file.ModTime()
	}
	return date
}

// clock compares the date with a time that is known to be past, such as the program's own.
// Nothing here can tell the true date, so it notices only one that cannot be right.
func clock(now, past time.Time) (string, error) {
	const cure = "Games are not affected, but their dates will be wrong. Connect the box to the internet\n" +
		"once, or set it: sudo date --set 'YYYY-MM-DD HH:MM'"
	shown := now.Format("2 January 2006, 15:04 MST")
	switch {
	case now.Before(past.AddDate(0, 0, -1)):
		return "", fault(cure, "it says %s, before this program was made", shown)
	case now.After(past.AddDate(25, 0, 0)):
		return "", fault(cure, "it says %s, decades after this program was made", shown)
	}
	return shown, nil
}
