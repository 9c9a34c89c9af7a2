//go:build lab

// Package appliance follows one box through its life, on an emulated Debian machine with systemd,
// NetworkManager and simulated radios. The box's waits are its real ones, so it is all in the slow tier.
package appliance
