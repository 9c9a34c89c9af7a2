package voice_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/pion/rtcp"

	"github.com/mandlibox/mandlibox/internal/voice"
	"github.com/mandlibox/mandlibox/internal/voice/voicetest"
)

func TestARoomHearsItselfAndNoOther(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a", "b", "c"), true)
	h.Permit("AWAY", everyone("x", "y"), false)
	h.talker("AWAY", "x", voicetest.Loud)
	hears(t, h.join("AWAY", "y", voicetest.Options{}), "x")
	a, b := h.talker("HOME", "a", voicetest.Normal), h.talker("HOME", "b", voicetest.Normal)
	c, tv := h.join("HOME", "c", voicetest.Options{}), h.join("HOME", "", voicetest.Options{})

	hears(t, a, "b")
	hears(t, b, "a")
	hears(t, c, "a", "b")
	hears(t, tv, "a", "b")
	if a.Heard("a")+b.Heard("b")+c.Heard("x") != 0 {
		t.Error("someone heard themselves, or another room")
	}
	h.reported("HOME speaking", "[a b]")
	h.reported("HOME listening", "[a b c] 1")
	h.reports.Clear()
	h.reported("HOME speaking", "[a b]") // Again, for whoever came late.
}

func TestTenTalkersInTurnOnStreamsThatRunOn(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	names := strings.Split("abcdefghij", "")
	h.Permit("HOME", everyone(names...), true)
	var last sync.Map
	tv := h.join("HOME", "", voicetest.Options{OnPacket: func(p voicetest.Packet) {
		if before, ok := last.Swap(p.Header.SSRC, p.Header.SequenceNumber); ok && p.Header.SequenceNumber != before.(uint16)+1 {
			t.Errorf("%d follows %d", p.Header.SequenceNumber, before)
		}
	}})
	for _, name := range names {
		turn, done := context.WithCancel(t.Context())
		go h.join("HOME", name, voicetest.Options{Name: name}).Talk(turn, voicetest.Normal)
		hears(t, tv, name)
		done()
	}
}

func TestLouderFourthDisplacesTheQuietest(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a", "quiet", "c", "loud"), true)
	tv := h.join("HOME", "", voicetest.Options{})
	h.talker("HOME", "a", -20)
	h.talker("HOME", "quiet", -35)
	h.talker("HOME", "c", -20)
	hears(t, tv, "a", "quiet", "c")
	loud := h.talker("HOME", "loud", voicetest.Loud)
	stopsHearing(t, tv, "quiet", "loud")
	hears(t, tv, "a", "c")
	hears(t, loud, "quiet") // For a talker the three loudest are three others.
}

func TestHostsMuteAndOwnMute(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", map[string]bool{"a": false, "b": true, "c": true}, false)
	a, b := h.talker("HOME", "a", voicetest.Loud), h.talker("HOME", "b", voicetest.Normal)
	c := h.join("HOME", "c", voicetest.Options{})
	hears(t, a, "b")
	hears(t, c, "b")
	h.reported("HOME speaking", "[b]")
	if c.Heard("a") != 0 {
		t.Error("heard someone who joined muted")
	}

	h.Permit("HOME", everyone("a", "b", "c"), false)
	hears(t, c, "a")
	if err := h.Ignore("HOME", "c", []string{"a"}); err != nil {
		t.Fatal(err)
	}
	stopsHearing(t, c, "a", "b")
	hears(t, b, "a")
	again := h.join("HOME", "c", voicetest.Options{})
	if hears(t, again, "b"); again.Heard("a") != 0 {
		t.Error("a new connection forgot whom its member ignores")
	}

	h.Permit("HOME", map[string]bool{"a": true, "b": false, "c": true}, false)
	h.reported("HOME speaking", "[a]")
}

func TestRemovalAndSaathCutConnections(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a", "b"), true)
	a, b := h.talker("HOME", "a", voicetest.Normal), h.talker("HOME", "b", voicetest.Normal)
	tv := h.join("HOME", "", voicetest.Options{})
	h.reported("HOME listening", "[a b] 1")

	h.Permit("HOME", everyone("a"), false)
	ends(t, b)
	ends(t, tv)
	h.reported("HOME listening", "[a] 0")
	for _, member := range []string{"b", ""} {
		if _, err := h.dial("HOME", member, voicetest.Options{}); !errors.Is(err, voice.ErrNotPermitted) {
			t.Errorf("%q came back: %v", member, err)
		}
	}

	h.Permit("HOME", nil, true)
	ends(t, a)
	h.reported("HOME listening", "[] 0")
	h.reported("HOME speaking", "[]")
	_, err := h.dial("HOME", "", voicetest.Options{})
	if !errors.Is(err, voice.ErrNotPermitted) || !errors.Is(h.Ignore("HOME", "a", nil), voice.ErrNotPermitted) {
		t.Errorf("voice goes on in Saath: %v", err)
	}
}

func TestTCP(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a", "b", "tcp"), true)
	a := h.talker("HOME", "a", voicetest.Normal)
	h.talker("HOME", "b", voicetest.Normal)
	tcp := h.join("HOME", "tcp", voicetest.Options{Name: "tcp", TCP: true})
	go tcp.Talk(t.Context(), voicetest.Normal)
	hears(t, tcp, "a", "b")
	hears(t, a, "tcp")
}

func TestTalkerIsAskedForErrorCorrection(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a"), false)
	packets, _, err := h.talker("HOME", "a", voicetest.Normal).Sender().ReadRTCP()
	if err != nil {
		t.Fatal(err)
	}
	if report, ok := packets[0].(*rtcp.ReceiverReport); !ok || report.Reports[0].FractionLost == 0 {
		t.Errorf("got %v", packets)
	}
}

func TestConnectionsAreLimited(t *testing.T) {
	t.Parallel()
	h := newHouse(t)
	h.Permit("HOME", everyone("a"), true)
	oldest := h.join("HOME", "a", voicetest.Options{})
	// The phone's end connects first, and a relay that is still shaking hands hangs up without a word.
	h.reported("HOME listening", "[a] 0")
	offer := h.offer()
	for range 3 {
		if _, err := h.Answer(t.Context(), "HOME", "a", offer, loopback()); err != nil {
			t.Fatal(err)
		}
	}
	ends(t, oldest)

	var err error
	for i := 0; err == nil && i < 200; i++ {
		room := strconv.Itoa(i)
		h.Permit(room, everyone("a"), false)
		_, err = h.Answer(t.Context(), room, "a", offer, loopback())
	}
	if !errors.Is(err, voice.ErrFull) {
		t.Errorf("after 200 offers: %v", err)
	}
}
