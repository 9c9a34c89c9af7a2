// Package digits reads the digits of a Hindi or Nepali keyboard.
package digits

// Latin turns a Devanagari digit into its ASCII one, and leaves any other rune as it is.
func Latin(r rune) rune {
	if '०' <= r && r <= '९' {
		return '0' + r - '०'
	}
	return r
}
