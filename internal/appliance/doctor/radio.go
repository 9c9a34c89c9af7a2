package doctor

import "github.com/mandlibox/mandlibox/internal/appliance/wifi"

// checkRadio says whether the radio may be used, and for the hotspot if that is turned on.
func checkRadio(radio wifi.Radio, hotspot bool) (string, error) {
	switch {
	case !radio.Present:
		return "this machine has no Wi-Fi, so it needs a cable to the router", nil
	case radio.HardBlocked:
		return "", fault("Turn on the machine's Wi-Fi switch, or use a cable.", "Wi-Fi is switched off in hardware")
	case radio.SoftBlocked:
		return "", fault("Set the country on the owner's page, or with its two letters:\n"+
			"sudo systemctl start mandlibox-country@IN", "Wi-Fi is blocked, as it is on a Pi until it has a country")
	case hotspot && !radio.Managed:
		return "", fault("Start it: sudo systemctl enable --now NetworkManager\n"+
			"If it is running, this radio cannot be a hotspot.", "the hotspot cannot open: NetworkManager offers no radio for it")
	case radio.Country == "":
		return "not blocked; no country is set", nil
	}
	return "not blocked; the country is " + radio.Country, nil
}
