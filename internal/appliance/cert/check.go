package cert

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Finding is what Check saw. Advice says what to do, and is empty if all is well.
type Finding struct {
	Summary, Advice string
}

// Check looks at the certificates that a box with this configuration would use. It changes nothing.
func Check(config Config) Finding { return check(config, time.Now()) }

func check(config Config, now time.Time) Finding {
	if config.CertFile != "" {
		return checkOwners(config, now)
	}
	entries, err := os.ReadDir(config.folder())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Finding{err.Error(), "Let the box's user read and write that folder, or run this as that user."}
	}
	var hosts []string
	for _, entry := range entries {
		host, isCurrent := strings.CutSuffix(entry.Name(), ".pem")
		if !isCurrent {
			continue
		}
		path := filepath.Join(config.folder(), entry.Name())
		if readOwn(path) == nil {
			return Finding{path + " is damaged or cannot be read", "Delete it. The box makes a new one, and phones show their warning once more."}
		}
		hosts = append(hosts, host)
	}
	if len(hosts) == 0 {
		return Finding{Summary: "none yet: the box makes its own when someone first taps Talk"}
	}
	return Finding{Summary: "the box's own, for " + strings.Join(hosts, ", ")}
}

func checkOwners(config Config, now time.Time) Finding {
	chain, key, err := config.readOwners()
	if err != nil {
		return Finding{err.Error(), "Check --tls-cert and --tls-key, and that the box's user may read both files."}
	}
	certificate, err := config.parseOwners(chain, key)
	if err != nil {
		return Finding{err.Error(), "Give --tls-cert the full chain and --tls-key its key, both in PEM form."}
	}
	leaf := certificate.Leaf
	const renew = "Renew it. The box picks up the new files by itself."
	until := leaf.NotAfter.Format(time.DateOnly)
	switch {
	case now.After(leaf.NotAfter):
		return Finding{config.CertFile + " expired on " + until, renew}
	case now.After(leaf.NotAfter.Add(-leaf.NotAfter.Sub(leaf.NotBefore) / 10)):
		return Finding{config.CertFile + " expires on " + until, renew}
	}
	hosts := leaf.DNSNames
	for _, ip := range leaf.IPAddresses {
		hosts = append(hosts, ip.String())
	}
	return Finding{Summary: fmt.Sprintf("%s, for %s, until %s", config.CertFile, strings.Join(hosts, ", "), until)}
}
