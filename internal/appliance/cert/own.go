package cert

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const (
	day = 24 * time.Hour
	// lifetime is within the 825 days that Apple's devices allow.
	lifetime = 820 * day
	// backdate covers a phone whose clock is behind the box's.
	backdate    = 2 * day
	renewBefore = 30 * day
	// maxLag is how far behind a certificate a clock may be and still be taken for the one at fault. A Pi
	// with no internet counts only the hours that it is on.
	maxLag = 365 * day
)

// earliest is a date that has certainly passed. A clock that shows less has not been set.
func earliest() time.Time { return time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC) }

// fit says whether to go on using a certificate. In doubt it does: a new one costs everyone a warning.
func fit(c *tls.Certificate, now time.Time) bool {
	if c == nil {
		return false
	}
	return now.Before(earliest()) || now.Before(c.Leaf.NotAfter.Add(-renewBefore)) && now.After(c.Leaf.NotBefore.Add(-maxLag))
}

func (k *Keeper) ownCertificate(host string) (*tls.Certificate, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	now := k.now()
	if c := k.own[host]; fit(c, now) {
		return c, nil
	}
	stem := filepath.Join(k.config.folder(), strings.ReplaceAll(host, ":", "_"))
	current, previous := stem+".pem", stem+".previous"

	c := readOwn(current)
	if fit(c, now) {
		k.own[host] = c
		return c, nil
	}
	// The one before is kept in case it was a wrong clock that retired it.
	if c = readOwn(previous); !fit(c, now) {
		var err error
		if c, err = sign(host, now); err != nil {
			return nil, fmt.Errorf("make a certificate for %s: %w", host, err)
		}
		k.config.Log.Info("made a certificate", "host", host, "until", c.Leaf.NotAfter.Format(time.DateOnly))
	}
	if err := replace(current, previous, c); err != nil {
		k.config.Log.Warn("cannot save the certificate: phones will be warned again after a restart", "error", err)
	}
	k.own[host] = c
	return c, nil
}

// readOwn returns nil for a file that is missing or damaged.
func readOwn(path string) *tls.Certificate {
	c, err := tls.LoadX509KeyPair(path, path)
	if err != nil {
		return nil
	}
	return &c
}

func sign(host string, now time.Time) (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	if now.Before(earliest()) {
		now = earliest()
	}
	// The serial number is left to be random: Firefox refuses outright a second certificate with the same one.
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "mandlibox"},
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(lifetime - backdate),
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	leaf, err := x509.ParseCertificate(der)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}, err
}

// replace writes key and certificate as one file, whole before it gets its name, so that a power cut cannot
// part them.
func replace(current, previous string, c *tls.Certificate) error {
	key, err := x509.MarshalPKCS8PrivateKey(c.PrivateKey)
	if err != nil {
		return err
	}
	file := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	next := current + ".next" // c may have been read from previous, which is about to be replaced
	if err := durable.MkdirAll(filepath.Dir(current)); err != nil {
		return err
	}
	if err := durable.WriteFile(next, file); err != nil {
		return err
	}
	if err := os.Rename(current, previous); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return durable.Rename(next, current)
}
