package boxtest

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// SeedFuzz gives a fuzz test its examples and the same few hundred mutations of
// them each time, so that plain "go test" is a quick fuzzing run that cannot flake.
func SeedFuzz(f *testing.F, examples ...string) {
	const mutations = 500
	random := rand.New(rand.NewPCG(1, 1))
	example := func() []byte { return []byte(examples[random.IntN(len(examples))]) }
	for _, whole := range examples {
		f.Add(whole)
	}
	for range mutations {
		text := example()
		for range 1 + random.IntN(3) {
			from := random.IntN(len(text) + 1)
			to := min(len(text), from+random.IntN(4))
			other := append(example(), byte(random.Uint32()))
			start := random.IntN(len(other))
			text = slices.Replace(text, from, to, other[start:min(len(other), start+random.IntN(4))]...)
		}
		f.Add(string(text))
	}
}
