//go:build lab && linux

package discovery

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// withOrigin sends what a browser's page does.
type withOrigin struct{ http.RoundTripper }

func (w withOrigin) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodPost {
		request = request.Clone(request.Context())
		request.Header.Set("Origin", "http://"+request.URL.Host)
	}
	return w.RoundTripper.RoundTrip(request)
}

// byName is a phone whose router says that the name is 192.168.77.10.
func byName(t *testing.T, from *netns.Host, name string) *boxtest.Phone {
	phone := boxtest.NewPhone(t, "http://"+name, func(ctx context.Context, network, _ string) (net.Conn, error) {
		return from.DialContext(ctx, network, "192.168.77.10:80")
	})
	phone.Client.Transport = withOrigin{phone.Client.Transport}
	netns.Eventually(t, name+" to answer", func() bool { return boxtest.Ready(phone.Client, phone.URL) })
	return phone
}

func routersNames(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi, laptop := home.Host("192.168.77.10/24"), home.Host("192.168.77.20/24")
	startBox(t, program, pi).WaitFor("also answers to")
	machine, _, _ := strings.Cut(strings.TrimSpace(pi.Run("uname", "-n")), ".")
	for n, name := range []string{"mandli.lan", machine, machine + ".home"} {
		byName(t, laptop, name).Join("HOME", fmt.Sprint("Cousin ", n)).Do(boxtest.Command{"type": "queue"})
	}
}

func behindNginx(t *testing.T, program string) {
	home := netns.NewNetwork(t)
	pi, laptop := home.Host("192.168.77.10/24"), home.Host("192.168.77.20/24")
	dir := t.TempDir()
	config := filepath.Join(dir, "nginx.conf")
	err := os.WriteFile(config, fmt.Appendf(nil, `daemon off; master_process off; pid %s/pid; events {}
		http { access_log off; server { listen 80; location / { proxy_pass http://127.0.0.1:8080; } } }`, dir), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	pi.Start("nginx", "-e", "stderr", "-c", config)

	bare := startBox(t, program, pi, "--listen", "127.0.0.1:8080")
	err = byName(t, laptop, "games.example").Post("/api/me", map[string]string{"name": "Asha"}, nil)
	if err == nil || !strings.Contains(err.Error(), "--public-url") {
		t.Errorf("the refusal is %v", err)
	}
	bare.WaitFor(`--public-url" page=http://games.example`)
	bare.Stop(os.Interrupt)

	startBox(t, program, pi, "--listen", "127.0.0.1:8080", "--public-url", "http://games.example")
	boxtest.StartGame(byName(t, laptop, "games.example").Join("HOME", "Asha"), byName(t, laptop, "games.example").Join("HOME", "Bimal"))
}
