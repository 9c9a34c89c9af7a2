package control

// AsOwner runs f. On Windows new files take their rights from their folder.
func AsOwner(_ string, f func() error) error { return f() }
