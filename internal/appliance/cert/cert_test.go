package cert

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func today() time.Time { return earliest().Add(100 * day) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// boot opens a keeper as a box would whose clock shows now.
func boot(t *testing.T, config Config, now time.Time) *Keeper {
	t.Helper()
	config.Log = slog.New(slog.DiscardHandler)
	config.AnswersTo = func(name string) bool { return name != "stranger.example" }
	k, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	k.now = func() time.Time { return now }
	return k
}

// visit makes a real handshake with 127.0.0.1, asking for name, and returns what it was shown.
func visit(t *testing.T, k *Keeper, name string) *x509.Certificate {
	t.Helper()
	listener := must(tls.Listen("tcp", "127.0.0.1:0", &tls.Config{GetCertificate: k.GetCertificate}))
	defer listener.Close()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_ = conn.(*tls.Conn).HandshakeContext(t.Context())
			conn.Close()
		}
	}()
	//nolint:gosec // As a browser does once its user has clicked through.
	conn, err := tls.Dial("tcp", listener.Addr().String(), &tls.Config{ServerName: name, InsecureSkipVerify: true})
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0]
}

func TestOwnCertificatesMeetApplesRules(t *testing.T) {
	k := boot(t, Config{DataDir: t.TempDir()}, today())
	for name, host := range map[string]string{"": "127.0.0.1", "Mandli.local": "mandli.local"} {
		c := visit(t, k, name)
		roots := x509.NewCertPool()
		roots.AddCert(c)
		if _, err := c.Verify(x509.VerifyOptions{DNSName: host, Roots: roots, CurrentTime: today()}); err != nil {
			t.Errorf("%s: %v", host, err)
		}
		if !slices.Contains(c.ExtKeyUsage, x509.ExtKeyUsageServerAuth) || c.NotAfter.Sub(c.NotBefore) > 825*day || c.IsCA {
			t.Errorf("%s: usage %v, from %v to %v, authority %v", host, c.ExtKeyUsage, c.NotBefore, c.NotAfter, c.IsCA)
		}
	}
}

func TestEachHostKeepsItsCertificateAcrossRestarts(t *testing.T) {
	config := Config{DataDir: t.TempDir()}
	before := boot(t, config, today())
	byName, byAddress := visit(t, before, "mandli.local"), visit(t, before, "")
	after := boot(t, config, today().Add(400*day))
	must(after.ownCertificate("fd00::7"))
	if byName.Equal(byAddress) || !visit(t, after, "mandli.local").Equal(byName) || !visit(t, after, "").Equal(byAddress) {
		t.Error("a certificate was shared or replaced")
	}
}

func TestStrangersNamesMakeNoFiles(t *testing.T) {
	config := Config{DataDir: t.TempDir()}
	k := boot(t, config, today())
	for _, name := range []string{"stranger.example", "../escape", "a/b", strings.Repeat("a", 250)} {
		if c := visit(t, k, name); c.VerifyHostname("127.0.0.1") != nil {
			t.Errorf("%q got a certificate for %v", name, c.DNSNames)
		}
	}
	if entries := must(os.ReadDir(config.folder())); len(entries) != 1 {
		t.Errorf("files: %v", entries)
	}
}

func TestClocks(t *testing.T) {
	unset, farAhead := time.Unix(0, 0), today().AddDate(20, 0, 0)
	end := today().Add(lifetime - backdate)
	for name, test := range map[string]struct {
		boots []time.Time
		// want has a letter for the certificate shown at each boot.
		want string
	}{
		"renewed as the end nears":  {[]time.Time{today(), end.Add(-31 * day), end.Add(-29 * day), end}, "aabb"},
		"unset at a later boot":     {[]time.Time{today(), unset, today()}, "aaa"},
		"months behind":             {[]time.Time{today(), today().Add(-90 * day), today()}, "aaa"},
		"unset at the first boot":   {[]time.Time{unset, today()}, "aa"},
		"unset, then years later":   {[]time.Time{unset, today().AddDate(5, 0, 0)}, "ab"},
		"far ahead at first":        {[]time.Time{farAhead, today(), today()}, "abb"},
		"far ahead at a later boot": {[]time.Time{today(), farAhead, today(), today()}, "abaa"},
	} {
		t.Run(name, func(t *testing.T) {
			config, letters, got := Config{DataDir: t.TempDir()}, map[string]string{}, ""
			var last *x509.Certificate
			for _, now := range test.boots {
				last = visit(t, boot(t, config, now), "mandli.local")
				if letters[string(last.Raw)] == "" {
					letters[string(last.Raw)] = string(rune('a' + len(letters)))
				}
				got += letters[string(last.Raw)]
			}
			if now := test.boots[len(test.boots)-1]; got != test.want || now.Before(last.NotBefore) || now.After(last.NotAfter) {
				t.Errorf("got %s, want %s; the last runs from %v to %v", got, test.want, last.NotBefore, last.NotAfter)
			}
		})
	}
}

func TestRenewsWithoutARestart(t *testing.T) {
	k := boot(t, Config{DataDir: t.TempDir()}, today())
	first := visit(t, k, "")
	k.now = func() time.Time { return first.NotAfter.Add(-day) }
	if !visit(t, k, "").NotAfter.After(first.NotAfter) {
		t.Error("not renewed")
	}
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestServesDespiteTheDisk(t *testing.T) {
	config := Config{DataDir: t.TempDir()}
	visit(t, boot(t, config, today()), "mandli.local")
	write(t, filepath.Join(config.folder(), "mandli.local.pem"), []byte("-----BEGIN CERT"))
	if check(config, today()).Advice == "" {
		t.Error("the check missed a damaged file")
	}
	visit(t, boot(t, config, today()), "mandli.local")
	if finding := check(config, today()); finding != (Finding{Summary: "the box's own, for mandli.local"}) {
		t.Errorf("after mending: %+v", finding)
	}

	unwritable := Config{DataDir: filepath.Join(config.folder(), "mandli.local.pem")}
	k := boot(t, unwritable, today())
	if first := visit(t, k, ""); !visit(t, k, "").Equal(first) {
		t.Error("a certificate that could not be saved was not kept in memory")
	}
}

func issue(name string) (chain, key []byte) {
	c := must(sign(name, today()))
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(c.PrivateKey))})
}

func withOwners(t *testing.T, chain, key []byte) Config {
	t.Helper()
	dir := t.TempDir()
	config := Config{DataDir: dir, CertFile: filepath.Join(dir, "chain.pem"), KeyFile: filepath.Join(dir, "key.pem")}
	write(t, config.CertFile, chain)
	write(t, config.KeyFile, key)
	return config
}

func TestOwnersCertificateIsReloaded(t *testing.T) {
	chain, key := issue("box.example")
	config := withOwners(t, chain, key)
	var names []string
	config.OnNames = func(now []string) { names = append(names, now...) }
	k := boot(t, config, today())
	first := visit(t, k, "box.example")
	if block, _ := pem.Decode(chain); !bytes.Equal(first.Raw, block.Bytes) {
		t.Fatal("the owner's certificate was not shown")
	}
	if visit(t, k, "mandli.local").VerifyHostname("mandli.local") != nil {
		t.Error("another name did not get the box's own certificate")
	}

	chain, key = issue("*.home.example")
	write(t, config.CertFile, chain)
	if !visit(t, k, "box.example").Equal(first) {
		t.Error("half a renewal displaced the old pair")
	}
	write(t, config.KeyFile, key)
	if got := visit(t, k, "box.home.example").DNSNames; got[0] != "*.home.example" {
		t.Errorf("after the renewal: %v", got)
	}
	k.Trusted() // Takes the lock that OnNames ran under.
	if !slices.Equal(names, []string{"box.example", "*.home.example"}) {
		t.Errorf("names: %v", names)
	}
}

func TestTrusted(t *testing.T) {
	for _, test := range []struct {
		name string
		age  time.Duration
		want string
	}{
		{"box.example", 0, "box.example"},
		{"*.home.example", 0, "box.home.example"},
		{"*.other.example", 0, ""},
		{"box.example", lifetime, ""},
	} {
		chain, key := issue(test.name)
		got, ok := boot(t, withOwners(t, chain, key), today().Add(test.age)).Trusted("192.0.2.1", "", "box.home.example")
		if got != test.want || ok != (got != "") {
			t.Errorf("%+v: got %q, %v", test, got, ok)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	chain, key := issue("box.example")
	issuer, _ := issue("issuer.example")
	lineEnds := func(with string) func([]byte) []byte {
		return func(file []byte) []byte { return bytes.ReplaceAll(file, []byte("\n"), []byte(with)) }
	}
	for name, save := range map[string]func([]byte) []byte{
		"CRLF": lineEnds("\r\n"), "CR": lineEnds("\r"), "indented": lineEnds(" \n\n\u00a0\t"), "one line": lineEnds(""),
		"byte order mark": func(file []byte) []byte { return append([]byte("\ufeff"), file...) },
		"issuer first":    func(file []byte) []byte { return slices.Concat(issuer, file) },
		"UTF-16": func(file []byte) []byte {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file))
		},
	} {
		config := withOwners(t, save(slices.Concat(chain, key)), nil)
		config.KeyFile = ""
		if finding := check(config, today()); finding.Advice != "" || !strings.Contains(finding.Summary, "for box.example,") {
			t.Errorf("%s: %+v", name, finding)
		}
	}
}

func TestUnusableFilesAreNamed(t *testing.T) {
	chain, key := issue("box.example")
	_, otherKey := issue("box.example")
	missing := withOwners(t, chain, key)
	missing.KeyFile += ".gone"
	for want, config := range map[string]Config{
		"chain.pem holds no certificate": withOwners(t, key, chain),
		"key.pem holds no private key":   withOwners(t, chain, nil),
		"are not a pair":                 withOwners(t, chain, otherKey),
		"has a password":                 withOwners(t, chain, bytes.ReplaceAll(key, []byte("PRIVATE"), []byte("ENCRYPTED PRIVATE"))),
		"key.pem.gone":                   missing,
	} {
		var log strings.Builder
		config.Log = slog.New(slog.NewTextHandler(&log, nil))
		k := must(Open(config))
		if !strings.Contains(log.String(), want) {
			t.Errorf("want %q, got %q", want, log.String())
		}
		if finding := check(config, today()); !strings.Contains(finding.Summary, want) || finding.Advice == "" {
			t.Errorf("want %q, got %+v", want, finding)
		}
		if visit(t, k, "box.example").VerifyHostname("127.0.0.1") != nil {
			t.Errorf("%s: the box's own certificate did not stand in", want)
		}
		write(t, config.CertFile, chain)
		write(t, config.KeyFile, key)
		if visit(t, k, "box.example").VerifyHostname("box.example") != nil {
			t.Errorf("%s: the mended files were not picked up", want)
		}
	}
	for want, age := range map[string]time.Duration{"expires on": lifetime - 10*day, "expired on": lifetime} {
		if finding := check(withOwners(t, chain, key), today().Add(age)); !strings.Contains(finding.Summary, want) {
			t.Errorf("want %q, got %+v", want, finding)
		}
	}
}

func TestAddressesGetAddressCertificates(t *testing.T) {
	if c := must(sign("fd00::7", today())).Leaf; len(c.DNSNames) != 0 || !c.IPAddresses[0].Equal(net.ParseIP("fd00::7")) {
		t.Errorf("names %v, addresses %v", c.DNSNames, c.IPAddresses)
	}
}
