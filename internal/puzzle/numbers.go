package puzzle

import "math/bits"

// numbers is a set, a bit for each. It is never changed in place.
type numbers []byte

func (s numbers) has(n int) bool { return n/8 < len(s) && s[n/8]>>(n%8)&1 != 0 }

func (s numbers) with(n int) numbers {
	one := make(numbers, n/8+1)
	one[n/8] = 1 << (n % 8)
	return s.union(one)
}

func (s numbers) union(other numbers) numbers {
	if len(other) == 0 {
		return s
	}
	both := make(numbers, max(len(s), len(other)))
	copy(both, s)
	for i, eight := range other {
		both[i] |= eight
	}
	return both
}

// Len is the size of the set.
func (s numbers) Len() (n int) {
	for _, eight := range s {
		n += bits.OnesCount8(eight)
	}
	return n
}
