package fit

import (
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/bot/eval"
)

// twins ties each pattern to its mirror images, so that the evaluation is the
// same however the board is turned, and learns from all of them at once.
func twins() []int32 {
	twin := make([]int32, eval.Rows)
	for row := range twin {
		twin[row] = int32(row)
	}
	// Each lists the digit that a mirror brings to each place.
	transposed := []int{0, 3, 6, 1, 4, 7, 2, 5, 8}
	mirrored := []int{2, 1, 0, 5, 4, 3, 8, 7, 6}
	tie(twin[eval.CornerRows:eval.EdgeRows], transposed)
	tie(twin[eval.EdgeRows:eval.CentreRows], mirrored)
	tie(twin[eval.CentreRows:eval.RimRows], transposed, mirrored)
	tie(twin[eval.RimRows:eval.StageRows], []int{4, 3, 2, 1, 0, 9, 8, 7, 6, 5})
	return twin
}

func tie(table []int32, mirrors ...[]int) {
	for pattern := range table {
		if tigers := strings.Count(strconv.FormatInt(int64(pattern), 3), "2"); tigers > engine.Tigers {
			table[pattern] = 0 // never met, so it needs no row
		}
	}
	for changed := true; changed; {
		changed = false
		for pattern := range table {
			for _, mirror := range mirrors {
				if image := table[reflected(pattern, mirror)]; image < table[pattern] {
					table[pattern], changed = image, true
				}
			}
		}
	}
}

func reflected(pattern int, mirror []int) (image int) {
	var digits [10]int
	for place := range mirror {
		digits[place], pattern = pattern%3, pattern/3
	}
	for place := len(mirror) - 1; place >= 0; place-- {
		image = image*3 + digits[mirror[place]]
	}
	return image
}
