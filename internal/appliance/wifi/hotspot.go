package wifi

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"strings"
)

// Hotspot is the box's own network. It is made once, because it is printed on a card.
type Hotspot struct {
	Name     string     `json:"name"`
	Password string     `json:"password"`
	Address  netip.Addr `json:"address"`
}

// ReadHotspot returns the hotspot of the box whose data directory is dir.
// The error is [fs.ErrNotExist] if that box has never run with the hotspot turned on.
func ReadHotspot(dir string) (Hotspot, error) {
	saved, err := readSettings(dir)
	return saved.Hotspot, err
}

func (h Hotspot) prefix() netip.Prefix { return netip.PrefixFrom(h.Address, 24) }

// hosts is a hosts(5) file that leads names to the box.
func (h Hotspot) hosts(names []string) []byte {
	var file []byte
	for _, name := range names {
		file = fmt.Appendf(file, "%s %s\n", h.Address, name)
	}
	return file
}

// newHotspot gives each box its own address too: browsers keep cookies by address,
// and two boxes in one family would overwrite each other's.
func newHotspot() Hotspot {
	var subnet [2]byte
	rand.Read(subnet[:])
	return Hotspot{
		Name:     "Mandli-" + strings.ToUpper(randomText(4)),
		Password: randomText(12),
		Address:  netip.AddrFrom4([4]byte{10, 128 + subnet[0]%100, subnet[1], 1}),
	}
}

// randomText needs no shift key and has no characters that look alike.
func randomText(length int) string {
	const alphabet = "abcdefhkmnprtuvwxy3478"
	text := make([]byte, 0, length)
	for len(text) < length {
		var pick [1]byte
		rand.Read(pick[:])
		if i := int(pick[0] % 32); i < len(alphabet) {
			text = append(text, alphabet[i])
		}
	}
	return string(text)
}
