package puzzle_test

import (
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/puzzle"
)

const day = 24 * time.Hour

func friday() time.Time { return time.Date(2026, 1, 2, 18, 0, 0, 0, time.Local) }

// clock is what the box takes the date to be, so long after a start.
type clock func(time.Duration) time.Time

func from(start time.Time) clock { return start.Add }

func unknown(time.Duration) time.Time { return time.Time{} }

// switchOn runs a box, with a phone that comes after a minute, and pulls its plug.
func switchOn(saved puzzle.Calendar, length time.Duration, date clock) puzzle.Calendar {
	almanac := puzzle.OpenAlmanac(saved, 0)
	for now := time.Duration(0); now <= length; now += time.Minute {
		almanac = almanac.At(now, date(now), now == time.Minute)
	}
	return almanac.Calendar
}

func TestNoPuzzleOfTheDayComesTwiceInAYear(t *testing.T) {
	seen := map[int]bool{}
	for day := range 366 {
		seen[puzzle.OfDay(day).Number] = true
	}
	expect(t, "different puzzles", len(seen), 366)
}

func TestWithADateTheDayTurnsAtMidnightAndTimeSwitchedOffIsOneDay(t *testing.T) {
	evening := switchOn(puzzle.Calendar{}, 3*time.Hour, from(friday()))
	expect(t, "after a power cut", switchOn(evening, time.Hour, from(friday().Add(4*time.Hour))).Day, 0)
	expect(t, "past midnight", switchOn(evening, 3*time.Hour, from(friday().Add(4*time.Hour))).Day, 1)
	expect(t, "a month later", switchOn(evening, time.Hour, from(friday().Add(30*day))).Day, 1)
	expect(t, "what an evening changes, and so saves", evening, puzzle.Calendar{Date: friday().Unix()})
	expect(t, "left on for ten days", switchOn(puzzle.Calendar{}, 10*day, from(friday())).Day, 10)
}

func TestABoxWithNoClockWaitsForAPhoneToSayWhetherItWasAPowerCut(t *testing.T) {
	told := func(start time.Time) clock {
		return func(now time.Duration) time.Time {
			if now < time.Minute {
				return time.Time{}
			}
			return start.Add(now)
		}
	}
	evening := switchOn(puzzle.Calendar{}, 3*time.Hour, told(friday()))
	expect(t, "after a power cut", switchOn(evening, time.Hour, told(friday().Add(4*time.Hour))).Day, 0)
	expect(t, "the next evening", switchOn(evening, time.Hour, told(friday().Add(day))).Day, 1)
}

func TestWithNoUsableDateADayIsAnEveningsPlay(t *testing.T) {
	for name, date := range map[string]clock{"no date": unknown, "a repeated date": from(friday()), "1970": from(time.Unix(60, 0))} {
		var calendar puzzle.Calendar
		for range 3 {
			calendar = switchOn(calendar, 15*time.Minute, date)
		}
		expect(t, name+", after three short starts", calendar.Day, 0)
		for range 5 {
			calendar = switchOn(calendar, 3*time.Hour, date)
		}
		expect(t, name+", on the fifth evening", calendar.Day, 4)
		for range 30 {
			calendar = switchOn(calendar, 2*time.Minute, date)
		}
		expect(t, name+", after thirty starts of two minutes", calendar.Day, 7)
	}
	expect(t, "left on for three days", switchOn(puzzle.Calendar{}, 3*day, unknown).Day, 3)
}

func TestAPhoneWithTheWrongYearCostsOneDayAndSticksNothing(t *testing.T) {
	byTurns := func(now time.Duration) time.Time {
		return friday().Add(now).AddDate(5*int(now/time.Minute%2), 0, 0)
	}
	calendar := switchOn(puzzle.Calendar{}, 3*time.Hour, byTurns)
	expect(t, "that evening", calendar.Day, 1)
	for evening := 1; evening <= 4; evening++ {
		calendar = switchOn(calendar, 3*time.Hour, from(friday().Add(time.Duration(evening)*day)))
		expect(t, "a later evening", calendar.Day, evening)
	}
	racing := func(now time.Duration) time.Time { return friday().AddDate(0, 0, int(now/time.Minute)) }
	expect(t, "with a new date every minute", switchOn(puzzle.Calendar{}, 50*time.Minute, racing).Day, 1)
}
