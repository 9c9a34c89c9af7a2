//go:build lab && slow

package soak

const rooms, gamesInRoom = 40, 25
