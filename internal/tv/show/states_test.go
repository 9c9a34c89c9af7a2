package show

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/tv/typeset"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/scene"
)

var pictures = flag.String("pictures", "", "write pictures of the states that -run picks into this directory")

// rig is a show with its director and a clock, and the views to change before each update.
type rig struct {
	*Show
	director   scene.Director
	sceneUntil time.Time
	t          *testing.T
	now        time.Time
	Site       view.Site
	Room       *view.Room
}

func newRig(t *testing.T, fontDirs ...string) *rig {
	t.Helper()
	show, err := New(fontDirs)
	if err != nil {
		t.Fatal(err)
	}
	return (&rig{Show: show, t: t}).reset()
}

// reset forgets all but the fonts, which are slow to load.
func (s *rig) reset() *rig {
	*s.Show = Show{art: s.art, fonts: s.fonts}
	s.director = scene.Director{}
	s.now, s.Site, s.Room = time.Unix(0, 0), sample.Site(), sample.Empty()
	return s
}

func (s *rig) update(boards ...*view.Board) {
	s.director.See(s.now, s.Site, s.Room)
	for _, board := range boards {
		s.director.SeeBoard(s.now, board)
	}
	s.direct()
}

func (s *rig) hear(event view.Event) {
	s.director.Hear(s.now, event)
	s.direct()
}

func (s *rig) direct() {
	s.t.Helper()
	next, stays := s.director.Scene(s.now)
	s.sceneUntil = s.now.Add(stays)
	if err := s.Update(s.now, s.Site, s.Room, next); err != nil {
		s.t.Fatal(err)
	}
}

func (s *rig) wait(d time.Duration) {
	if s.now = s.now.Add(d); !s.now.Before(s.sceneUntil) {
		s.direct()
	}
}

func (s *rig) frame(size image.Point) repaint.Frame {
	frame, _ := s.Frame(s.now, size)
	return frame
}

// beside adds side games to the room.
func (s *rig) beside(room *view.Room, games int) []*view.Board {
	s.Room = room
	boards := sample.SideGames(room, games)
	s.update(boards...)
	return boards
}

func render(t *testing.T, frame repaint.Frame) *image.RGBA {
	t.Helper()
	picture := repaint.NewPicture(frame.Size)
	if err := new(repaint.Painter).Paint(frame, picture); err != nil {
		t.Fatal(err)
	}
	return picture.RGBA
}

func (s *rig) play(change func(*view.Room)) {
	s.Room = sample.Playing(sample.Opening)
	change(s.Room)
	s.update()
}

func (s *rig) react(name, kind string) { s.hear(view.Reaction{Name: name, Kind: kind}) }

func (s *rig) advise(name, move string) {
	s.hear(view.Advice{Player: name, Name: name, Game: "g1", Ply: s.Room.Game.Ply, Move: sample.Move(move)})
}

func (s *rig) end(position string, result view.Result) {
	s.Room = sample.At(position)
	s.update()
	s.Room = sample.At(position)
	s.Room.Phase, s.Room.Game.Result = view.Ended, &result
	if result.Winner == "bakri" {
		s.Room.Holder, s.Room.Streak = "p1", 1
	}
	s.update()
	s.wait(2300 * time.Millisecond)
}

const trappedTigers = "TGGGT/GG.GG/G.G.G/GGGGG/TGGGT t 0 2"

func turningPoint() *view.ShownReview {
	return &view.ShownReview{Name: "दादी", Number: 4, TurningPoint: view.TurningPoint{
		Ply: 16, Position: sample.Playing("c1 a1-b2 a3 e5-d4 e3 a5-b4 c5 e1-d2 b1 b4-c4 d1 d4-d3 a2 c4-b4 c2 b2-b3").Game.Position,
		Side: "bakri", Played: sample.Move("e2"), Better: sample.Move("b2"), Certain: true,
	}}
}

// states brings a fresh rig into each state that people see.
func states() map[string]func(*rig) {
	all := formatStates()
	maps.Copy(all, ordinaryStates())
	maps.Copy(all, exhibitStates())
	return all
}

func ordinaryStates() map[string]func(*rig) {
	return map[string]func(*rig){
		"empty":     func(s *rig) { s.update() },
		"nonetwork": func(s *rig) { s.Site.URL = ""; s.update() },
		"lonely":    func(s *rig) { s.update(); s.wait(2 * time.Minute) },
		"resting":   func(s *rig) { s.Room = sample.Party(); s.update(); s.wait(5 * time.Minute) },
		"lobby":     func(s *rig) { s.Room = sample.Party(); s.update() },
		"ruined":    func(s *rig) { s.Room, s.Site.CardRuined = sample.Party(), true; s.update() },
		"nostick":   func(s *rig) { s.Room, s.Site.Stick = sample.Party(), "missing"; s.update() },
		"recovered": func(s *rig) { s.Room, s.Site.Recovered = sample.Party(), view.RecoveredFromBackup; s.update() },
		"hotspot": func(s *rig) {
			hotspot := sample.Hotspot()
			hotspot.Language, hotspot.Hotspot.Phones = s.Site.Language, 6
			s.Site, s.Room = hotspot, sample.Party()
			s.update()
		},
		"newbox": func(s *rig) {
			hotspot := sample.Hotspot()
			hotspot.Language, hotspot.Code = s.Site.Language, &view.OwnerCode{Digits: "482915730264", SetUp: true}
			s.Site, s.Room = hotspot, sample.Empty()
			s.update()
		},
		"call": func(s *rig) {
			s.Room = sample.Party()
			s.Room.Queue = []string{"p4", "p2"}
			s.Room.Call = &view.Call{Player: "p4", Clock: *sample.Clock(21*time.Second, 30*time.Second)}
			s.update()
		},
		"pick": func(s *rig) {
			s.play(func(r *view.Room) {
				r.Phase, r.Game, r.Clock = view.Picking, nil, sample.Clock(7*time.Second, 10*time.Second)
			})
		},
		"picked": func(s *rig) {
			s.play(func(r *view.Room) { r.Phase, r.Game, r.Clock, r.Picked = view.Picking, nil, nil, "bagh" })
		},
		"game": func(s *rig) {
			s.play(func(*view.Room) {})
			s.react("Kabir", "wah")
			s.react("Meera", "arre")
			s.advise("Chintu", "a1")
			s.wait(time.Second)
		},
		"leap": func(s *rig) {
			s.Room = sample.Playing(sample.Opening[:len(sample.Opening)-len(" d2xb2")])
			s.update()
			s.play(func(*view.Room) {})
			s.wait(leapTime * 6 / 10)
		},
		"held": func(s *rig) {
			s.play(func(r *view.Room) {
				r.Players[1].Present, r.Players[1].Hold = false, sample.Clock(42*time.Second, time.Minute)
				r.Game.Timeouts.Bagh, r.Game.LastByBox, r.Saved = 2, true, false
				r.Clock = sample.Clock(4*time.Second, 25*time.Second)
			})
		},
		"computer": func(s *rig) {
			s.Site.URL, s.Site.Hotspot = sample.Hotspot().URL, sample.Hotspot().Hotspot
			s.play(func(r *view.Room) {
				r.Game.Bakri, r.Game.Level, r.Clock, r.Queue, r.MoveSeconds = view.ComputerID, "ustaad", nil, nil, 0
				r.Players[0].Rank, r.Players[1].Rank = 7, 2
			})
		},
		"paused": func(s *rig) {
			s.play(func(r *view.Room) { r.Game.Pause = &view.Pause{Reason: view.PauseRestart} })
		},
		"deserted": func(s *rig) {
			s.play(func(r *view.Room) {
				r.Game.Pause = &view.Pause{Reason: view.PauseRestart}
				for i := range r.Players {
					r.Players[i].Present = false
				}
			})
		},
		"win": func(s *rig) {
			s.end(trappedTigers, view.Result{Winner: "bakri", Reason: view.ByTrapping, Points: view.BySide[int]{Bagh: 4, Bakri: 20}})
		},
		"draw": func(s *rig) {
			s.end("T.GGT/GG.GG/G.G.G/GGGGG/TGGGT t 0 3", view.Result{Winner: view.Draw, Reason: view.ByNoCapture, Points: view.BySide[int]{Bagh: 8, Bakri: 8}})
		},
		"review": func(s *rig) {
			s.Room = sample.Party()
			s.Room.Review = turningPoint()
			s.update()
		},
		"gamereview": func(s *rig) { s.play(func(r *view.Room) { r.Review = turningPoint() }) },
		"arriving": func(s *rig) {
			s.Room = sample.Party()
			s.Room.Holder, s.Room.Streak = "", 0
			for i := range s.Room.Players {
				s.Room.Players[i].Points, s.Room.Players[i].EveningPoints = 0, 0
			}
			s.Site.Code = &view.OwnerCode{Digits: "123456789012", SetUp: true}
			s.update()
		},
		"lockedout": func(s *rig) {
			s.Site.Code = &view.OwnerCode{Digits: "123456789012"}
			s.play(func(*view.Room) {})
		},
		"oneside":   func(s *rig) { s.beside(sample.Playing(sample.Opening), 1) },
		"threeside": func(s *rig) { s.beside(sample.Playing(sample.Opening), 3) },
		"sixside":   func(s *rig) { s.beside(sample.Playing(sample.Opening), 6) },
		"sevenside": func(s *rig) {
			boards := s.beside(sample.Playing(sample.Opening), 7)
			boards[2].Game.Result = &view.Result{Winner: "bagh", Reason: view.ByResigning, Points: view.BySide[int]{Bagh: 15, Bakri: 2}}
			boards[5].Game.Pause = &view.Pause{Reason: view.PauseAgreed}
			s.update(boards...)
		},
		"twentyside": func(s *rig) {
			s.Site.URL, s.Site.Hotspot = sample.Hotspot().URL, sample.Hotspot().Hotspot
			room := sample.Playing(sample.Opening)
			room.MoveSeconds, room.Game.DrawOffer = 60, "bagh"
			s.beside(room, 20)
		},
		"sidelarge": func(s *rig) { s.beside(sample.Party(), 7) },
		"sidepick": func(s *rig) {
			room := sample.Playing("")
			room.Phase, room.Game, room.Review = view.Picking, nil, turningPoint()
			s.beside(room, 6)
		},
		"sidereview": func(s *rig) {
			room := sample.Party()
			room.Review = turningPoint()
			s.beside(room, 4)
		},
		"crowd": func(s *rig) {
			s.Site.URL, s.Site.LocalURL = "http://192.168.100.200:8080", "http://mandli-2.local:8080"
			s.Room = sample.Party()
			sample.Crowd(s.Room)
			s.Room.Notices = []view.Notice{{Code: view.NoticeJoined, Name: s.Room.Players[1].Name}}
			s.update()
		},
		"crowdgame": func(s *rig) {
			s.Site.URL = "http://192.168.100.200:8080"
			s.play(func(r *view.Room) {
				sample.Crowd(r)
				r.Home, r.Code, r.Mode, r.MoveSeconds, r.Streak = false, "K7PX", view.Door, 60, 12
				r.Game.DrawOffer = "bagh"
			})
			s.hear(view.Speaking{Players: []string{"p0", "p2", "p6"}})
			for i, move := range []string{"a1", "e5", "e5", "a5", "c3", "e1"} {
				s.react(s.Room.Players[i].Name, view.ReactionKinds()[i])
				s.advise(s.Room.Players[i].Name, move)
			}
			s.wait(time.Second)
		},
	}
}

func sizes() []image.Point {
	return []image.Point{{800, 480}, {1024, 768}, {1280, 720}, {1920, 1080}, {3840, 2160}, {1080, 1920}}
}

// TestPictures makes pictures to look at, such as those of the manual:
//
//	go test ./internal/tv/show -run 'Pictures/^game$/en/1920' -pictures /tmp
func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("this only makes pictures; give it -pictures DIR")
	}
	s := newRig(t, typeset.SystemFontDirs()...)
	for name, enter := range states() {
		for _, language := range assets.Languages() {
			for _, size := range sizes() {
				t.Run(fmt.Sprintf("%s/%s/%dx%d", name, language, size.X, size.Y), func(t *testing.T) {
					s.reset().Site.Language = language
					enter(s)
					file, err := os.Create(filepath.Join(*pictures, fmt.Sprintf("%s-%s-%dx%d.png", name, language, size.X, size.Y)))
					if err != nil {
						t.Fatal(err)
					}
					defer file.Close()
					if err := png.Encode(file, render(t, s.frame(size))); err != nil {
						t.Fatal(err)
					}
				})
			}
		}
	}
}
