// Package control lets commands on the box's own machine back it up and restore it, running or not.
//
// A running box holds its data directory's lock, so it is asked over a Unix socket in
// that directory. Whoever can open the socket could read the database anyway.
package control

import (
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

const socketName = "control.sock"

// Box is what the socket offers of a running box.
type Box interface {
	Code() string
	Name() string
	Backup() ([]byte, error)
	Restore(backup io.Reader) (kept string, err error)
}

// Serve answers on the socket until stop is called. The caller holds the directory's lock.
func Serve(dir string, box Box) (stop func(), err error) {
	path := filepath.Join(dir, socketName)
	_ = os.Remove(path) // left by a power cut
	listener, err := atSocket(dir, func(address string) (*net.UnixListener, error) {
		return net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: address})
	})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false) // its address may not name it any more
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	server := &http.Server{Handler: routes(box), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	return func() {
		_ = server.Close()
		_ = os.Remove(path)
	}, nil
}

func routes(box Box) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /code", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, box.Code()) })
	mux.HandleFunc("GET /name", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, box.Name()) })
	mux.HandleFunc("GET /backup", func(w http.ResponseWriter, _ *http.Request) {
		backup, err := box.Backup()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_, _ = w.Write(backup)
	})
	mux.HandleFunc("POST /restore", func(w http.ResponseWriter, r *http.Request) {
		kept, err := box.Restore(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_ = json.NewEncoder(w).Encode(kept)
	})
	return mux
}

// atSocket calls use with an address for the socket. An address holds only about
// a hundred bytes, so on Linux it goes by way of the directory's descriptor.
func atSocket[T any](dir string, use func(address string) (T, error)) (T, error) {
	address := filepath.Join(dir, socketName)
	if len(address) > 100 && runtime.GOOS == "linux" {
		if opened, err := os.Open(dir); err == nil {
			defer opened.Close()
			address = filepath.Join("/proc/self/fd", strconv.Itoa(int(opened.Fd())), socketName)
		}
	}
	return use(address)
}
