package cert

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ownersFiles is the owner's certificate, and the bytes last seen in its files.
type ownersFiles struct {
	certificate *tls.Certificate
	seen        []byte
	complaint   string
}

// ownersCertificate looks at the files each time. They are small, handshakes are rare, and unlike a time
// stamp their content does not depend on the clock.
func (k *Keeper) ownersCertificate() *tls.Certificate {
	k.mu.Lock()
	defer k.mu.Unlock()
	// A renewal writes two files, one after the other. In between, the old pair serves.
	if err := k.reloadOwners(); err != nil && err.Error() != k.owners.complaint {
		k.owners.complaint = err.Error()
		k.config.Log.Error("cannot use the owner's certificate files: carrying on without them", "error", err)
	}
	return k.owners.certificate
}

func (k *Keeper) reloadOwners() error {
	if k.config.CertFile == "" {
		return nil
	}
	chain, key, err := k.config.readOwners()
	if err != nil {
		return err
	}
	seen := slices.Concat(chain, key)
	if k.owners.certificate != nil && bytes.Equal(seen, k.owners.seen) {
		return nil
	}
	certificate, err := k.config.parseOwners(chain, key)
	if err != nil {
		return err
	}
	k.owners = ownersFiles{certificate: certificate, seen: seen}
	if k.config.OnNames != nil {
		names := make([]string, len(certificate.Leaf.DNSNames))
		for i, name := range certificate.Leaf.DNSNames {
			names[i] = strings.ToLower(name)
		}
		k.config.OnNames(names)
	}
	return nil
}

func (c Config) keyFile() string { return cmp.Or(c.KeyFile, c.CertFile) }

func (c Config) readOwners() (chain, key []byte, err error) {
	if chain, err = os.ReadFile(c.CertFile); err != nil {
		return nil, nil, fmt.Errorf("read the certificate: %w", err)
	}
	if key, err = os.ReadFile(c.keyFile()); err != nil {
		return nil, nil, fmt.Errorf("read the key: %w", err)
	}
	return chain, key, nil
}

func (c Config) parseOwners(chainFile, keyFile []byte) (*tls.Certificate, error) {
	chain, keys := pemBlocks(chainFile, "CERTIFICATE"), pemBlocks(keyFile, "PRIVATE KEY")
	switch {
	case len(chain) == 0:
		return nil, fmt.Errorf("%s holds no certificate in PEM form", c.CertFile)
	case len(keys) == 0:
		return nil, fmt.Errorf("%s holds no private key in PEM form", c.keyFile())
	case bytes.Contains(keys[0], []byte("ENCRYPTED")):
		return nil, fmt.Errorf("the key in %s has a password: remove it with `openssl pkey`", c.keyFile())
	}
	// Some issuers put the box's own certificate last.
	var first error
	for i, leaf := range chain {
		certificate, err := tls.X509KeyPair(slices.Concat(leaf, slices.Concat(chain[:i]...), slices.Concat(chain[i+1:]...)), keys[0])
		if err != nil {
			first = cmp.Or(first, err)
			continue
		}
		if len(certificate.Leaf.DNSNames)+len(certificate.Leaf.IPAddresses) == 0 {
			return nil, errors.New(c.CertFile + " names no host: browsers need a subject alternative name")
		}
		return &certificate, nil
	}
	return nil, fmt.Errorf("%s and %s are not a pair: %w", c.CertFile, c.keyFile(), first)
}

// pemBlocks returns the blocks of one kind, cleaned of what editors and pasting do to a file: a byte order
// mark, UTF-16, indentation, and line ends that are foreign, doubled or lost.
func pemBlocks(file []byte, kind string) [][]byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if err != nil {
		return nil
	}
	var blocks [][]byte
	pattern := regexp.MustCompile(`(?s)-----BEGIN ([A-Z ]*` + kind + `)-----(.*?)-----END`)
	for _, match := range pattern.FindAllSubmatch(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")), -1) {
		body := bytes.Join(bytes.Fields(match[2]), nil)
		block := fmt.Appendf(nil, "-----BEGIN %s-----\n%s\n-----END %[1]s-----\n", match[1], body)
		if decoded, _ := pem.Decode(block); decoded != nil || bytes.Contains(body, []byte("ENCRYPTED")) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}
