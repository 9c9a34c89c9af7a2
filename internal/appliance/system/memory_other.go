//go:build !linux

package system

// InMemory is asked only on the card image, which is Linux.
func InMemory(string) bool { return false }
