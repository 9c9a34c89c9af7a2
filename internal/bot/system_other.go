//go:build !linux

package bot

func pageOut([]byte) {}
