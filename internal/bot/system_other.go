//go:build !linux

package bot

func pageOut([]byte) {}

func yieldThread() {}
