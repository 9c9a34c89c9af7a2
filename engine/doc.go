// Package engine holds the rules and notation of Bagh Bakri (Bagh Chal): four
// tigers against twenty goats on a board of 25 points.
//
// A [Position] is a small comparable value that knows its legal moves. A [Game]
// adds the history that the two automatic draws need. Both are immutable and
// safe to share between goroutines, and the package does no I/O.
//
// A Bakri with no legal step has one legal move, [Pass]; Bagh wins only by
// capturing five goats.
//
// Points, sides, moves and positions marshal as text, and so as JSON strings,
// in the notation that their Parse functions read.
package engine
