package system

import (
	"context"
	"log/slog"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// checkEvery is also how soon `systemctl status` shows a new address.
const checkEvery = 5 * time.Second

// Supervise tells systemd that the box is ready, and then feeds its watchdog only while healthy
// gives no error, so that a box that hangs is restarted. It returns when ctx ends, and at once
// if the box is no service. status is the line that `systemctl status` shows.
func Supervise(ctx context.Context, healthy func(context.Context) error, status func() string, log *slog.Logger) {
	notify := func(state string) bool {
		sent, err := daemon.SdNotify(false, state)
		if err != nil {
			log.Warn("notifying systemd", "error", err)
		}
		return sent || err != nil
	}
	if !notify(daemon.SdNotifyReady + "\nSTATUS=" + status()) {
		return
	}
	defer notify(daemon.SdNotifyStopping)

	every := checkEvery
	if limit, _ := daemon.SdWatchdogEnabled(false); limit > 0 {
		every = min(every, limit/3)
	}
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for wasHealthy := true; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		check, cancel := context.WithTimeout(ctx, 2*every)
		err := healthy(check)
		cancel()
		if err == nil {
			notify(daemon.SdNotifyWatchdog + "\nSTATUS=" + status())
		} else if wasHealthy && ctx.Err() == nil {
			log.Error("the box is not answering, and will be restarted if that lasts", "error", err)
		}
		wasHealthy = err == nil
	}
}
