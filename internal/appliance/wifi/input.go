package wifi

import (
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"
)

func checkNetwork(name, password string) error {
	switch {
	case !validName(name):
		return ErrName
	case password != "" && !validPassphrase(password):
		return ErrPassword
	}
	return nil
}

// alike overlooks what keyboards and editors change unasked: capitals, and the shape of an apostrophe.
func alike(a, b string) bool {
	plain := strings.NewReplacer("’", "'", "‘", "'")
	return strings.EqualFold(plain.Replace(a), plain.Replace(b))
}

// validName counts a replacement character as the one byte that it stands for in a listed name.
func validName(name string) bool {
	return name != "" && len(strings.ReplaceAll(name, string(utf8.RuneError), "?")) <= 32
}

// validPassphrase accepts what WPA2 does: 8 to 63 bytes, or the key itself in hexadecimal.
func validPassphrase(password string) bool {
	if len(password) == 64 {
		_, err := hex.DecodeString(password)
		return err == nil
	}
	return len(password) >= 8 && len(password) < 64 && utf8.ValidString(password) && !strings.ContainsAny(password, "\x00\r\n")
}

// readable makes text of a network's name, which may be any bytes.
func readable(ssid string) string { return strings.ToValidUTF8(ssid, string(utf8.RuneError)) }

// CountryCode gives the ISO 3166 code that was typed, in capitals.
func CountryCode(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	region, err := language.ParseRegion(typed)
	if err != nil || len(typed) != 2 || !region.Canonicalize().IsCountry() {
		return "", ErrCountry
	}
	return region.Canonicalize().String(), nil
}
