package fit

import "github.com/mandlibox/mandlibox/internal/bot/eval"

// vector is a row of weights. Training spends its time in the operations below,
// which vector_amd64.s does eight lanes at once, to the same bits. The
// conversions keep the compiler from fusing a product with a sum.
type vector = [eval.Lanes]float32

func plainSum(sum *vector, rows *[eval.Inputs]*vector) {
	*sum = vector{}
	for _, row := range rows {
		for lane := range sum {
			sum[lane] += row[lane]
		}
	}
}

func plainAddScaled(to, from *vector, scale float32) {
	for lane := range to {
		to[lane] += float32(from[lane] * scale)
	}
}

// plainGate clears the lanes of v in which by is not above zero.
func plainGate(v, by *vector) {
	for lane := range v {
		if by[lane] <= 0 {
			v[lane] = 0
		}
	}
}

// plainProducts adds up the products of every eighth lane.
func plainProducts(sums *[8]float32, a, b *vector) {
	*sums = [8]float32{}
	for lane := range a {
		sums[lane%8] += float32(a[lane] * b[lane])
	}
}

func dot(a, b *vector) float32 {
	var s [8]float32
	products(&s, a, b)
	return (s[0] + s[1]) + (s[2] + s[3]) + ((s[4] + s[5]) + (s[6] + s[7]))
}
