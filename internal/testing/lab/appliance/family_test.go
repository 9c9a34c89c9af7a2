//go:build lab && slow

package appliance

import (
	"image"
	"image/png"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

// family does what people do with a box, and remembers what they would.
type family struct {
	*house
	pin    string
	points map[string]map[string]int // by room and name
}

// install runs scripts/install against the box at home, typing country at its question.
func (f *family) install(version, country string) (string, error) {
	script, err := filepath.Abs("../../../../scripts/install")
	must(f.t, err)
	cmd := exec.Command(script, "pi@"+leased, "-F", f.path("ssh_config"))
	cmd.Dir, cmd.Stdin = f.dir, strings.NewReader(country+"\n")
	cmd.Env = append(os.Environ(), "VERSION="+version, "COUNTRY=")
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// upload builds the package and puts it at path in the machine.
func (f *family) upload(version, path string) {
	release := exec.Command("../../../../scripts/release", "amd64")
	release.Env = append(os.Environ(), "VERSION="+version, "DIST="+f.dir)
	boxtest.Run(f.t, release)
	boxtest.Run(f.t, exec.Command("scp", "-F", f.path("ssh_config"), f.path("mandlibox_"+version+"_amd64.deb"), "phone:"+path))
}

// invitation is what a screen or a card offers. With one QR code it has no network.
type invitation struct {
	network
	url string
}

func (f *family) scan(picture string) invitation {
	found, _ := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", picture).Output() // fails if there is no code
	var read invitation
	for code := range strings.Lines(string(found)) {
		if match := regexp.MustCompile(`^WIFI:T:WPA;S:(.+);P:(.+);;`).FindStringSubmatch(code); match != nil {
			read.network = network{name: match[1], password: match[2]}
		} else {
			read.url = regexp.MustCompile(`^http://[^/]+`).FindString(code)
		}
	}
	return read
}

// screenShows waits for an invitation, and leaves its picture among the test's artifacts.
func (f *family) screenShows(name string, wanted func(invitation) bool) (read invitation) {
	f.t.Helper()
	f.eventually("the screen to show "+name, func() bool {
		read = f.scan(f.keep(name, f.Screendump()))
		return wanted(read)
	})
	return read
}

func (f *family) keep(name string, picture image.Image) (path string) {
	path = filepath.Join(f.t.ArtifactDir(), name+".png")
	file, err := os.Create(path)
	must(f.t, err)
	must(f.t, png.Encode(file, picture))
	must(f.t, file.Close())
	return path
}

func (f *family) readCard() invitation {
	boxtest.Run(f.t, exec.Command("pdftoppm", "-r", "100", "-gray", "-png", "-singlefile", f.path("mandlibox-card.pdf"), f.path("card")))
	return f.scan(f.path("card.png"))
}

// browser waits until the box answers at url.
func (f *family) browser(url string) *boxtest.Phone {
	f.t.Helper()
	phone := boxtest.NewPhone(f.t, url, f.dial)
	f.eventually("the box to answer at "+url, func() bool { return boxtest.Ready(phone.Client, url) })
	return phone
}

// play has two phones play a whole game, the first time in the home room.
func (f *family) play(url string) {
	f.t.Helper()
	bagh, bakri, code := f.browser(url), f.browser(url), "HOME"
	if len(f.points) > 0 {
		must(f.t, bagh.Post("/api/me", map[string]string{"name": "Asha"}, nil))
		code = bagh.NewRoom()
	}
	bagh.Join(code, "Asha")
	bakri.Join(code, "बिमल")
	defer func() { bagh.Close(); bakri.Close() }()
	id := boxtest.StartGame(bagh, bakri).ID
	for ply, move := range boxtest.GameEndingBy(engine.FiveCaptured, 1) {
		mover := [...]*boxtest.Phone{bakri, bagh}[ply%2]
		// On a busy host the emulated air can fall silent until the box gives both phones up. A page would reconnect.
		if _, err := mover.Try(boxtest.Move(id, ply, move)); err != nil {
			f.t.Logf("reconnecting after %v", err)
			bagh.Connect()
			bakri.Connect()
			mover.Do(boxtest.Move(id, ply, move))
		}
	}
	if f.points[code] = pointsIn(bagh); f.points[code]["Asha"] == 0 {
		f.t.Fatalf("the winner has no points: %v", f.points[code])
	}
}

func pointsIn(phone *boxtest.Phone) map[string]int {
	points := map[string]int{}
	for _, player := range phone.Snapshot().Players {
		points[player.Name] = player.Points
	}
	return points
}

func (f *family) checkPoints(url string) {
	f.t.Helper()
	phone := f.browser(url)
	for code, want := range f.points {
		phone.Code = code
		if got := pointsIn(phone); !maps.Equal(got, want) {
			f.t.Errorf("room %s has the points %v, want %v", code, got, want)
		}
	}
}

// ownersPage is unlocked.
type ownersPage struct {
	*boxtest.Phone
	t *testing.T
}

func (f *family) owner(url string) ownersPage {
	f.t.Helper()
	page := ownersPage{f.browser(url), f.t}
	page.ask("unlock", map[string]any{"pin": f.pin})
	return page
}

func (o ownersPage) ask(route string, body map[string]any) {
	o.t.Helper()
	must(o.t, o.Post("/api/owner/"+route, body, nil))
}

func (o ownersPage) wifi() wifi.Status {
	var answer struct{ WiFi wifi.Status }
	must(o.t, o.Get("/api/owner", &answer))
	return answer.WiFi
}

func (o ownersPage) lists(name string) bool {
	var answer struct{ Networks []wifi.Network }
	must(o.t, o.Get("/api/owner/wifi/networks", &answer))
	return slices.ContainsFunc(answer.Networks, func(n wifi.Network) bool { return n.Name == name && n.Secured })
}

// probe fetches url from the phone. If host is set, it is sent in place of url's own.
func (f *family) probe(url, host string) (status int, body string) {
	f.t.Helper()
	request, err := http.NewRequestWithContext(f.t.Context(), http.MethodGet, url, nil)
	must(f.t, err)
	request.Host, request.Close = host, true
	client := http.Client{Transport: &http.Transport{DialContext: f.dial}, Timeout: boxtest.Patience}
	response, err := client.Do(request)
	must(f.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(f.t, err)
	return response.StatusCode, string(text)
}

func (f *family) expect(text string, parts ...string) {
	f.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
