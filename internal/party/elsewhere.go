package party

// Elsewhere is what a room may ask about the box's other rooms.
type Elsewhere interface {
	// Any reports whether something holds of one of them.
	Any(holds func(*State) bool) bool
	// HasTV reports whether the TV is showing a live party in one of them.
	HasTV() bool
}

// everyRoom has this one as the step has left it so far.
func (s *step) everyRoom() Elsewhere { return withRoom{s.Elsewhere, &s.State} }

// withRoom is the other rooms and this one.
type withRoom struct {
	Elsewhere
	here *State
}

func (w withRoom) Any(holds func(*State) bool) bool { return holds(w.here) || w.Elsewhere.Any(holds) }
