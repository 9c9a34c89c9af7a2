//go:build lab

// Package appliance follows boxes through their lives, on emulated machines with systemd, NetworkManager and
// simulated radios: one installed from the package, and others started from the card image.
// The box's waits are its real ones, so it is all in the slow tier.
package appliance
