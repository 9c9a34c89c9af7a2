package box_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/puzzle"
	"github.com/mandlibox/mandlibox/internal/saved"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
	"github.com/mandlibox/mandlibox/store"
)

func (p *phone) solver(guest string) box.Solver {
	p.f.Helper()
	solver, err := p.f.room(p.code).Solver(p.visitor.Phone, guest)
	p.f.check(err)
	return solver
}

// solve makes only right moves.
func (f *fixture) solve(solver box.Solver, shown view.Puzzle) view.Puzzles {
	f.Helper()
	p, err := puzzle.Numbered(shown.Number)
	f.check(err)
	var moves []engine.Move
	for attempt := p.Begin(); len(moves) < p.Moves; {
		legal := attempt.Position.Moves()
		var judged puzzle.Judgement
		moves = append(moves, legal[slices.IndexFunc(legal, func(m engine.Move) bool {
			judged, _ = attempt.Try(m)
			return judged.Verdict == view.PuzzleRight || judged.Verdict == view.PuzzleSolved
		})])
		attempt = judged.Next
	}
	answer, err := solver.Try(f.Context(), p, moves)
	f.check(err)
	expect(f, "the verdict", answer.Verdict, view.PuzzleSolved)
	return answer.Puzzles
}

func (p *phone) solveDaily() view.Puzzles {
	p.f.Helper()
	return p.f.solve(p.solver(""), p.solver("").Puzzles().Daily.Puzzle)
}

func (f *fixture) solvers(code string) (names []string) {
	for _, solver := range f.view(code).Puzzle.Solvers {
		names = append(names, fmt.Sprint(solver.Name, solver.Streak))
	}
	return names
}

func TestThePuzzleOfTheDayIsOneForAllRoomsAndTurnsOnAnIdleBox(t *testing.T) {
	inBubble(t, func(f *fixture) {
		other := f.newRoom()
		asha, bina := f.enter(home, "Asha"), f.enter(other, "Bina")
		first := f.view(home).Puzzle.Puzzle
		bina.solveDaily()
		asha.solveDaily()
		bina.solveDaily()
		expect(f, "solvers", fmt.Sprint(f.solvers(home), f.solvers(other)), "[Bina1 Asha1] [Bina1 Asha1]")
		expect(f, "points", f.view(home).Players[0].Points, 0)

		asha.Close()
		bina.Close()
		time.Sleep(24*time.Hour + time.Minute)
		expect(f, "a new puzzle", f.view(home).Puzzle.Puzzle != first, true)
		expect(f, "the other room's", f.view(other).Puzzle.Puzzle, f.view(home).Puzzle.Puzzle)
		f.enter(home, "Asha").solveDaily()
		f.reload()
		expect(f, "solvers after a restart", fmt.Sprint(f.solvers(home)), "[Asha2]")

		f.check(f.Forget(f.Context(), asha.id()))
		expect(f, "solvers after a deletion", len(f.solvers(home)), 0)
		second := f.view(home).Puzzle.Puzzle
		f.check(f.DeleteRoom(f.Context(), home))
		f.reload()
		expect(f, "the puzzle after the home room is emptied", f.view(home).Puzzle.Puzzle, second)
	})
}

func TestAStreakOutlastsAWeekSwitchedOffOnABoxWithNoClock(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.view(home)
		f.date = func() time.Time { return time.Time{} }
		friday := time.Date(2026, 1, 2, 12, 0, 0, 0, time.Local)
		for week := range 3 {
			f.reload()
			f.HearDate(friday.AddDate(0, 0, 7*week))
			expect(f, "the streak", f.enter(home, "Asha").solveDaily().Streak, week+1)
			f.reload()
			expect(f, "solvers after a power cut", len(f.solvers(home)), 1)
		}
	})
}

func TestProgressIsAPersonsOwnThroughARestartAMergeAndANewPhone(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.enter(home, "Asha"), f.enter(home, "Bina")
		asha.do(command{Type: "addGuest", Name: "Chintu"})
		guest := f.view(home).Players[2].ID
		for range view.GradeSteps {
			f.solve(asha.solver(guest), asha.solver(guest).Puzzles().Next)
		}
		_, err := f.room(home).Solver(bina.visitor.Phone, guest)
		expect(f, "another's guest is refused", errors.Is(err, refusal.NotYourGuest), true)

		f.reload()
		asha = f.enter(home, "Asha")
		expect(f, "the guest's next grade", asha.solver(guest).Puzzles().Next.Grade, 2)
		expect(f, "the owner's", asha.solver("").Puzzles().Next.Grade, 1)
		asha.do(command{Type: "merge", Player: guest, Into: bina.id()})
		merged := bina.solver("").Puzzles()
		expect(f, "grade and solved", fmt.Sprint(merged.Grade, merged.Solved), "2 3")

		f.check(f.room(home).Claim(f.Context(), party.Visitor{Phone: "a new phone"}, bina.id()))
		bina.visitor.Phone = "a new phone"
		expect(f, "solved, on a new phone", bina.solver("").Puzzles().Solved, 3)
	})
}

// daysLater switches the box off, and on again once meanwhile has run.
func (f *fixture) daysLater(days int, meanwhile func() error) {
	f.Helper()
	f.check(f.Reload(func() error {
		date := f.date().AddDate(0, 0, days)
		f.date = func() time.Time { return date }
		return meanwhile()
	}))
}

// The pen drive's copies, and the hotspot's looks for a router, go by this.
func TestAPuzzleIsAUseOfTheBox(t *testing.T) {
	inBubble(t, func(f *fixture) {
		bina := f.enter(home, "Bina")
		time.Sleep(time.Hour)
		bina.solveDaily()
		expect(f, "idle for", f.Idle().String(), "0s")
	})
}

func TestStarsAndProgressGoWithTheirPersonAndComeBackFromABackup(t *testing.T) {
	inBubble(t, func(f *fixture) {
		f.check(f.Reload(func() error {
			return f.card.Save(saved.Change{People: map[string][]byte{
				"bina": []byte(`{"id":"bina","name":"Bina","face":1,"phones":[{"id":"phone of Bina"}],"stars":{"bakri":["shy"]}}`),
			}})
		}))
		f.enter(home, "Bina").solveDaily()
		f.daysLater(1, func() error { return nil })
		f.enter(home, "Bina").solveDaily()
		standing := func(name string) string {
			p := f.enter(home, name)
			puzzles := p.solver("").Puzzles()
			return fmt.Sprintf("rank %d, solved %d, streak %d, %v", f.Me(p.visitor.Phone).Rank, puzzles.Solved, puzzles.Streak, f.solvers(home))
		}
		file, err := f.card.Backup(time.Now())
		f.check(err)
		backup, err := store.ReadBackup(bytes.NewReader(file))
		f.check(err)

		f.check(f.Forget(f.Context(), "bina"))
		f.reload()
		expect(f, "her phone and name after a deletion", standing("Bina"), "rank 0, solved 0, streak 0, []")

		f.daysLater(7, func() error { _, err := f.card.Restore(backup); return err })
		expect(f, "restored a week later", standing("Bina"), "rank 3, solved 2, streak 2, []")

		asha := f.enter(home, "Asha")
		f.check(f.room(home).MakeHost(f.Context(), asha.id()))
		asha.do(command{Type: "merge", Player: "bina", Into: asha.id()})
		asha.solveDaily()
		expect(f, "merged, and one day on", standing("Asha"), "rank 3, solved 3, streak 3, [Asha3]")
	})
}

func TestSomeoneRemovedCannotPutTheirNameOnTheTV(t *testing.T) {
	inBubble(t, func(f *fixture) {
		asha, bina := f.enter(home, "Asha"), f.enter(home, "Bina")
		bina.solveDaily()
		asha.do(command{Type: "remove", Player: bina.id()})
		expect(f, "solvers", len(f.solvers(home)), 0)
		_, err := f.room(home).Solver(bina.visitor.Phone, "")
		expect(f, "refused", errors.Is(err, refusal.NotMember), true)
	})
}

func TestOnlyTheFirstMissCostsAWrite(t *testing.T) {
	inBubble(t, func(f *fixture) {
		solver := f.enter(home, "Asha").solver("")
		p, err := puzzle.Numbered(solver.Puzzles().Next.Number)
		f.check(err)
		before := f.card.saves.Load()
		for _, move := range p.Position.Moves() {
			if move != p.Key {
				_, err := solver.Try(f.Context(), p, []engine.Move{move})
				f.check(err)
			}
		}
		expect(f, "saves", f.card.saves.Load()-before, 1)
		expect(f, "steps for solving it after that", f.solve(solver, p.Puzzle).Steps, 0)
	})
}
