package main

import (
	"crypto/tls"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

func TestVoiceFlags(t *testing.T) {
	t.Parallel()
	program := boxtest.Build(t)

	for flag, want := range map[string]string{
		"--tls-listen=8443":      "takes an address such as :8443",
		"--tls-listen=:99999":    "takes an address such as :8443",
		"--tls-listen=0.0.0.0:0": "so --tls-listen must be too",
		"--voice-port=70000":     "--voice-port",
		"--tls-key=key.pem":      "without its certificate",
	} {
		output, err := exec.CommandContext(t.Context(), program, "--listen=127.0.0.1:0", "--screen=off", "--data", t.TempDir(), flag).CombinedOutput()
		if err == nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: %v: %s", flag, err, output)
		}
	}

	t.Run("taken ports and a missing certificate stop nothing", func(t *testing.T) {
		taken, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer taken.Close()
		_, port, _ := net.SplitHostPort(taken.Addr().String())
		box := boxtest.Start(t, program, "--tls-listen", ":"+port, "--voice-port", port, "--tls-cert", filepath.Join(t.TempDir(), "gone.pem"))
		asha := boxtest.Join(t, box.URL, "Asha")
		asha.Do(boxtest.Command{"type": "mode", "mode": "door"})
		var crossing struct {
			URL     string
			Warning bool
		}
		if err := asha.Post(asha.RoomPath("/voice/handover"), struct{}{}, &crossing); err != nil {
			t.Fatal(err)
		}
		asha.Client.Transport.(*http.Transport).TLSClientConfig = &tls.Config{InsecureSkipVerify: true} //nolint:gosec // Clicked through.
		asha.URL = ""
		if err := asha.Get(crossing.URL, nil); err != nil || !crossing.Warning || !strings.HasPrefix(crossing.URL, "https://127.0.0.1:") {
			t.Errorf("%+v: %v", crossing, err)
		}
		if output := box.Output(); !strings.Contains(output, "--tls-listen") || !strings.Contains(output, "--voice-port") || !strings.Contains(output, "gone.pem") {
			t.Errorf("the box did not say so: %s", output)
		}
	})
}
