package box_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func TestOnePersonAcrossRoomsWithPointsInEach(t *testing.T) {
	inBubble(t, func(f *fixture) {
		other := f.newRoom()
		asha, bina := f.startGame(home)
		bina.do(command{Type: "resign"})
		f.enter(other, "Asha").do(command{Type: "rename", Name: "Didi", Face: 9})
		f.check(f.Choose(f.Context(), asha.visitor.Phone, map[string]string{"language": "hi"}))
		want := view.Person{ID: asha.id(), Name: "Didi", Face: 9}
		for range 2 {
			here, there := f.view(home).Players[0], f.view(other).Players[0]
			expect(f, "in both rooms", [2]view.Person{here.Person, there.Person}, [2]view.Person{want, want})
			expect(f, "points", [2]int{here.Points, there.Points}, [2]int{15, 0})
			expect(f, "settings", f.Me(asha.visitor.Phone).Settings["language"], "hi")
			f.reload()
		}
		expect[error](f, "a name that is taken at home", f.Introduce(f.Context(), asha.visitor.Phone, people.Looks{Name: "bina"}, false), refusal.NameTaken)
	})
}

func TestAClaimGoesToTheRoomWhereSomethingIsAtStake(t *testing.T) {
	inBubble(t, func(f *fixture) {
		other, stranger := f.newRoom(), party.Visitor{Phone: "new"}
		asha, bina := f.startGame(other)
		bina.Close()
		f.check(f.room(home).Claim(f.Context(), stranger, bina.id()))
		expect(f, "before it is confirmed", fmt.Sprint(f.Me("new").Claim, f.Me("new").Name), "waiting")
		asha.do(command{Type: "answerClaim", Claim: f.view(other).Claims[0].ID, Accept: new(true)})
		expect(f, "after", fmt.Sprint(f.Me("new").Claim, f.Me("new").Name), "Bina")
	})
}

func TestARemovedPersonCannotBecomeSomeoneElseByWayOfAnotherRoom(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, mohan, dadi := f.enter(home, "Asha"), f.enter(home, "Mohan"), f.enter(home, "Dadi")
		dadi.Close()
		asha.do(command{Type: "remove", Player: mohan.id()})
		expect[error](f, "the claim", f.room(f.newRoom()).Claim(f.Context(), mohan.visitor, dadi.id()), refusal.Removed)
	})
}

func TestAPhoneThatLeftAndTakesAnotherNameIsSomeoneElse(t *testing.T) {
	inBubble(t, func(f *fixture) {
		bina := f.enter(home, "Bina")
		was := bina.id()
		bina.do(command{Type: "leave"})
		f.check(f.Introduce(f.Context(), bina.visitor.Phone, people.Looks{Name: "Nani"}, false))
		bina.do(command{Type: "join"})
		listed := f.room(home).People(false).People
		expect(f, "most recent first", fmt.Sprint(listed[0].Name, listed[1].Name, listed[1].ID == was), "NaniBinatrue")
	})
}

func TestADeletedPersonIsGoneFromTheWholeBoxAndStaysOut(t *testing.T) {
	inBubble(t, func(f *fixture) {
		other := f.newRoom()
		f.enter(other, "Bina").do(command{Type: "computer", Level: "gentle", Side: "bakri"})
		_, bina := f.startGame(home)
		f.check(f.Forget(f.Context(), bina.id()))
		expect(f, "her game", f.view(home).Game.Result.Reason, view.ByDeletion)
		f.reload()
		_, err := f.room(home).Enter(f.Context(), bina.visitor, "")
		f.check(err)
		expect(f, "people, and players in each room", [3]int{len(f.Everyone()), len(f.view(home).Players), len(f.view(other).Players)}, [3]int{1, 1, 0})
	})
}

func TestOnlyTheHomeRoomsHostMergesPeopleWhomOtherRoomsKnow(t *testing.T) {
	inBubble(t, func(f *fixture) {
		other := f.newRoom()
		asha, bina := f.startGame(home)
		bina.do(command{Type: "resign"})
		f.enter(home, "Bunty")
		bunty := f.enter(other, "Bunty")
		f.enter(other, "Bina")
		merge := command{Type: "merge", Player: bina.id(), Into: bunty.id()}
		_, err := bunty.try("", merge)
		expect[error](f, "another room's host", err, refusal.BadTarget)

		expect(f, "whom it could offer", [2]int{len(f.room(other).People(true).People), len(f.room(other).People(false).People)}, [2]int{2, 3})

		_, err = f.room(home).Records(f.Context())
		f.check(err)
		asha.do(merge)
		records, err := f.room(home).Records(f.Context())
		f.check(err)
		expect(f, "the standings", records.AllTime[1].Name, "Bunty")
		expect(f, "players in the other room", len(f.view(other).Players), 1)
	})
}

func TestStandingsFollowAMergeThatComesAfterADeletion(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		bina.do(command{Type: "resign"})
		chetan, dev := f.enter(home, "Chetan"), f.enter(home, "Dev")
		asha.do(command{Type: "merge", Player: dev.id(), Into: chetan.id()})
		lines := func() int {
			records, err := f.room(home).Records(f.Context())
			f.check(err)
			return len(records.AllTime)
		}
		expect(f, "lines", lines(), 2)
		f.check(f.Forget(f.Context(), chetan.id()))
		asha.do(command{Type: "merge", Player: bina.id(), Into: asha.id()})
		expect(f, "lines, once the two are one", lines(), 1)
	})
}

func TestABoxWithNoClockTellsTheNextDayFromAPhone(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.view(home)
		f.date = func() time.Time { return time.Time{} }
		friday := time.Date(2026, 1, 2, 21, 0, 0, 0, time.UTC)
		f.HearDate(friday)
		f.startGame(home)
		f.reload()
		f.HearDate(friday.Add(24 * time.Hour))
		f.HearDate(time.Unix(0, 0))
		esha := f.enter(home, "Esha")
		expect(f, "phase and host", fmt.Sprint(f.view(home).Phase, f.view(home).Host == esha.id()), "waitingtrue")
	})
}

func TestAKeptGameGoesWithItsRoomOrItsOpponent(t *testing.T) {
	for name, remove := range map[string]func(f *fixture, room string, asha, bina *phone){
		"room":     func(f *fixture, room string, _, _ *phone) { f.check(f.DeleteRoom(f.Context(), room)) },
		"opponent": func(f *fixture, _ string, _, bina *phone) { f.check(f.Forget(f.Context(), bina.id())) },
		"merge": func(f *fixture, _ string, asha, bina *phone) {
			f.enter(home, "Asha").do(command{Type: "merge", Player: bina.id(), Into: asha.id()})
		},
	} {
		inBubble(t, func(f *fixture) {
			f.enter(home, "Asha")
			f.enter(home, "Bina")
			room := f.newRoom()
			asha, bina := f.startGame(room)
			bina.do(command{Type: "move", Move: "c1"})
			asha.do(command{Type: "endEvening"})
			kept := func() int {
				saved, err := f.card.People()
				f.check(err)
				everyone, err := people.Decode(saved)
				f.check(err)
				return len(everyone.Person(asha.id()).Kept)
			}
			expect(f, "kept", kept(), 1)
			remove(f, room, asha, bina)
			expect(f, "kept, after the "+name, kept(), 0)
		})
	}
}
