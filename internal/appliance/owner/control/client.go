package control

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/store"
)

var errNoBox = errors.New("no box answers")

// Running reports whether a box answers in a data directory.
func Running(dir string) bool {
	conn, err := dial(context.Background(), dir)
	return err == nil && conn.Close() == nil
}

// Code is what gets the PIN past a lock-out. It is empty if no box runs, or nobody is locked out.
func Code(ctx context.Context, dir string) (string, error) {
	code, err := ask(ctx, dir, http.MethodGet, "/code", nil)
	if errors.Is(err, errNoBox) {
		return "", nil
	}
	return string(code), err
}

// Name is the name of the box that runs in a data directory.
func Name(ctx context.Context, dir string) (string, error) {
	name, err := ask(ctx, dir, http.MethodGet, "/name", nil)
	return string(name), err
}

// Unused reports whether no box has kept anything in a directory, which need not exist.
func Unused(dir string) bool {
	return !Running(dir) && store.Unused(dir)
}

// Backup returns a checked backup of a data directory.
func Backup(ctx context.Context, dir string) (*store.Backup, error) {
	backup, err := ask(ctx, dir, http.MethodGet, "/backup", nil)
	if errors.Is(err, errNoBox) {
		// The box is off, or its card is read-only and has no socket.
		backup, err = store.BackupDir(dir)
	}
	if err != nil {
		return nil, err
	}
	return store.ReadBackup(bytes.NewReader(backup))
}

// Restore puts a backup in a data directory, and returns where the replaced data is kept.
func Restore(ctx context.Context, dir string, backup *store.Backup) (kept string, err error) {
	answer, err := ask(ctx, dir, http.MethodPost, "/restore", backup.Packed)
	if err == nil {
		err = json.Unmarshal(answer, &kept)
		return kept, err
	} else if !errors.Is(err, errNoBox) {
		return "", err
	}
	s, err := store.Open(dir)
	if err != nil {
		return "", err
	}
	kept, err = s.Restore(backup)
	return kept, errors.Join(err, s.Close())
}

func dial(ctx context.Context, dir string) (net.Conn, error) {
	conn, err := atSocket(dir, func(address string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", address)
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoBox, err)
	}
	return conn, nil
}

func ask(ctx context.Context, dir, method, path string, body []byte) ([]byte, error) {
	client := http.Client{
		Timeout: 10 * time.Minute,
		Transport: &http.Transport{
			DisableKeepAlives: true,
			DialContext:       func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx, dir) },
		},
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://box"+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("asking the running box: %w", err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = errors.New(strings.TrimSpace(string(answer)))
	}
	return answer, err
}
