//go:build unix

package system

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"
	"testing"
	"time"
)

func TestWatchdogIsFedOnlyWhileHealthy(t *testing.T) {
	t.Chdir(t.TempDir()) // a socket's path must be short
	systemd, err := net.ListenPacket("unixgram", "notify")
	if err != nil {
		t.Fatal(err)
	}
	defer systemd.Close()
	t.Setenv("NOTIFY_SOCKET", "notify")
	t.Setenv("WATCHDOG_USEC", "3000")
	t.Setenv("WATCHDOG_PID", "")

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	checks := 0
	Supervise(ctx, func(check context.Context) error {
		switch checks++; checks {
		case 1, 4:
			return nil
		case 2:
			return errors.New("broken")
		case 3:
			<-check.Done() // hung
			return check.Err()
		}
		stop()
		return ctx.Err()
	}, func() string { return "here" }, slog.New(slog.DiscardHandler))

	var got []string
	_ = systemd.SetDeadline(time.Now().Add(time.Minute))
	for !slices.Contains(got, "STOPPING=1") {
		message := make([]byte, 100)
		n, _, err := systemd.ReadFrom(message)
		if err != nil {
			t.Fatal(got, err)
		}
		got = append(got, string(message[:n]))
	}
	const fed = "WATCHDOG=1\nSTATUS=here"
	if want := []string{"READY=1\nSTATUS=here", fed, fed, "STOPPING=1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutsideAServiceNothingIsSupervised(t *testing.T) {
	t.Setenv("NOTIFY_SOCKET", "")
	Supervise(t.Context(), func(context.Context) error { t.Fatal("checked"); return nil }, func() string { return "" }, nil)
}
