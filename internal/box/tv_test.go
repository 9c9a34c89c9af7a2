package box_test

import "testing"

func TestOnlyShowOnTheTVWakesIt(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.startGame(home)
		asha.do(command{Type: "tvVolume", Volume: new(1)})
		asha.do(command{Type: "tvLanguage", Language: "hi"})
		asha.do(command{Type: "lesson", On: new(true)})
		asha.do(command{Type: "tv", On: new(false)})
		_, byGuest := bina.try("", command{Type: "tv", On: new(true)})
		_, byOtherRoom := f.enter(f.newRoom(), "Chetan").try("", command{Type: "tv", On: new(true)})
		expect(f, "both refused", byGuest != nil && byOtherRoom != nil, true)
		expect(f, "before any tap", f.TVWakes(), 0)

		for _, id := range []string{"first", "first", "second"} {
			_, err := asha.try(id, command{Type: "tv", On: new(true)})
			f.check(err)
		}
		expect(f, "after two taps, one of them sent twice", f.TVWakes(), 2)
		f.reload()
		f.enter(home, "Asha")
		expect(f, "after a restore", f.TVWakes(), 2)
	})
}

func TestAResultThatStaysDoesNotKeepThePuzzleFromTheTV(t *testing.T) {
	inBubble(t, func(f *fixture) {
		_, bina := f.startGame(home)
		expect(f, "during the game", f.view(home).Puzzle, nil)
		bina.do(command{Type: "resign"})
		expect(f, "beside its result", f.view(home).Game != nil && f.view(home).Puzzle != nil, true)
	})
}
