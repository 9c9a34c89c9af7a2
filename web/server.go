// Package web serves the box: its pages, its event streams and its commands.
// docs/protocol.md describes the routes.
package web

import (
	"compress/gzip"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/mandlibox/mandlibox/internal/appliance/listener"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// Slow and half-open connections time out. A stream renews its own deadline.
const (
	headerTimeout = 10 * time.Second
	readTimeout   = 20 * time.Second
	writeTimeout  = time.Minute
	idleTimeout   = time.Minute
	healthTimeout = 5 * time.Second
	stopTimeout   = 3 * time.Second
	maxHeader     = 16 << 10
)

// Config is what a server is made from. Only Box is required.
type Config struct {
	Box   *box.Box
	Log   *slog.Logger
	Voice VoiceConfig
	// Without an Owner there are no owner's routes.
	Owner   *owner.Owner
	Hotspot HotspotConfig
}

// Server answers for one box, on any number of listeners.
type Server struct {
	config  Config
	box     *box.Box
	log     *slog.Logger
	limits  limits
	pages   pages
	remotes remotes
	echo    *echo.Echo
}

// New makes a server.
func New(config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s := &Server{config: config, box: config.Box, log: config.Log, limits: newLimits(), pages: embeddedPages(), echo: echo.New()}
	e := s.echo
	e.HTTPErrorHandler = s.refuse
	s.probeRoutes(e)
	e.Use(s.guard)
	// An answer that fits in one packet gains nothing.
	compressed := middleware.GzipWithConfig(middleware.GzipConfig{Level: gzip.BestSpeed, MinLength: 1400})

	e.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", s.health)
	s.pageRoutes(e)
	e.GET("/api/me", s.me)
	e.POST("/api/me", s.changeMe)
	e.GET("/api/people", s.people, compressed)
	e.GET("/api/knock", knock)
	e.GET("/api/position", position)
	e.GET("/api/tv/events", s.tvEvents)
	e.POST("/api/tv/keys", s.pressKey)
	e.POST("/api/rooms", s.newRoom)

	const room = "/api/rooms/:code"
	e.GET(room, s.inRoom(s.snapshot), compressed)
	e.GET(room+"/boards/:id", s.inRoom(asJSON(board)))
	e.GET(room+"/kept", s.inRoom(keptGames), compressed)
	e.GET(room+"/events", s.inRoom(s.roomEvents))
	e.POST(room+"/commands", s.inRoom(s.command))
	e.GET(room+"/qr.svg", s.inRoom(s.qrCode))
	e.POST(room+"/hint", s.inRoom(s.hint))
	e.GET(room+"/records", s.inRoom(asJSON(records)), compressed)
	e.GET(room+"/evenings/:number", s.inRoom(asJSON(evening)), compressed)
	e.GET(room+"/games", s.inRoom(asJSON(pastGames)), compressed)
	e.GET(room+"/games/:number", s.inRoom(replay), compressed)
	e.GET(room+"/games/:number/text", s.inRoom(gameAsText))
	e.GET(room+"/games/:number/pgn", s.inRoom(gameAsPGN))
	e.GET(room+"/games/:number/review", s.inRoom(asJSON(s.review)), compressed)

	s.puzzleRoutes(e)
	s.voiceRoutes(e)
	s.ownerRoutes(e)
	return s
}

// Serve answers on a listener until ctx ends, over TLS if secure is not nil.
func (s *Server) Serve(ctx context.Context, on net.Listener, secure *tls.Config) error {
	server := &http.Server{
		Handler:           s.echo,
		TLSConfig:         secure,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeader,
		// Streams end with ctx, so stopping does not wait for them.
		BaseContext: func(net.Listener) context.Context { return ctx },
		// Every phone that meets the certificate warning fails a handshake, which is no news.
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	on = listener.Guard(on, s.limits.admitConnection)
	failed := make(chan error, 1)
	go func() {
		if secure != nil {
			failed <- server.ServeTLS(on, "", "")
		} else {
			failed <- server.Serve(on)
		}
	}()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func (s *Server) health(c echo.Context) error {
	// Pages probe a dead link with this route. A kept connection would retry far more slowly than a new one.
	c.Response().Header().Set("Connection", "close")
	ctx, cancel := context.WithTimeout(c.Request().Context(), healthTimeout)
	defer cancel()
	if err := s.box.Healthy(ctx); err != nil {
		return refusal.Unavailable
	}
	return c.String(http.StatusOK, "ok\n")
}
