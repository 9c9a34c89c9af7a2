package doctor

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// otherHolder names a program, other than this one, that listens on a TCP address.
// It is empty if there is none, or none that this user may see in /proc.
func otherHolder(address string) string {
	sockets := listeningSockets(address)
	self, _ := os.ReadFile("/proc/self/comm")
	descriptors, _ := filepath.Glob("/proc/[0-9]*/fd/*")
	other := ""
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); !sockets[target] {
			continue
		}
		name, _ := os.ReadFile(filepath.Join(descriptor, "..", "..", "comm"))
		if string(name) == string(self) {
			return ""
		}
		other = strings.TrimSpace(string(name))
	}
	return other
}

// listeningSockets has the sockets on an address's port, as links in /proc name them.
func listeningSockets(address string) map[string]bool {
	const local, state, inode, listening = 1, 3, 9, "0A"
	_, text, _ := net.SplitHostPort(address)
	port, _ := strconv.Atoi(text)
	sockets := map[string]bool{}
	for _, table := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		rows, _ := os.ReadFile(table)
		for row := range strings.Lines(string(rows)) {
			fields := strings.Fields(row)
			if len(fields) > inode && fields[state] == listening && strings.HasSuffix(fields[local], fmt.Sprintf(":%04X", port)) {
				sockets["socket:["+fields[inode]+"]"] = true
			}
		}
	}
	return sockets
}
