package lan

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/mandlibox/mandlibox/lan/internal/mdns"
)

// ErrNameTooLong refuses a name that has nothing else wrong with it.
var ErrNameTooLong = errors.New("the box's name is too long")

// hostLabel is what every browser accepts, and every keyboard can type.
var hostLabel = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`)

// CleanName turns what someone typed into a box's name. It forgives case,
// surrounding spaces and a final ".local".
func CleanName(typed string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(typed))
	name = strings.TrimSuffix(strings.TrimSuffix(name, "."), ".local")
	switch {
	case !hostLabel.MatchString(name):
		return "", fmt.Errorf("%q cannot be the box's name: use letters from a to z and digits, with hyphens only between them", typed)
	case len(name) > mdns.MaxLabel:
		return "", fmt.Errorf("%w: it has %d letters, and can have %d", ErrNameTooLong, len(name), mdns.MaxLabel)
	}
	return name, nil
}
