package box

import (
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

// HearDate takes a phone's word for the date, for a box that has no other. With no
// internet that is the only way to tell the next evening from a power cut. The latest word counts.
func (b *Box) HearDate(date time.Time) { b.phoneDate.Store(&dateReading{date, b.now()}) }

func (b *Box) date() time.Time {
	date, heard := b.config.Date(), b.phoneDate.Load()
	if date.IsZero() && heard != nil {
		return heard.date.Add(b.now() - heard.at)
	}
	return date
}
