//go:build lab && linux

package badwifi

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// browser is Chromium inside a lab host. It is driven over a pipe, which the
// host's network faults do not touch.
type browser struct {
	t *testing.T

	mu       sync.Mutex // guards the rest, so that calls take turns
	commands *os.File
	results  *os.File
	reader   *bufio.Reader
	lastID   int
}

type params map[string]any

func startBrowser(t *testing.T, host *netns.Host) *browser {
	t.Helper()
	pipe := func() (read, write *os.File) {
		read, write, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		return read, write
	}
	b := &browser{t: t}
	theirCommands, commands := pipe()
	results, theirResults := pipe()
	defer theirCommands.Close()
	defer theirResults.Close()
	b.commands, b.results, b.reader = commands, results, bufio.NewReader(results)

	// The lab runs as root, where Chromium refuses its sandbox.
	cmd := host.Command("chromium", "--headless", "--no-sandbox", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(),
		"--no-first-run", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--no-proxy-server", "--disable-background-timer-throttling", "--disable-renderer-backgrounding",
		"--force-prefers-reduced-motion", "--mute-audio", "--no-startup-window")
	cmd.ExtraFiles = []*os.File{theirCommands, theirResults}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = commands.Close() // Chromium quits when its pipe closes.
		impatient := time.AfterFunc(20*time.Second, func() { _ = cmd.Process.Kill() })
		defer impatient.Stop()
		_ = cmd.Wait()
		_ = results.Close()
	})
	return b
}

// call runs one DevTools command and decodes its result into result.
func (b *browser) call(session, method string, with params, result any) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lastID++
	request := params{"id": b.lastID, "method": method, "params": with}
	if session != "" {
		request["sessionId"] = session
	}
	data, err := json.Marshal(request)
	if err != nil {
		return err
	}
	if _, err := b.commands.Write(append(data, 0)); err != nil {
		return err
	}
	_ = b.results.SetReadDeadline(time.Now().Add(2 * time.Minute))
	for {
		data, err := b.reader.ReadBytes(0)
		if err != nil {
			return fmt.Errorf("%s: %w", method, err)
		}
		var reply struct {
			ID     int
			Result json.RawMessage
			Error  *struct{ Message string }
		}
		switch err := json.Unmarshal(data[:len(data)-1], &reply); {
		case err != nil:
			return err
		case reply.ID != b.lastID: // an event
		case reply.Error != nil:
			return fmt.Errorf("%s: %s", method, reply.Error.Message)
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

// page is a window with cookies and connections of its own, as on a separate device.
type page struct {
	*browser
	name, session string
}

func (b *browser) open(name string, width, height int) *page {
	b.t.Helper()
	p := &page{browser: b, name: name}
	context := p.do("Target.createBrowserContext", nil)["browserContextId"]
	target := p.do("Target.createTarget", params{"url": "about:blank", "browserContextId": context})["targetId"]
	p.session = fmt.Sprint(p.do("Target.attachToTarget", params{"targetId": target, "flatten": true})["sessionId"])
	p.do("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height})
	return p
}

func (p *page) do(method string, with params) (result params) {
	p.t.Helper()
	if err := p.call(p.session, method, with, &result); err != nil {
		p.t.Fatalf("%s: %v", p.name, err)
	}
	return result
}

// eval returns the value of a JavaScript expression, as text.
func (p *page) eval(expression string) string {
	p.t.Helper()
	reply := p.do("Runtime.evaluate", params{"expression": expression, "returnByValue": true})
	if thrown, ok := reply["exceptionDetails"]; ok {
		p.t.Fatalf("%s: %s threw %v", p.name, expression, thrown)
	}
	result, _ := reply["result"].(map[string]any)
	return fmt.Sprint(result["value"])
}
