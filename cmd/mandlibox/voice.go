package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"net/netip"

	"github.com/mandlibox/mandlibox/internal/appliance/cert"
	"github.com/mandlibox/mandlibox/internal/appliance/listener"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/site"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/voice"
)

// wireVoice takes any free port if its own is taken: nobody types it.
func (w *wiring) wireVoice() {
	config := voice.Config{
		Addr:     netip.AddrPortFrom(w.http.Addr(), w.flags.VoicePort),
		Speaking: w.box.Speaking, Listening: w.box.Listening, Log: w.log,
	}
	relay, err := voice.Listen(config)
	if err != nil && w.flags.VoicePort != 0 {
		w.log.Warn("voice will use a free port: choose another with --voice-port", "problem", err)
		config.Addr = netip.AddrPortFrom(w.http.Addr(), 0)
		relay, err = voice.Listen(config)
	}
	if err != nil {
		w.log.Error("there will be no voice", "problem", err)
		return
	}
	w.box.UseRelay(relay)
	w.web.Voice.Relay = relay
	w.atShutdown(func() { _ = relay.Close() })
}

// wireHTTPS does the same, and fails only for a flag that is wrong.
func (w *wiring) wireHTTPS(ctx context.Context) error {
	if w.flags.HTTPSOff() {
		return nil
	}
	host, port, err := w.flags.HTTPS(w.http.Addr().String())
	if err != nil {
		return err
	}
	keeper, err := cert.Open(cert.Config{
		DataDir: w.dir, CertFile: w.flags.TLSCert, KeyFile: w.flags.TLSKey, Log: w.log,
		AnswersTo: func(name string) bool { return site.HasName(w.box.Site(), name) },
		OnNames:   func(names []string) { w.box.UpdateSite(func(s *view.Site) { s.CertificateNames = names }) },
	})
	if err != nil {
		return fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	secure, err := listener.Open(ctx, settings.Address(host, port), "--tls-listen")
	if err != nil {
		w.log.Warn("HTTPS will use a free port", "problem", err)
		if secure, err = listener.Open(ctx, settings.Address(host, 0), "--tls-listen"); err != nil {
			w.log.Error("there will be no HTTPS, so people can listen but not talk", "problem", err)
			return nil
		}
	}
	w.web.Voice.HTTPSPort, w.web.Voice.Trusted = boundTo(secure).Port(), keeper.Trusted
	w.box.UpdateSite(func(s *view.Site) { s.HTTPS = true })
	w.background(func(ctx context.Context) {
		config := &tls.Config{GetCertificate: keeper.GetCertificate, MinVersion: tls.VersionTLS12}
		if err := w.server.Serve(ctx, secure, config); err != nil {
			w.log.Error("HTTPS has stopped", "problem", err)
			w.box.UpdateSite(func(s *view.Site) { s.HTTPS = false })
		}
	})
	return nil
}
