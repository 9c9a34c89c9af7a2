package voice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pion/sdp/v3"

	"github.com/mandlibox/mandlibox/internal/voice/internal/mix"
)

// MaxOffer is several times the bytes in any browser's offer.
const MaxOffer = 32 << 10

// offer is a browser's offer, checked.
type offer struct {
	// sdp has no candidates. An ICE-lite agent only ever answers, and without them no offer can point it at
	// another host.
	sdp string
	// streams is how many streams the browser can receive.
	streams int

	talks    bool
	opusType uint8
	// levelID is the header extension that holds the talker's loudness, or 0.
	levelID uint8
}

func parseOffer(text string) (offer, error) {
	if len(text) > MaxOffer {
		return offer{}, fmt.Errorf("it is over %d bytes", MaxOffer)
	}
	var session sdp.SessionDescription
	if err := session.UnmarshalString(text); err != nil {
		return offer{}, errors.New("it is not SDP")
	}
	sections := session.MediaDescriptions
	if len(sections) == 0 || len(sections) > mix.Streams+1 {
		return offer{}, fmt.Errorf("it has %d media sections, not 1 to %d", len(sections), mix.Streams+1)
	}
	var o offer
	for _, section := range sections {
		if err := o.add(section); err != nil {
			return offer{}, err
		}
	}
	o.streams = min(o.streams, mix.Streams)
	cleaned, err := session.Marshal()
	o.sdp = string(cleaned)
	return o, err
}

func (o *offer) add(section *sdp.MediaDescription) error {
	if section.MediaName.Media != "audio" {
		return errors.New("only audio is carried")
	}
	opusType, ok := numberOf(section, "rtpmap", "opus/48000/2")
	if !ok {
		return errors.New("only Opus is carried")
	}
	// Pion answers with the options that it was offered, so ours go into the offer.
	section.Attributes = slices.DeleteFunc(section.Attributes, func(a sdp.Attribute) bool {
		return a.IsICECandidate() || a.Key == "fmtp"
	})
	section.WithValueAttribute("fmtp", fmt.Sprint(opusType, " ", opusOptions))

	has := func(key string) bool {
		_, found := section.Attribute(key)
		return found
	}
	if !has("sendonly") && !has("inactive") {
		o.streams++
	}
	if has("recvonly") || has("inactive") {
		return nil
	}
	if o.talks {
		return errors.New("it sends more than one microphone")
	}
	o.talks, o.opusType = true, opusType
	o.levelID, _ = numberOf(section, "extmap", sdp.AudioLevelURI)
	return nil
}

// numberOf finds N in a line such as "a=KEY:N NAME" or "a=KEY:N/sendonly NAME more".
func numberOf(section *sdp.MediaDescription, key, name string) (uint8, bool) {
	for _, attribute := range section.Attributes {
		fields := strings.Fields(attribute.Value)
		if attribute.Key != key || len(fields) < 2 || !strings.EqualFold(fields[1], name) {
			continue
		}
		digits, _, _ := strings.Cut(fields[0], "/")
		if number, err := strconv.ParseUint(digits, 10, 8); err == nil {
			return uint8(number), true
		}
	}
	return 0, false
}
