package qr

import "strings"

// WiFi is the text that makes a phone's camera offer to join a WPA network.
func WiFi(ssid, password string) string {
	escape := strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`).Replace
	return "WIFI:T:WPA;S:" + escape(ssid) + ";P:" + escape(password) + ";;"
}
