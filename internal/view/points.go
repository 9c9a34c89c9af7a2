package view

// The points for a win with each side, which the screens name while a side is being picked.
const (
	BaghWinPoints  = 15
	BakriWinPoints = 20
)

// DrawPoints are each player's for a draw, and what a bye in a cup is worth.
const DrawPoints = 8
