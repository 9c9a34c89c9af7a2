package doctor

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/settings"
)

// port is one of the box's listening addresses.
type port struct {
	flag    string // the one that moves it
	network string // "tcp" or "udp"
	address string
}

// errStopped is the fault of a box that is not running.
var errStopped = fault("Start it: sudo systemctl start mandlibox (or just mandlibox, where it is not a service)\n"+
	"If it stops again, this says why: sudo journalctl -u mandlibox -e", "the box is not running")

// answers asks a running box for its health, at the address that it should be listening on.
func answers(ctx context.Context, host string, number uint16) (string, error) {
	const cure = "If it was started with another --listen, give doctor the same. Otherwise restart it:\n" +
		"sudo systemctl restart mandlibox"
	listen := settings.Address(host, number)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	url := "http://" + settings.Address(host, number) + "/healthz"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", fault(cure, "%v", err)
	}
	client := http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return "", fault(cure, "the box runs, but does not answer on %s", listen)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fault(cure, "the box answers %q on %s", response.Status, listen)
	}
	return "running, and answers on " + listen, nil
}

// tryPorts checks that a running box holds its ports, or that they are free for a stopped one.
func tryPorts(ports []port, running bool) (string, error) {
	var found []string
	var faults []error
	for _, port := range ports {
		name := port.network + " " + port.address
		switch err := port.bind(); {
		case errors.Is(err, os.ErrPermission):
			faults = append(faults, fault("Run doctor with sudo, or choose a port above 1023 with "+port.flag+".",
				"this user may not use %s", name))
		case running && err == nil:
			faults = append(faults, fault("Restart the box. If it was started with another "+port.flag+
				", give doctor the same.", "nothing listens on %s", name))
		case running && port.network == "tcp":
			if other := otherHolder(port.address); other != "" {
				faults = append(faults, fault("The box uses a port of its own choosing instead. Stop "+other+", or change "+
					port.flag+".", "%s has %s", other, name))
			}
		case !running && err != nil:
			faults = append(faults, fault("Stop the program that has it (sudo ss -tulpn shows which), or change "+
				port.flag+".", "%v", err))
		}
		found = append(found, name)
	}
	if running {
		return "listening on " + strings.Join(found, ", "), errors.Join(faults...)
	}
	return "free: " + strings.Join(found, ", "), errors.Join(faults...)
}

func (p port) bind() (err error) {
	var socket io.Closer
	if p.network == "udp" {
		socket, err = net.ListenPacket(p.network, p.address)
	} else {
		socket, err = net.Listen(p.network, p.address)
	}
	if err != nil {
		return err
	}
	return socket.Close()
}
