package view

// Command is something that a phone asks of a room. The table in package party
// says which fields each type takes.
type Command struct {
	Type string `json:"type"`
	// As is the guest whom the phone acts for, if not its own person.
	As       string `json:"as,omitempty"`
	Name     string `json:"name,omitempty"`
	Face     int    `json:"face,omitempty"`
	Player   string `json:"player,omitempty"`
	Into     string `json:"into,omitempty"`
	Side     string `json:"side,omitempty"`
	Level    string `json:"level,omitempty"`
	Game     string `json:"game,omitempty"`
	Ply      *int   `json:"ply,omitempty"`
	Move     string `json:"move,omitempty"`
	Kind     string `json:"kind,omitempty"`
	Mode     Mode   `json:"mode,omitempty"`
	Claim    int    `json:"claim,omitempty"`
	Number   int    `json:"number,omitempty"`
	Rounds   int    `json:"rounds,omitempty"`
	Steps    int    `json:"steps,omitempty"`
	Language string `json:"language,omitempty"`
	Volume   *int   `json:"volume,omitempty"`
	Seconds  *int   `json:"seconds,omitempty"`
	Accept   *bool  `json:"accept,omitempty"`
	On       *bool  `json:"on,omitempty"`
}

// Ack is the answer to a command that was carried out.
type Ack struct {
	// Version is that of the first snapshot to show the change.
	Version uint64 `json:"version"`
	// BoardVersion is the same for the side board that the command named, if it named one.
	BoardVersion uint64 `json:"boardVersion,omitempty"`
	Saved        bool   `json:"saved"`
}
