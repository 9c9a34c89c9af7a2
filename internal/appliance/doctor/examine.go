package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/cert"
	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/internal/appliance/system"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/tv"
	"github.com/mandlibox/mandlibox/lan"
)

// patient is the box as the flags describe it.
type patient struct {
	*settings.Box
	dir     string
	host    string // of --listen
	running bool
}

// Examine prints a line for each check of a box, and fails if any has found a fault.
func Examine(ctx context.Context, out io.Writer, box *settings.Box) error {
	dir, err := box.DataDir()
	if err != nil {
		return err
	}
	host, port, err := box.HTTP()
	if err != nil {
		return err
	}
	// A box on a read-only card has no socket, and one that has hung does not answer.
	answer, silent := answers(ctx, host, port)
	p := patient{box, dir, host, silent == nil || control.Running(dir)}
	if !p.running {
		silent = errStopped
	}

	faults := report(ctx, out, []check{
		{"box", func(context.Context) (string, error) { return answer, silent }},
		{"settings", p.checkSettings},
		{"address", p.checkAddress},
		{"ports", p.checkPorts},
		{"name", p.checkName},
		{"screen", p.checkScreen},
		{"sound", p.checkSound},
		{"remote", p.checkRemote},
		{"certificate", p.checkCertificate},
		{"clock", func(context.Context) (string, error) { return clock(time.Now(), programDate()) }},
		{"storage", p.checkData},
		{"Wi-Fi", func(ctx context.Context) (string, error) { return checkRadio(wifi.Inspect(ctx), box.Hotspot) }},
		{"power", checkPower},
	})
	if faults > 0 {
		return fmt.Errorf("faults found: %d", faults)
	}
	fmt.Fprintln(out, "No fault found.")
	return nil
}

// checkSettings has those that would stop the box, and that no other check reads.
func (p patient) checkSettings(context.Context) (string, error) {
	_, badName := p.FixedName()
	_, badOrigin := p.Origin()
	return "understood", errors.Join(badName, badOrigin)
}

// checkData knows that the card image falls back on memory, so that the family can play.
func (p patient) checkData(ctx context.Context) (string, error) {
	if p.Image && system.InMemory(p.dir) {
		return "", fault("Download a backup before the box is switched off, and write the image to a new card.",
			"the card's data partition cannot be used, so nothing is being kept")
	}
	return checkStorage(ctx, p.dir)
}

func (p patient) checkAddress(context.Context) (string, error) {
	if settings.IsLoopback(p.host) {
		return "--listen keeps the box on this machine, out of the reach of phones", nil
	}
	return lan.CheckAddress(p.Interface)
}

// checkPorts leaves out the ports that are picked at the start, and voice's
// UDP while the box runs, which it holds only when someone is on voice.
func (p patient) checkPorts(context.Context) (string, error) {
	ports := []port{{"--listen", "tcp", p.Listen}}
	if !p.HTTPSOff() {
		host, number, err := p.HTTPS(p.host)
		if err != nil {
			return "", err
		}
		if number != 0 {
			ports = append(ports, port{"--tls-listen", "tcp", settings.Address(host, number)})
		}
	}
	if p.VoicePort != 0 {
		voice := settings.Address(p.host, p.VoicePort)
		ports = append(ports, port{"--voice-port", "tcp", voice})
		if !p.running {
			ports = append(ports, port{"--voice-port", "udp", voice})
		}
	}
	return tryPorts(ports, p.running)
}

func (p patient) checkName(ctx context.Context) (string, error) {
	switch {
	case settings.IsLoopback(p.host):
		return "mDNS is off on loopback", nil
	case !p.running:
		return "not checked while the box is stopped", nil
	}
	name, err := owner.BoxName(ctx, p.Box)
	if err != nil {
		return "", err
	}
	return askForName(ctx, name, p.Interface)
}

func (p patient) checkScreen(context.Context) (string, error) {
	found, err := tv.Check(p.Screen)
	if errors.Is(err, tv.ErrOff) || errors.Is(err, tv.ErrUnplugged) {
		return err.Error(), nil
	}
	return found, err
}

func (p patient) checkCertificate(context.Context) (string, error) {
	if p.HTTPSOff() {
		return "HTTPS is off, so people can listen but not talk", nil
	}
	finding := cert.Check(cert.Config{DataDir: p.dir, CertFile: p.TLSCert, KeyFile: p.TLSKey})
	if finding.Advice != "" {
		return "", fault(finding.Advice, "%s", finding.Summary)
	}
	return finding.Summary, nil
}
