package fit

import (
	"golang.org/x/sys/cpu"

	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

//nolint:unused // The assembly reads these from go_asm.h.
const (
	vectorBytes = 4 * eval.Lanes
	inputs      = eval.Inputs
)

// Without AVX, each function of the assembly jumps to its plain twin.
var hasAVX = cpu.X86.HasAVX //nolint:unused // The assembly reads it.

//go:noescape
func sumRows(sum *vector, rows *[eval.Inputs]*vector)

//go:noescape
func addScaled(to, from *vector, scale float32)

//go:noescape
func gate(v, by *vector)

//go:noescape
func products(sums *[8]float32, a, b *vector)
