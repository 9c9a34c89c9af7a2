//go:build lab

// Package hdmi listens to the box. The quick tier has the real player write to a file. The slow tier
// installs the package on an emulated machine, with a sound card to record from and a TV that speaks CEC.
package hdmi
