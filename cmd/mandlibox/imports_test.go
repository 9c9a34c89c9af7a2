package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/mandlibox/mandlibox/"

// within reports whether a package is one of these, or below one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// TestImportsPointOneWay holds what docs/architecture.md says of the program's packages.
func TestImportsPointOneWay(t *testing.T) {
	mayUse := map[string][]string{
		"engine":                   {},
		"lan":                      {},
		"internal/plumbing/digits": {},
		"internal/voice":           {},
		"internal/appliance/cert":  {"internal/plumbing/durable"},
		"internal/appliance/wifi":  {"internal/plumbing/durable"},
		"internal/bot":             {"engine"},
		"internal/puzzle":          {"engine", "internal/view"},
		"store":                    {"internal/saved", "internal/plumbing/durable"},
		"internal/party":           {"engine", "internal/puzzle", "internal/saved", "internal/view", "internal/party/names", "internal/view/refusal"},
		"internal/box":             {"engine", "internal/puzzle", "internal/view", "internal/party", "internal/plumbing/digits", "internal/view/refusal", "internal/saved"},
		"internal/tv":              {"engine", "internal/view", "internal/box", "internal/assets", "internal/plumbing/qr"},
	}
	onlyIn := map[string]string{
		"github.com/labstack":        "web",
		"go.etcd.io/bbolt":           "store",
		"github.com/pion":            "internal/voice",
		"github.com/miekg/dns":       "lan",
		"github.com/skip2/go-qrcode": "internal/plumbing/qr",
		"web":                        "cmd",
		"testing":                    "",
	}

	listed, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := map[string]bool{}
	for line := range strings.Lines(string(listed)) {
		fields := strings.Fields(line)
		importer, ours := strings.CutPrefix(fields[0], module)
		if !ours {
			continue
		}
		for root := range mayUse {
			checked[root] = checked[root] || within(importer, root)
		}
		for _, path := range fields[1:] {
			imported, ours := strings.CutPrefix(path, module)
			for root, allowed := range mayUse {
				if ours && within(importer, root) && !within(imported, append(allowed, root)...) {
					t.Errorf("%s imports %s", importer, imported)
				}
			}
			for library, home := range onlyIn {
				if within(imported, library) && !within(importer, home) {
					t.Errorf("%s imports %s, which only %q may", importer, imported, home)
				}
			}
			if importer == "internal/view" && ours && imported != "engine" {
				t.Errorf("the views import %s", imported)
			}
		}
	}
	for root := range mayUse {
		if !checked[root] {
			t.Errorf("%s is not in the program", root)
		}
	}
}
