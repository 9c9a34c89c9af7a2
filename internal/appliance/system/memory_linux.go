package system

import "golang.org/x/sys/unix"

// InMemory reports whether what is written to dir is lost with the power.
func InMemory(dir string) bool {
	var files unix.Statfs_t
	return unix.Statfs(dir, &files) == nil && files.Type == unix.TMPFS_MAGIC
}
