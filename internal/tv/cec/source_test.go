package cec

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// These are as cec-ctl prints them. The box is player 4 on the TV's second input.
const (
	wakeUp   = "4004 "
	announce = "4f822000 408e00"
)

func plugged() place { return place{0x2000, 4} }
func pulled() place  { return place{0xffff, everyone} }

// bus is a source with a clock. It writes down all that the source sends, and the keys.
type bus struct {
	*source
	now  time.Time
	seen []string
}

func (b *bus) note(messages []message) {
	for _, m := range messages {
		b.seen = append(b.seen, hex.EncodeToString(m))
	}
}

// play takes steps: a message in hex, a time to wait, or one of show, poll, plug and pull.
func (b *bus) play(t *testing.T, steps string) string {
	b.seen = nil
	for step := range strings.FieldsSeq(steps) {
		switch wait, notTime := time.ParseDuration(step); {
		case step == "show":
			b.note(b.show(b.now))
		case step == "poll":
			b.note(b.poll(b.now))
		case step == "plug":
			b.note(b.moved(b.now, plugged()))
		case step == "pull":
			b.note(b.moved(b.now, pulled()))
		case notTime == nil:
			b.now = b.now.Add(wait)
		default:
			m, err := hex.DecodeString(step)
			if err != nil {
				t.Fatal(err)
			}
			answer, key := b.hear(b.now, m)
			if b.note(answer); key != "" {
				b.seen = append(b.seen, string(key))
			}
		}
	}
	return strings.Join(b.seen, " ")
}

func TestConversations(t *testing.T) {
	for _, c := range []struct{ name, before, steps, want string }{
		{"plugging in says nothing", "", "pull plug poll 0f85", ""},
		{"power and menu", "", "048f 048d02", "409000 408e00"},
		{"what it cannot do is refused, but not a refusal or a broadcast", "", "041a01 0444 04008e00 0f87000001 f41a01 04", "40001a00 40004400"},
		{"a TV that is on", "", "show poll 049000 poll", wakeUp + announce + " 408f"},
		{"a TV that is slow to wake is asked again", "show", "poll 049002 poll 049000 poll", "408f 408f " + announce},
		{"a TV that wakes on its old input", "show", "0f820000 049000", announce},
		{"a TV that sleeps unplugged", "pull", "show poll 5s plug", "f004 " + wakeUp + announce},
		{"a tap long ago is forgotten", "pull show", "31s plug poll 049000 0f85", ""},
		{"switching off ends the wish", "show", "0f36 poll pull plug 0f85", ""},
		{"a TV that cannot say whether it is on", "show", "04008f00 poll", ""},
		{"it is the active source when it is", "show 049000", "0f85", announce},
		{"a film takes over", "show 049000", "8f821000 0f85 pull plug", ""},
		{"another input is chosen", "show 049000", "0f8020001000 0f85", ""},
		{"the cable is pulled", "show 049000", "pull plug 0f85", ""},
		{"its input is chosen", "", "0f862000 0f8010002000 5f812000", announce + " " + announce + " " + announce},
		{"keys", "", "044400 044401 044402 044403 044404 04440d 044441 0f4400", "ok up down left right back"},
		{"a held key", "", "044402 200ms 044402 450ms 044402 0445 044402 1s 044402", "down down down"},
		{"a held arrow steps", "", "044404 200ms 044404 200ms 044404 200ms 044404", "right right"},
	} {
		b := bus{source: newSource(), now: time.Unix(1, 0)}
		b.play(t, "plug "+c.before)
		if got := b.play(t, c.steps); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// Whatever else is on the bus, the box wakes nothing, and claims no input that was not chosen on the TV.
func TestNothingButATapWakesTheTV(t *testing.T) {
	opcodes := []byte{featureAbort, imageViewOn, standby, keyPressed, routingChange, routingInformation, activeSource,
		requestActiveSource, setStreamPath, menuRequest, givePowerStatus, reportPowerStatus}
	rapid.Check(t, func(r *rapid.T) {
		b, chosen := bus{source: newSource(), now: time.Unix(1, 0)}, false
		for range 50 {
			m := append(message{rapid.SampledFrom([]byte{0x04, 0x0f, 0x8f, 0xf4}).Draw(r, "header"), rapid.SampledFrom(opcodes).Draw(r, "opcode")},
				rapid.SliceOfN(rapid.SampledFrom([]byte{0, 0x10, 0x20}), 0, 4).Draw(r, "operands")...)
			chosen = chosen || slices.Contains([]byte{routingChange, routingInformation, setStreamPath}, m[1]) && slices.Contains(m, 0x20)
			step := rapid.SampledFrom([]string{"plug", "plug", "pull", "poll", "10s", ""}).Draw(r, "step")
			for sent := range strings.FieldsSeq(b.play(t, fmt.Sprintf("%s %x", step, []byte(m)))) {
				if strings.HasSuffix(sent, "004") && len(sent) == 4 || strings.HasPrefix(sent, "4f82") && !chosen {
					r.Fatalf("it sent %s", sent)
				}
			}
		}
	})
}
