package view

// FullVolume is the loudest that the host can set the TV. Zero is silence.
const FullVolume = 3

// TV is what a room has asked of the TVs that show it.
type TV struct {
	Volume int `json:"volume"`
	// Language is the host's choice, or "" for the owner's.
	Language string `json:"language,omitempty"`
	// Choices counts the host's and the owner's choices of language since the box started. Each overrules a remote's, even if it is the same again.
	Choices int `json:"choices,omitempty"`
	// Shows likewise counts the taps on "Show on the TV".
	Shows int `json:"shows,omitempty"`
	// Lesson is set while the host is showing it to the room.
	Lesson *Slide `json:"lesson,omitempty"`
}
