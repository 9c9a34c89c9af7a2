//go:build !amd64

package fit

import "github.com/mandlibox/mandlibox/internal/bot/eval"

func sumRows(sum *vector, rows *[eval.Inputs]*vector) { plainSum(sum, rows) }
func addScaled(to, from *vector, scale float32)       { plainAddScaled(to, from, scale) }
func gate(v, by *vector)                              { plainGate(v, by) }
func products(sums *[8]float32, a, b *vector)         { plainProducts(sums, a, b) }
