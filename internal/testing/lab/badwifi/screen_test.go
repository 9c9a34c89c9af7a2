//go:build lab && linux

package badwifi

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/testing/lab/netns"
)

// recorder notes what a page shows, and since when, so that the time taken to
// ask a busy browser is not counted. Both pages mark their warning "trouble".
const recorder = `
	var mark = "", shown, since, story = [];
	function record() {
		const now = [
			document.querySelector("main .board")?.dataset.position,
			document.querySelector("main")?.textContent.includes(mark) ? mark : "old names",
			document.querySelector("div.toast.trouble, .tv-news.trouble") ? "out of touch" : "in touch",
		].join(", ");
		if (now !== shown) story.push([since = Date.now(), shown = now]);
	}
	new MutationObserver(record).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	record();`

// handOver opens the room as the person behind phone, whose own stream it
// closes. The phone can still send commands in their name.
func (b *browser) handOver(name string, phone *boxtest.Phone) *page {
	b.t.Helper()
	p := b.open(name, 360, 740)
	for _, cookie := range phone.Client.Jar.Cookies(&url.URL{Scheme: "http", Host: boxAddress}) {
		p.do("Network.setCookie", params{"url": boxURL, "name": cookie.Name, "value": cookie.Value, "httpOnly": true})
	}
	p.load("/r/HOME")
	phone.Close()
	return p
}

func (p *page) load(path string) {
	p.t.Helper()
	p.do("Page.navigate", params{"url": boxURL + path})
	p.await("main[data-phase]")
	p.eval(recorder)
}

func (p *page) has(selector string) bool {
	p.t.Helper()
	return p.eval(fmt.Sprintf("!!document.querySelector(%q)", selector)) == "true"
}

func (p *page) await(selector string) {
	p.t.Helper()
	netns.Eventually(p.t, p.name+" to show "+selector, func() bool { return p.has(selector) })
}

// expectMark has the page look for text that it has not been sent yet.
func (p *page) expectMark(mark string) { p.eval(fmt.Sprintf("mark = %q; record()", mark)) }

// shows returns what the recorder has. It fails if the page has been reloaded.
func (p *page) shows() (what string, since time.Time) {
	p.t.Helper()
	at, what, _ := strings.Cut(p.eval(`since + " " + shown`), " ")
	ms, err := strconv.ParseInt(at, 10, 64)
	if err != nil {
		p.t.Fatal(err)
	}
	return what, time.UnixMilli(ms)
}

// tell returns the last few things that the page showed, timed from zero.
func (p *page) tell(zero time.Time) string {
	p.t.Helper()
	return p.eval(fmt.Sprintf(`story.slice(-5).map(([at, what]) => (at - %d) + " ms: " + what).join("\n")`, zero.UnixMilli()))
}

// offers reports whether the page shows the position, and that it is this player's turn.
func (p *page) offers(position engine.Position) bool {
	p.t.Helper()
	return p.has(fmt.Sprintf(`main:has(.status.yours) .board[data-position=%q]`, position))
}

func (p *page) press(move engine.Move) {
	p.t.Helper()
	for point := range strings.FieldsFuncSeq(move.String(), func(r rune) bool { return r == '-' || r == 'x' }) {
		p.eval(fmt.Sprintf(`document.querySelector('main [data-point=%q]')?.click()`, point))
	}
}
