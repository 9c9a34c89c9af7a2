package view

import "net/netip"

// Site is what the box knows of its surroundings. Slices in it are replaced,
// never changed in place.
type Site struct {
	// URL is the address to share, such as "http://192.168.1.5:8080", with no
	// slash at the end. It is empty while there is no network.
	URL string `json:"-"`
	// Port is the one that plain HTTP is served on.
	Port uint16 `json:"-"`
	// PublicURL is --public-url. When set it is also the URL, and every link uses it.
	PublicURL string `json:"-"`
	// LocalURL is the same by name, such as "http://mandli.local:8080"; empty with mDNS off.
	LocalURL string `json:"localUrl,omitempty"`
	// Addresses, Names and CertificateNames are the hosts that the box answers
	// to, besides localhost, PublicURL's host and the address that a request came by.
	// A certificate's name may start with "*.".
	Addresses        []netip.Addr `json:"-"`
	Names            []string     `json:"-"`
	CertificateNames []string     `json:"-"`
	// HTTPS says that the box can be reached securely, so that phones can talk.
	HTTPS bool `json:"https"`
	// WiFi is the name of the network that the box has joined or opened, if known.
	WiFi string `json:"wifi,omitempty"`
	// Hotspot is set while the box is the network. Only the attached screen shows it.
	Hotspot *Hotspot `json:"-"`
	// Code is set while someone must prove that they are at the box. Only the attached screen shows it.
	Code *OwnerCode `json:"-"`
	// Language is the TV's and the attached screen's: a code such as "hi", or "" if never set.
	Language string `json:"language,omitempty"`
	// Stick is why backups are not reaching the owner's USB stick: "missing", "full", "failed", or "" if they are.
	Stick string `json:"-"`
	// CardRuined says that the card image could not use its data partition, and runs from memory.
	CardRuined bool `json:"-"`
	// Recovered says that the database was found damaged.
	Recovered Recovery `json:"recovered,omitempty"`
}

// Hotspot is the box's own Wi-Fi network.
type Hotspot struct {
	SSID     string
	Password string
	// Phones is the number of devices that have joined it.
	Phones int
	// Unreached names the network that the box has left because no phone reached it there.
	Unreached string
	// NotJoined names one that it has failed to join, and WrongPassword says that this is why.
	NotJoined     string
	WrongPassword bool
}

// OwnerCode gets the owner's PIN past a lock-out or, with SetUp, opens a box that has no owner yet.
type OwnerCode struct {
	Digits string
	SetUp  bool
}

// Grouped is the code as people read it aloud, in fours.
func (c OwnerCode) Grouped() string { return c.Digits[:4] + " " + c.Digits[4:8] + " " + c.Digits[8:] }

// Recovery is what the box did about a damaged database, which it keeps either way.
type Recovery string

// The recoveries.
const (
	RecoveredFromBackup Recovery = "backup"
	RecoveredEmpty      Recovery = "empty"
)

// JoinURL is the link that leads into a room of the box at base. The home
// room's is the bare address, which makes the coarsest QR code.
func JoinURL(base string, room *Room) string {
	switch {
	case base == "":
		return ""
	case room.Home:
		return base + "/"
	}
	return base + "/r/" + room.Code
}
