package qr

import "testing"

func TestWiFiEscapesItsSeparators(t *testing.T) {
	if got, want := WiFi(`Didi's "5G";`, `a:b,c\d`), `WIFI:T:WPA;S:Didi's \"5G\"\;;P:a\:b\,c\\d;;`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
