package party_test

import (
	"testing"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// otherRoom is a box with one more room.
type otherRoom struct{ *rig }

func (o otherRoom) Any(holds func(*party.State) bool) bool { return holds(&o.state) }
func (otherRoom) HasTV() bool                              { return false }

func TestAPhoneWithTwoRoomsOpenGetsOneGame(t *testing.T) {
	// Both rigs give the same names the same ids.
	here, there := picking(t), newRig(t, "Asha", "Bina", "Chetan", "Dev")
	here.env.Elsewhere = otherRoom{there}
	here.arrive("Esha")
	here.queue("Chetan", "Esha")
	there.queue("Chetan", "Dev")

	here.refuse("Dev", command{Type: "queue"}, refusal.PhoneBusy)
	here.refuse("Dev", command{Type: "playNow"}, refusal.PhoneBusy)
	here.refuse("Esha", command{Type: "invite", Player: here.id("Dev")}, refusal.PlayerBusy)
	here.say("Bina", "stand")
	here.board("waiting Asha/ [Chetan Esha]")
	here.wait(30 * second)
	here.board("picking Asha/Esha [Chetan]")

	there.drop("Dev")
	here.queue("Dev")

	there.say("Chetan", "stand")
	there.say("Dev", "stand")
	there.queue("Asha")
	here.wait(second)
	here.board("picking Asha/Esha [Chetan Dev]")
	there.queue("Bina")
	here.wait(second)
	here.board("picking Esha/Chetan [Dev]")
}
