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

// style is how a level below the Ustaad plays one side.
type style struct {
	// Its habit decides among moves that look about as good.
	habit habit
	// Each move is made with one of four sights. These are the percentages of
	// the three keener ones, and the rest are daydreams.
	glances, counts, knows int
}

// styles are a level's two, by side. The percentages are set so that each level
// takes about 70% of the score from the one below: see the benchmark Ladder.
func (l Level) styles() (bagh, bakri style, ok bool) {
	switch l {
	case Gentle:
		return style{huddle, 0, 0, 0}, style{company, 0, 0, 0}, true
	case Hasty:
		return style{centre, 12, 0, 0}, style{centre, 30, 0, 0}, true
	case Shy:
		return style{rim, 55, 8, 0}, style{rim, 50, 8, 0}, true
	case Middle:
		return style{none, 10, 50, 0}, style{none, 10, 50, 0}, true
	case Bold:
		return style{threaten, 10, 73, 0}, style{crowd, 10, 73, 0}, true
	case Patient:
		return style{spread, 0, 54, 46}, style{wall, 0, 54, 46}, true
	case Sly:
		return style{trap, 10, 27, 63}, style{trap, 10, 27, 63}, true
	}
	return bagh, bakri, false
}

// needsTables reports whether the level plays by more than rules of thumb.
func (l Level) needsTables() bool {
	bagh, bakri, ok := l.styles()
	return !ok || bagh.knows+bakri.knows > 0
}
