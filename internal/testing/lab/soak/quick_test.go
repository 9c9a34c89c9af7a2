//go:build lab && !slow

package soak

const rooms, gamesInRoom = 10, 2
