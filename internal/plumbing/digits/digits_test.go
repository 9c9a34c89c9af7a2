package digits_test

import (
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/plumbing/digits"
)

func TestOnlyTheTenDigitsChange(t *testing.T) {
	// The double danda and the abbreviation sign stand on either side of them in Unicode.
	if got := strings.Map(digits.Latin, "॥०१२३४५६७८९॰ क7a"); got != "॥0123456789॰ क7a" {
		t.Errorf("got %q", got)
	}
}
