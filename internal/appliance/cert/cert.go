// Package cert gives a box its HTTPS certificates: the owner's real one where it fits, and otherwise one that
// the box signs itself.
//
// A browser ties the exception that its user granted to the very certificate it was shown. So there is one for
// each address and name, kept on disk: a new address leaves the exception for the name as it was.
package cert

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Config says where certificates are kept.
type Config struct {
	// DataDir is the box's data directory. Its own certificates go in a folder there.
	DataDir string
	// CertFile and KeyFile hold the owner's certificate, if there is one. KeyFile may be left out when
	// CertFile holds the key too.
	CertFile, KeyFile string
	// AnswersTo says whether a name is the box's own. Strangers' names get no certificate made for them.
	AnswersTo func(name string) bool
	// OnNames, if set, is told the names in the owner's certificate at the start and whenever it changes.
	// It must not call the Keeper.
	OnNames func(names []string)
	// Log defaults to slog.Default().
	Log *slog.Logger
}

// Keeper chooses the certificate for each connection.
type Keeper struct {
	config Config
	now    func() time.Time

	mu     sync.Mutex // Guards the rest.
	own    map[string]*tls.Certificate
	owners ownersFiles
}

// Open fails only for a key without a certificate. If the owner's files cannot be used it logs why, and the
// box's own certificates serve until they can: a renewal gone wrong must not keep the box from starting.
func Open(config Config) (*Keeper, error) {
	if config.Log == nil {
		config.Log = slog.Default()
	}
	if config.CertFile == "" && config.KeyFile != "" {
		return nil, errors.New("a key was given without its certificate")
	}
	k := &Keeper{config: config, now: time.Now, own: map[string]*tls.Certificate{}}
	k.ownersCertificate()
	return k, nil
}

// GetCertificate is for tls.Config.
func (k *Keeper) GetCertificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	name := strings.TrimSuffix(strings.ToLower(hello.ServerName), ".")
	host := name
	if name == "" {
		host = localAddress(hello.Conn) // Browsers send no name for a numeric address.
	}
	if owners := k.ownersCertificate(); owners != nil && owners.Leaf.VerifyHostname(host) == nil {
		return owners, nil
	}
	if name != "" && (!isHostName(name) || k.config.AnswersTo == nil || !k.config.AnswersTo(name)) {
		host = localAddress(hello.Conn)
	}
	return k.ownCertificate(host)
}

// Trusted picks the host at which a browser meets the owner's certificate, and so no warning: the first of
// preferred that it covers, or else its own first name. It reports false if there is none, or it has expired.
func (k *Keeper) Trusted(preferred ...string) (host string, ok bool) {
	owners := k.ownersCertificate()
	if owners == nil || k.now().After(owners.Leaf.NotAfter) {
		return "", false
	}
	for _, host := range slices.Concat(preferred, owners.Leaf.DNSNames) {
		if host != "" && !strings.HasPrefix(host, "*") && owners.Leaf.VerifyHostname(host) == nil {
			return host, true
		}
	}
	return "", false
}

func (c Config) folder() string { return filepath.Join(c.DataDir, "certificates") }

func localAddress(conn net.Conn) string {
	addr, err := netip.ParseAddrPort(conn.LocalAddr().String())
	if err != nil {
		return "localhost"
	}
	return addr.Addr().Unmap().WithZone("").String()
}

// isHostName also makes a name safe to use as a file's.
func isHostName(name string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_."
	return len(name) <= 200 && strings.Trim(name, allowed) == "" && !strings.HasPrefix(name, ".")
}
