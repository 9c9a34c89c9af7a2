package show

import (
	"time"

	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func (s *rig) see(room *view.Room, after time.Duration) {
	s.Room = room
	s.update()
	s.wait(after)
}

func crowded(room *view.Room) *view.Room {
	sample.Crowd(room)
	return room
}

func teamsEnded() *view.Room {
	room := sample.InTeams(sample.At(trappedTigers))
	room.Phase, room.Game.Result = view.Ended, &view.Result{Winner: "bakri", Reason: view.ByTrapping, Points: view.BySide[int]{Bagh: 4, Bakri: 20}}
	room.Teams.Stage, room.Teams.Clock = view.StageOver, sample.Clock(2*time.Minute, 2*time.Minute)
	room.Clock = sample.Clock(8*time.Second, 8*time.Second)
	return room
}

func cupBreak(room *view.Room) *view.Room {
	sample.InCup(room, view.StageBreak)
	room.Cup.Called, room.Cup.Table[5].Out = []string{"p4"}, true
	return room
}

// formatStates are those of teams, the cup, a fair game and the evening's end.
func formatStates() map[string]func(*rig) {
	const page = 10 * time.Second
	return map[string]func(*rig){
		"teams":      func(s *rig) { s.see(sample.InTeams(sample.Playing("")), 0) },
		"crowdteams": func(s *rig) { s.see(sample.InTeams(crowded(sample.Playing(""))), 0) },
		"teamgame": func(s *rig) {
			s.see(sample.InTeams(sample.Playing("c1 a1-b2")), 0)
			room := sample.InTeams(sample.Playing("c1 a1-b2 a3"))
			room.Teams.Voted, room.Teams.LastVote = 1, []view.VoteCount{{Move: sample.Move("a3"), Votes: 2}, {Move: sample.Move("e3"), Votes: 1}}
			s.see(room, time.Second)
		},
		"teamresult": func(s *rig) { s.see(teamsEnded(), 0) },
		"teamreturn": func(s *rig) { s.see(teamsEnded(), page) },
		"cupstart":   func(s *rig) { s.see(sample.InCup(sample.Party(), view.StageGathering), 0) },
		"crowdcup":   func(s *rig) { s.see(sample.InCup(crowded(sample.Party()), view.StageGathering), 0) },
		"cupround": func(s *rig) {
			room := sample.Playing(sample.Opening)
			boards := sample.SideGames(room, 3)
			s.Room = sample.InCup(room, view.StagePlaying)
			room.Cup.Round, room.Cup.Clock = 2, sample.Clock(245*time.Second, 5*time.Minute)
			s.update(boards...)
		},
		"cuptable":   func(s *rig) { s.see(cupBreak(sample.Party()), 0) },
		"crowdtable": func(s *rig) { s.see(cupBreak(crowded(sample.Party())), 0) },
		"cuppick": func(s *rig) {
			s.play(func(r *view.Room) { r.Phase, r.Game = view.Picking, nil; sample.InCup(r, view.StageFinal) })
		},
		"cupfinal": func(s *rig) { s.see(sample.InCup(sample.Playing(sample.Opening), view.StageFinal), 0) },
		"cupchampion": func(s *rig) {
			room := sample.InCup(sample.Party(), view.StageOver)
			room.Cup.Champion = "p0"
			s.see(room, 2*time.Second)
		},
		"headstart": func(s *rig) {
			room := sample.At("T...T/...../...../...../T...T g 18 2")
			room.Players[0].Little, room.LastGame = true, true
			room.Game.HeadStart = &view.HeadStart{Side: "bagh", Steps: 2, Position: room.Game.Position}
			s.see(room, 0)
			s.hear(view.Sahi{Game: "g1", Players: []string{"p2", "p3", "p5"}})
			s.wait(time.Second)
		},
		"podium": func(s *rig) { s.see(sample.Finished(sample.Party()), 2*time.Second) },
		"crowdpodium": func(s *rig) {
			room := crowded(sample.Party())
			for i := range room.Players {
				room.Players[i].EveningPoints = 60 - 20*min(2, (i+4)/6)
			}
			s.see(sample.Finished(room), 6*time.Second)
		},
		"bestgame":    func(s *rig) { s.see(sample.Finished(sample.Party()), page) },
		"awards":      func(s *rig) { s.see(sample.Finished(sample.Party()), 2*page) },
		"crowdawards": func(s *rig) { s.see(sample.Finished(crowded(sample.Party())), 3*page) },
		"guessers":    func(s *rig) { s.see(sample.Finished(sample.Party()), 4*page) },
		"champions": func(s *rig) {
			room := sample.Finished(sample.Party())
			room.Players = nil
			s.see(room, 0)
			s.wait(45 * time.Second)
		},
	}
}
