package bot

// Level is one of the eight opponents.
type Level string

// The opponents.
const (
	Gentle  Level = "gentle"
	Hasty   Level = "hasty"
	Shy     Level = "shy"
	Middle  Level = "middle"
	Bold    Level = "bold"
	Patient Level = "patient"
	Sly     Level = "sly"
	Ustaad  Level = "ustaad"
)

// Levels lists the ladder, weakest first.
func Levels() []Level { return []Level{Gentle, Hasty, Shy, Middle, Bold, Patient, Sly, Ustaad} }
