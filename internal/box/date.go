package box

import (
	"cmp"
	"os"
	"runtime"
	"strings"
	"time"
)

// trustedDate is zero on an ARM Linux board until the network has set its
// clock: most Pis have no battery, and wake at about the time they were unplugged.
func trustedDate() time.Time {
	if runtime.GOOS == "linux" && strings.HasPrefix(runtime.GOARCH, "arm") {
		if _, err := os.Stat("/run/systemd/timesync/synchronized"); err != nil {
			return time.Time{}
		}
	}
	return time.Now().Round(0)
}

// dateReading is a date, and when it was read on the scale of Box.now.
type dateReading struct {
	date time.Time
	at   time.Duration
}

// firstYear is before any box was made.
const firstYear = 2025

// HearDate takes a phone's word for the date, for a box that has no other. With no
// internet that is the only way to tell the next evening from a power cut. The latest word counts,
// but not that of a phone whose flat battery has sent it back to the start of its calendar.
func (b *Box) HearDate(date time.Time) {
	if date.Year() >= firstYear {
		b.phoneDate.Store(&dateReading{date, b.now()})
	}
}

func (b *Box) date() time.Time {
	date, heard := b.config.Date(), b.phoneDate.Load()
	if date.IsZero() && heard != nil {
		return heard.date.Add(b.now() - heard.at)
	}
	return date
}

// BestDate is the date that games are given or, while there is none, the clock's for what it is worth.
func (b *Box) BestDate() time.Time { return cmp.Or(b.date(), time.Now()) }
