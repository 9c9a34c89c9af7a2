package system

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// AdoptPackageSettings gives the installed program the environment that its service has, so that a
// command typed at a shell finds the service's data and ports. Variables that are set already win.
// A copy of the program anywhere else is left alone.
func AdoptPackageSettings() error {
	if self, _ := os.Executable(); self != "/usr/bin/mandlibox" {
		return nil
	}
	return adopt("/etc/default/mandlibox", "/usr/lib/mandlibox/defaults")
}

// HostsFile is where systemd/dnsmasq.conf looks for names that lead to the box. It is empty outside the service.
func HostsFile() string {
	if dir := os.Getenv("RUNTIME_DIRECTORY"); dir != "" {
		return filepath.Join(dir, "hotspot.hosts")
	}
	return ""
}

// adopt reads systemd environment files, the most important first.
func adopt(paths ...string) error {
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return err
		}
		for name, value := range parseEnvironment(string(text)) {
			if _, set := os.LookupEnv(name); !set {
				if err := os.Setenv(name, value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// parseEnvironment reads the box's variables, one a line.
func parseEnvironment(text string) map[string]string {
	variables := map[string]string{}
	for line := range strings.Lines(text) {
		name, value, found := strings.Cut(line, "=")
		if name = strings.TrimSpace(name); found && strings.HasPrefix(name, "MANDLIBOX_") {
			variables[name] = unquote(strings.TrimSpace(value))
		}
	}
	return variables
}

// unquote follows EnvironmentFile= in systemd.exec(5), so that a command and the service read one path.
func unquote(value string) string {
	quoted := func(quote byte) bool { return len(value) > 1 && value[0] == quote && value[len(value)-1] == quote }
	switch {
	case quoted('\''):
		return value[1 : len(value)-1]
	case quoted('"'):
		return regexp.MustCompile("\\\\([\"\\\\`$])").ReplaceAllString(value[1:len(value)-1], "$1")
	}
	return regexp.MustCompile(`\\(.)`).ReplaceAllString(value, "$1")
}
