package doctor

import "golang.org/x/sys/unix"

// inMemory reports whether what is written to dir is lost with the power.
func inMemory(dir string) bool {
	var system unix.Statfs_t
	return unix.Statfs(dir, &system) == nil && system.Type == unix.TMPFS_MAGIC
}
