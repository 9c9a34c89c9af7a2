package system

import (
	"os"
	"regexp"
)

// LoggedIn reports whether the machine has an ssh connection open. It is false on other systems than Linux.
func LoggedIn() bool {
	four, _ := os.ReadFile("/proc/net/tcp")
	six, _ := os.ReadFile("/proc/net/tcp6")
	return hasSSH(append(four, six...))
}

// hasSSH looks for local port 22 in the state "established", both of which the kernel gives in hexadecimal.
func hasSSH(sockets []byte) bool {
	return regexp.MustCompile(`(?m)^ *\d+: \w+:0016 \w+:\w+ 01 `).Match(sockets)
}
