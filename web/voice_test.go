package web_test

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/cert"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
	"github.com/mandlibox/mandlibox/internal/voice"
	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
	"github.com/mandlibox/mandlibox/store"
	"github.com/mandlibox/mandlibox/web"
)

// doorBox is a box with voice and HTTPS, whose home room Asha has put in Duur mode. It sends people to HTTPS
// under the name localhost, where the cookies of 127.0.0.1 do not follow.
type doorBox struct {
	t    *testing.T
	url  string
	asha *boxtest.Phone
}

func newDoorBox(t *testing.T) *doorBox {
	b, dir := &doorBox{t: t}, t.TempDir()
	db, err := store.Open(dir)
	b.must(err)
	running, err := box.Open(box.Config{Store: db})
	b.must(err)
	relay, err := voice.Listen(voice.Config{
		Addr: netip.MustParseAddrPort("127.0.0.1:0"), Speaking: running.Speaking, Listening: running.Listening,
	})
	b.must(err)
	running.UseRelay(relay)
	keeper, err := cert.Open(cert.Config{DataDir: dir})
	b.must(err)
	plain, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)
	secure, err := net.Listen("tcp", "127.0.0.1:0")
	b.must(err)

	server := web.New(web.Config{Box: running, Voice: web.VoiceConfig{
		Relay: relay, HTTPSPort: secure.Addr().(*net.TCPAddr).AddrPort().Port(),
		Trusted: func(...string) (string, bool) { return "localhost", true },
	}})
	served := make(chan error)
	go func() { served <- server.Serve(t.Context(), plain, nil) }()
	go func() {
		served <- server.Serve(t.Context(), secure, &tls.Config{GetCertificate: keeper.GetCertificate})
	}()
	t.Cleanup(func() {
		b.must(errors.Join(<-served, <-served, relay.Close()))
		running.Close()
		b.must(db.Close())
	})
	b.url = "http://" + plain.Addr().String()
	b.asha = boxtest.Join(t, b.url, "Asha")
	b.asha.Do(boxtest.Command{"type": "mode", "mode": "door"})
	return b
}

func (b *doorBox) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *doorBox) refused(code string, err error) {
	b.t.Helper()
	if refusal, ok := errors.AsType[*boxtest.Refusal](err); !ok || refusal.Code != code {
		b.t.Errorf("got %v, want %s", err, code)
	}
}

func (b *doorBox) dial(phone *boxtest.Phone, query, name string) (*voicetest.Peer, error) {
	peer, err := voicetest.Dial(b.t.Context(), voicetest.Options{Name: name}, func(offer string) (string, error) {
		response, err := phone.Client.Post(b.url+phone.RoomPath("/voice"+query), "application/sdp", strings.NewReader(offer))
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return "", phone.Post(phone.RoomPath("/voice"+query), []byte(offer), nil) // Again, to read the refusal.
		}
		answer, err := io.ReadAll(response.Body)
		return string(answer), err
	})
	if err == nil {
		b.t.Cleanup(func() { _ = peer.Close() })
	}
	return peer, err
}

func (b *doorBox) ends(peer *voicetest.Peer) {
	b.t.Helper()
	select {
	case <-peer.Ended():
	case <-time.After(boxtest.Patience):
		b.t.Fatal("the connection lives on")
	}
}

func TestVoiceIsForMembersAndAllowedTVs(t *testing.T) {
	t.Parallel()
	b := newDoorBox(t)
	bimal, stranger := boxtest.Join(t, b.url, "Bimal"), boxtest.NewPhone(t, b.url, nil)
	_, err := b.dial(stranger, "", "")
	b.refused("not_member", err)
	_, err = b.dial(bimal, "?watch=1", "")
	b.refused("not_member", err)
	b.refused("not_member", stranger.Post(stranger.RoomPath("/voice/mutes"), struct{}{}, nil))
	b.refused("not_member", stranger.Post(stranger.RoomPath("/voice/handover"), struct{}{}, nil))
	b.refused("bad_offer", bimal.Post(bimal.RoomPath("/voice"), []byte("hello"), nil))
	b.refused("too_large", bimal.Post(bimal.RoomPath("/voice"), make([]byte, 40<<10), nil))
	b.refused("bad_json", bimal.Post(bimal.RoomPath("/voice/mutes"), map[string]int{"players": 1}, nil))

	b.asha.Do(boxtest.Command{"type": "tvVoice", "on": true})
	_, err = b.dial(stranger, "", "stranger")
	b.refused("bad_offer", err)
	tv, err := b.dial(stranger, "?watch=1", "")
	b.must(err)
	talker, err := b.dial(bimal, "", "bimal")
	b.must(err)
	b.asha.Until("both are listed", func(s boxtest.Snapshot) bool { return s.TVsListening == 1 && s.Players[1].OnVoice })

	b.asha.Do(boxtest.Command{"type": "remove", "player": bimal.ID})
	b.ends(talker)
	_, err = b.dial(bimal, "?watch=1", "")
	b.refused("removed", err)

	b.asha.Do(boxtest.Command{"type": "mode", "mode": "saath"})
	b.ends(tv)
	_, err = b.dial(b.asha, "", "asha")
	b.refused("not_door", err)
}

func TestUndoingAClaimCutsThatPhoneOffVoice(t *testing.T) {
	t.Parallel()
	b := newDoorBox(t)
	b.asha.Close()
	again := boxtest.Join(t, b.url, "Asha")
	again.Until("the name is free to claim", func(s boxtest.Snapshot) bool { return s.Entry == "claimable" })
	again.Do(boxtest.Command{"type": "claim"})
	claimant, err := b.dial(again, "", "asha")
	b.must(err)
	b.asha.Do(boxtest.Command{"type": "answerPhone", "number": b.asha.Connect().NewPhones[0].Number, "accept": false})
	b.ends(claimant)
}

func TestTicketMakesOneBrowserTheSameMemberOnce(t *testing.T) {
	t.Parallel()
	b := newDoorBox(t)
	ask := func() *url.URL {
		var crossing struct{ URL string }
		// A field that the box has no use for does no harm.
		b.must(b.asha.Post(b.asha.RoomPath("/voice/handover"), map[string]string{"carry": "language=hi"}, &crossing))
		link, err := url.Parse(crossing.URL)
		b.must(err)
		return link
	}
	follow := func(link *url.URL) (you string, arrived bool) {
		browser := boxtest.NewPhone(t, link.Scheme+"://"+link.Host, nil)
		browser.Client.Transport.(*http.Transport).TLSClientConfig = &tls.Config{InsecureSkipVerify: true} //nolint:gosec // Clicked through.
		b.must(browser.Get(link.RequestURI(), nil))
		for _, cookie := range browser.Client.Jar.Cookies(link) {
			arrived = arrived || cookie.Name == "mandli_arrival"
		}
		return browser.Snapshot().You, arrived
	}

	withdrawn, link := ask(), ask()
	plain, err := url.Parse(b.url + link.RequestURI())
	b.must(err)
	for name, other := range map[string]*url.URL{"withdrawn": withdrawn, "on plain HTTP": plain} {
		if you, _ := follow(other); you != "" {
			t.Errorf("a ticket that is %s worked", name)
		}
	}
	if you, arrived := follow(link); you != b.asha.ID || !arrived || link.Hostname() != "localhost" {
		t.Errorf("arrived at %v as %q, told to ask for the microphone: %v", link.Host, you, arrived)
	}
	if you, _ := follow(link); you != "" {
		t.Error("a ticket worked twice")
	}
}
