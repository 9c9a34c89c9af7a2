package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func (v *tv) headline(s *scene.Scene) string { return v.read(&s.Title) + " / " + v.read(s.Detail) }

func TestTeamsMeetVoteAndAreOfferedAReturn(t *testing.T) {
	room := sample.InTeams(sample.Playing(""))
	room.Teams.Names.Bagh = "Bade"
	v := newTV(t, room)
	s := v.after(0)
	expect(t, "before a vote", v.headline(s), "Two teams, one game / Team Moon begins: tap a move on your phone")
	expect(t, "the named team", v.read(&s.Poster.Groups[0].Team.Name), "Bade")
	expect(t, "the line, which waits", len(s.Line), 0)

	room.Teams.Voted = 1
	s = v.see(room)
	expect(t, "with a vote", v.read(s.Game.Seats.Bakri.Note), "Voted: 1 of 3")
	expect(t, "what it was for", len(s.Game.Arrows), 0)
	expect(t, "faces in the seat", len(s.Game.Seats.Bagh.Members), 3)

	room = sample.InTeams(sample.Playing("b1 a1xc1"))
	room.Teams.LastVote = []view.VoteCount{{Move: sample.Move("a1xc1"), Votes: 2}, {Move: sample.Move("a1-a2"), Votes: 1}}
	room.Notices = []view.Notice{{Code: view.NoticeDrawDeclined, Player: view.TeamTwo}}
	s = v.see(room)
	expect(t, "the last vote", fmt.Sprint(len(s.Game.Arrows), s.Game.Arrows[0].Played, s.Game.Arrows[1].Played), "2 true false")
	expect(t, "a notice", v.read(s.News), "Team Moon wants to keep playing")
	s = v.after(5 * time.Second)
	expect(t, "arrows later", len(s.Game.Arrows), 0)
	expect(t, "the note later", v.read(s.Game.Seats.Bagh.Note), "2 of 3 chose that move")

	room.Teams.Holds.Bakri, room.Notices = sample.Clock(42*time.Second, time.Minute), nil
	expect(t, "a team that is away", v.read(v.see(room).Game.Seats.Bakri.Note), "Away. Seat kept 42 s")

	room = ended(room, baghWins())
	room.Teams.Stage = view.StageOver
	s = v.see(room)
	expect(t, "the result", v.headline(s), "Team Sun wins! / Team Moon gave up")
	expect(t, "beside it", s.News.Code, "tv.teams.return")
	expect(t, "and then", v.after(10*time.Second).Detail.Code, "tv.teams.return")
	room.Teams = nil
	expect(t, "once the teams are gone", v.read(&v.see(room).Title), "Team Sun wins!")
}

func TestACupShowsItsGamesAndThenItsTable(t *testing.T) {
	room := sample.Party()
	boards := sample.SideGames(room, 1)
	sample.InCup(room, view.StageGathering).Cup.Clock = sample.Clock(time.Minute, time.Minute)
	v := newTV(t, room, boards...)
	expect(t, "while it waits for a game", picture(v.after(0))+" "+v.after(0).News.Code, "g-b0 tv.cup.soon")
	room.Boards = nil
	expect(t, "entrants", len(v.see(room).Poster.Groups[0].People), 8)

	room = sample.InCup(sample.Playing(""), view.StagePlaying)
	s := v.see(room)
	expect(t, "the round", v.read(s.Detail), "The cup: round 1 of 2")
	expect(t, "the bye", v.read(s.News), "Kabir rests this round, for 8 points")
	expect(t, "the cup's points, not the evening's", s.Standings.Rows[0].Points, 20)
	room.Cup.Clock = sample.Clock(time.Minute, 5*time.Minute)
	v.see(room)
	expect(t, "the countdown", v.read(v.after(20*time.Second).News), "Unfinished games end as draws in 40")

	room = sample.InCup(ended(room, baghWins()), view.StageBreak)
	room.Cup.Called, room.Cup.Round = []string{"p3", "p4"}, 2
	expect(t, "the last result", picture(v.see(room)), "g1")
	s = v.after(3 * time.Second)
	expect(t, "the break", v.headline(s), "Cup points / Next: the top two play the final")
	expect(t, "called", v.read(s.Poster.Call), "Meera, प्रिया: unlock your phone to play!")

	for i := range room.Players {
		room.Players[i].Present = false
	}
	expect(t, "with nobody here", picture(v.see(room)), "lobby")

	room.Cup.Stage, room.Cup.Champion = view.StageOver, "p1"
	v.after(time.Minute)
	s = v.see(room)
	expect(t, "the champion", v.read(&s.Title)+" "+string(s.Cue.Sound), "दादी wins the cup! podium")
	room.Cup.Clock = nil
	expect(t, "after the celebration", picture(v.see(room)), "lobby")
}

func TestACupStillNamesSomeoneWhoHasGoneHome(t *testing.T) {
	room := sample.InCup(sample.Party(), view.StageBreak)
	room.Cup.Table[0].Out, room.Cup.Table[0].Left = true, &room.Players[0].Person
	room.Players = room.Players[1:]
	v := newTV(t, room)
	expect(t, "in the table", v.read(&v.after(0).Poster.Table[0].Who.Name), "Asha")
	room.Cup.Stage, room.Cup.Champion = view.StageOver, "p0"
	expect(t, "as champion", v.read(&v.see(room).Title), "Asha wins the cup!")
}

func TestACupOfFortyShowsEveryoneInOneBreak(t *testing.T) {
	room := sample.Party()
	sample.Crowd(room)
	v, seen := newTV(t, sample.InCup(room, view.StageBreak)), map[int]bool{}
	for range 9 {
		for _, row := range v.after(time.Second).Poster.Table {
			seen[row.Place] = true
		}
	}
	expect(t, "places", len(seen), 40)
}

func TestTheFinaleTellsOfEveryoneAndThenGivesWay(t *testing.T) {
	room := sample.Party()
	sample.Crowd(room)
	room.Players[1].EveningPoints = room.Players[0].EveningPoints
	v := newTV(t, sample.Party())
	v.after(17 * time.Second)
	s := v.see(sample.Finished(room))
	var steps []string
	for _, step := range s.Poster.Podium {
		steps = append(steps, fmt.Sprint(step.Place, ": ", len(step.People), " with ", v.read(&step.Points)))
	}
	expect(t, "the podium", strings.Join(steps, ", "), "2: 1 with 190 points, 1: 2 with 200 points, 3: 1 with 185 points")

	var titles []string
	awarded := map[string]bool{}
	for range s.Poster.Page.Of {
		s = v.after(10 * time.Second)
		titles = append(titles, s.Title.Code)
		for _, award := range s.Poster.Awards {
			awarded[award.Who.ID] = !strings.Contains(v.read(&award.Title)+v.read(&award.Why), "{")
			expect(t, award.Title.Code+" is worded", awarded[award.Who.ID], true)
		}
	}
	expect(t, "pages", fmt.Sprint(slices.Compact(titles)), "[tv.finale.game tv.finale.awards tv.finale.guessers tv.finale.title]")
	expect(t, "awards", len(awarded), 40)
	expect(t, "fanfares", s.Cue.Number, 1)
	expect(t, "much later", picture(v.after(15*time.Minute)), "lobby")
}

func TestAFairGameAndRightGuessesAreShown(t *testing.T) {
	room := sample.At("TGGGT/G...G/G...G/G...G/TGGGT g 8 0")
	room.Players[1].Little = true
	room.Game.HeadStart = &view.HeadStart{Side: "bakri", Steps: 2, Position: room.Game.Position}
	v := newTV(t, room)
	v.Hear(v.now, view.Sahi{Game: "another", Players: []string{"p4"}})
	v.Hear(v.now, view.Sahi{Game: "g1", Players: []string{"p2", "p3", "p5"}})
	s := v.after(0)
	expect(t, "the head start", v.read(s.Detail), "Head start for दादी: 12 goats already placed")
	expect(t, "the badge", v.read(s.Game.Seats.Bakri.Badge), "Chhota khiladi")
	expect(t, "guessers", fmt.Sprint(len(s.Cheers), s.Cheers[0].Name, s.Cheers[1].Name), "2KabirMeera +1")
}
