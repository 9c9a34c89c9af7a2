package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/mandlibox/mandlibox/internal/appliance/listener"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/tv"
	"github.com/mandlibox/mandlibox/internal/tv/sound"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
	"github.com/mandlibox/mandlibox/store"
	"github.com/mandlibox/mandlibox/web"
)

// wiring is the box and its surroundings, while they are put together.
type wiring struct {
	flags *settings.Box
	log   *slog.Logger
	dir   string
	// http is the address that plain HTTP is being served on.
	http     netip.AddrPort
	box      *box.Box
	presence *lan.Presence
	wifi     *wifi.Manager
	// owner and web are filled in by the wire methods, and server is then made from web.
	owner  owner.Config
	web    web.Config
	server *web.Server
	// tasks run side by side once all is wired, until their context ends. An
	// error stops the box, so the screen, voice and mDNS log theirs instead.
	tasks []func(context.Context) error
}

func serve(ctx context.Context, flags *settings.Box) (err error) {
	w := &wiring{flags: flags, log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	slog.SetDefault(w.log)
	// With one thread, voice would wait some 30 ms, unevenly, whenever the Ustaad thinks.
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
	// A soft limit, which only a crowd or the Ustaad comes near. With the program's own pages it makes under 100 MB.
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(68 << 20)
	}
	_, _, badListen := flags.HTTP()
	origin, badOrigin := flags.Origin()
	fixedName, badName := flags.FixedName()
	dir, badDir := flags.DataDir()
	times, badTimes := party.ParseTimes(flags.Times)
	if err := errors.Join(badListen, badOrigin, badName, badDir, badTimes); err != nil {
		return err
	}

	plain, err := listener.Open(ctx, flags.Listen, "--listen")
	if err != nil {
		return err
	}
	defer plain.Close()
	w.http, w.dir = boundTo(plain), dir
	data, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	if w.box, err = box.Open(box.Config{Store: data, Computer: newComputer(w.log), Times: times, Log: w.log}); err != nil {
		return err
	}
	defer w.box.Close()

	w.box.UpdateSite(func(s *view.Site) { s.Port, s.PublicURL, s.URL = w.http.Port(), origin, origin })
	w.web = web.Config{Box: w.box, Log: w.log}
	w.owner = owner.Config{Dir: dir, Box: w.box, Store: data, FixedName: fixedName}
	if err := w.wire(ctx); err != nil {
		return err
	}
	w.server = web.New(w.web)
	w.tasks = append(w.tasks, func(ctx context.Context) error { return w.server.Serve(ctx, plain, nil) })
	return w.run(ctx)
}

// wire comes to the network, which prints the invitation, only after all that can refuse a flag.
func (w *wiring) wire(ctx context.Context) error {
	where := tv.Where(w.flags.Screen)
	if err := where.Validate(); err != nil {
		return fmt.Errorf("--screen: %w", err)
	}
	if err := w.wireHTTPS(ctx); err != nil {
		return err
	}
	w.wireVoice()
	if err := w.wireNetwork(); err != nil {
		return err
	}
	w.wireWiFi()
	w.wireOwner()
	w.wireDesktop()
	w.background(func(ctx context.Context) { tv.Run(ctx, w.box, where, sound.Where(w.flags.Sound), w.log) })
	w.background(func(ctx context.Context) {
		system.Supervise(ctx, w.box.Healthy, func() string { return site.Summary(w.box.Site()) }, w.log)
	})
	return nil
}

// background adds a task that cannot stop the box.
func (w *wiring) background(task func(context.Context)) {
	w.tasks = append(w.tasks, func(ctx context.Context) error {
		task(ctx)
		return nil
	})
}

func (w *wiring) atShutdown(stop func()) {
	w.background(func(ctx context.Context) {
		<-ctx.Done()
		stop()
	})
}

func (w *wiring) run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, task := range w.tasks {
		group.Go(func() error { return task(ctx) })
	}
	return group.Wait()
}

func boundTo(l net.Listener) netip.AddrPort {
	bound := l.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())
}
