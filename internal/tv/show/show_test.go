package show

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mandlibox/mandlibox/internal/tv/paint"
	"github.com/mandlibox/mandlibox/internal/tv/repaint"
	sample "github.com/mandlibox/mandlibox/internal/tv/screentest"
	"github.com/mandlibox/mandlibox/internal/view"
)

func hd() image.Point { return image.Pt(1920, 1080) }

// expect fails unless each text is on the screen, or with a leading "!" is not.
func (s *rig) expect(when string, texts ...string) {
	s.t.Helper()
	var shown strings.Builder
	for _, item := range s.frame(hd()).Items {
		if text, ok := item.Drawing.(label); ok {
			shown.WriteString("|" + strings.ReplaceAll(text.block.Text, "\u2069", ""))
		}
	}
	for _, text := range texts {
		if part, absent := strings.CutPrefix(text, "!"); strings.Contains(shown.String()+"|", part) == absent {
			s.t.Errorf("%s: want %q in %s", when, text, &shown)
		}
	}
}

func count[T repaint.Drawing](frame repaint.Frame) (n int) {
	for _, item := range frame.Items {
		if _, ok := item.Drawing.(T); ok {
			n++
		}
	}
	return n
}

func TestStatesSayWhatMatters(t *testing.T) {
	s := newRig(t)
	say := func(key string, pairs ...any) string { return s.words.Say("tv."+key, pairs...) }
	s.update()
	for name, texts := range map[string][]string{
		"lobby":       {"|192.168.1.23|", "|mandli.local|", "Aangan", "|Chintu|", "|55|", say("streak", "count", 3)},
		"nonetwork":   {say("noNetwork"), "!" + say("scan")},
		"hotspot":     {"Mandli-7K2P", "kite-mango-4821", "no internet", "travel router"},
		"recovered":   {say("recovered.backup")},
		"call":        {"प्रिया, your turn!", "|21|"},
		"pick":        {say("picking", "name", "दादी"), "|7|"},
		"picked":      {"दादी plays Bagh", "Waiting for Asha"},
		"game":        {"दादी’s turn", "|17|", "|11|", "|Next in line|Kabir|Meera|", say("react.wah"), "!" + say("noClock")},
		"held":        {say("held", "seconds", 42), say("timeouts", "count", 2), say("byBox"), say("notSaved")},
		"computer":    {say("level.ustaad"), say("thinking"), say("noClock")},
		"deserted":    {say("paused"), "Waiting for Asha and दादी", "|mandli.local|"},
		"win":         {say("wins", "name", "दादी"), say("reason.trapped"), "|+20 points|", "|+4 points|"},
		"draw":        {say("drawn"), say("reason.no_capture"), "|+8 points|"},
		"review":      {say("turn.title"), "Move 9,", "|Played|e2|", "|Better|b2|", say("turn.certain"), "|192.168.1.23|"},
		"gamereview":  {say("turn.title"), "Move 9,", ": e2|", ": b2|", say("turn.certain"), "दादी’s turn"},
		"arriving":    {"|Who is here|", "|Chintu|", "!|0|"},
		"sevenside":   {"दादी’s turn", "|Points|", "|Rakesh|", "|Anjali|", "|Tenzing wins!|", "|+15|", "|Paused|", "Tenzing beat Zoya"},
		"sidelarge":   {"Rakesh’s turn", "|Anjali|", say("holds", "name", "Asha")},
		"sidepick":    {say("picking", "name", "दादी"), say("turn.title"), "|Lakshmi|"},
		"teams":       {"Two teams, one game", "|Team Sun|", "Team Moon begins", "|Chintu|"},
		"teamgame":    {"Team Sun’s turn", "|Voted: 1 of 3|", "|2 of 3 chose that move|", "Votes: 2|", "Votes: 1|", "!Someone"},
		"teamreturn":  {"Team Moon wins!", say("teams.return"), "|1:50|"},
		"cupround":    {"round 2 of 2", "|Unfinished games end as draws in 4:05|"},
		"cuptable":    {"|Cup points|", "|rested, +8|", "प्रिया: unlock", say("cup.ties")},
		"cupfinal":    {"Asha leads, and keeps the cup on a draw"},
		"cupchampion": {"Asha wins the cup!"},
		"headstart":   {"|Chhota khiladi|", "Head start for Asha: 2 already caught", "|Sahi!|", "|Last game|"},
		"podium":      {"|55 points|", "|192.168.1.23|"},
		"awards":      {"|Champion|Most points tonight: 55|"},
		"champions":   {"|Past champions|", "|Evening 3|"},
		"crowd":       {"|🐯🐯|", "عائشہ", "|🇳🇵 Sita|"},
		"crowdgame":   {"K7PX", "Duur", say("relaxed", "seconds", 60), say("offersDraw")},
	} {
		states()[name](s.reset())
		s.expect(name, texts...)
	}
}

func TestEveryReasonAndReactionHasWords(t *testing.T) {
	s := newRig(t)
	for _, reason := range []view.Reason{
		view.ByCaptures, view.ByTrapping, view.ByRepetition, view.ByNoCapture, view.ByAgreement,
		view.ByResigning, view.ByTimeouts, view.ByAbsence, view.ByLeaving, view.ByRemoval, view.ByDeletion,
	} {
		s.reset().end(trappedTigers, view.Result{Winner: "bagh", Reason: reason})
		s.expect(string(reason), "!reason.", "!{")
	}
	for _, kind := range view.ReactionKinds() {
		s.react("Raju", kind)
		s.expect(kind, "Raju", "!react.")
	}
}

func TestAWinIsCelebrated(t *testing.T) {
	s := newRig(t)
	states()["win"](s)
	if frame := s.frame(hd()); count[ground](frame) != 1 || count[petal](frame) == 0 {
		t.Error("the win is not celebrated on the board")
	}
}

func TestTheOwnersCodeIsPainted(t *testing.T) {
	s := newRig(t)
	states()["lockedout"](s)
	s.expect("after a lock-out", "1234 5678 9012", "!/owner")
	states()["arriving"](s.reset())
	s.expect("on a new box", "192.168.1.23/owner", "1234 5678 9012")
	s.play(func(*view.Room) {})
	s.expect("over a new box's game", "!1234")
}

func TestASmallBoardsMoveRepaintsOnlyThatBoard(t *testing.T) {
	s, painter := newRig(t), repaint.Painter{}
	s.beside(sample.Playing(sample.Opening), 7)
	var boards []image.Rectangle
	for _, item := range s.frame(hd()).Items {
		if item.Drawing == (ground{s.art}) {
			boards = append(boards, boxOf(item, boardUnits, boardUnits))
		}
	}
	if err := painter.Paint(s.frame(hd()), &touched{}); err != nil || len(boards) != 8 {
		t.Fatalf("%d boards: %v", len(boards), err)
	}
	for i, pairing := range s.Room.Boards {
		s.director.SeeBoard(s.now, sample.SideBoard(pairing, 6))
		s.direct()
		var painted touched
		if err := painter.Paint(s.frame(hd()), &painted); err != nil {
			t.Fatal(err)
		}
		names := image.Pt(4, 4+boards[i].Dy()/5)
		if own := (image.Rectangle{boards[i].Min.Sub(names), boards[i].Max.Add(names)}); painted.Empty() || !painted.In(own) {
			t.Errorf("a move on the board at %v repainted %v", own, painted)
		}
	}
}

// touched is a surface that notes where it is painted.
type touched struct{ image.Rectangle }

func (t *touched) Put(canvas *paint.Canvas) error {
	t.Rectangle = t.Union(canvas.Rect)
	return nil
}

func TestAdviceLastsOneMoveAndSpeakersAreMarked(t *testing.T) {
	s := newRig(t)
	s.play(func(r *view.Room) { r.Mode = view.Door })
	s.advise("Kabir", "a1")
	s.advise("Kabir", "e5")
	s.advise("Meera", "e5")
	s.advise("Chintu", "c3")
	s.hear(view.Speaking{Players: []string{"p0"}})
	s.expect("with advice", "Kabir +1")
	if frame := s.frame(hd()); count[arrow](frame) != 2 || count[loudspeaker](frame) != 3 {
		t.Errorf("%d arrows and %d loudspeakers", count[arrow](frame), count[loudspeaker](frame))
	}
	s.Room = sample.Playing(sample.Opening + " e5")
	s.update()
	s.hear(view.Speaking{})
	s.wait(stepTime)
	if frame := s.frame(hd()); count[arrow](frame)+count[loudspeaker](frame) != 0 {
		t.Error("an arrow or a loudspeaker has stayed")
	}
}

func TestTheTurnChangesHandsWhenThePieceLands(t *testing.T) {
	s := newRig(t)
	s.play(func(*view.Room) {})
	s.Room = sample.Playing(sample.Opening + " a1")
	s.update()
	s.expect("with the goat in the air", "दादी’s turn", "!"+s.words.Say("tv.toMove"))
	s.wait(stepTime)
	s.expect("once it is down", "Asha’s turn", s.words.Say("tv.toMove"))
}

func TestAnIdleScreenDimsDriftsAndWakes(t *testing.T) {
	s := newRig(t)
	s.update()
	awake := s.frame(hd())
	s.wait(5 * time.Minute)
	resting := s.frame(hd())
	s.wait(time.Minute)
	later := s.frame(hd())
	if awake.Dim != 0 || resting.Dim == 0 || resting.Items[0].At == later.Items[0].At {
		t.Errorf("dim %d then %d, at %v then %v", awake.Dim, resting.Dim, resting.Items[0].At, later.Items[0].At)
	}
	s.Room = sample.Party()
	s.Room.Version++
	s.update()
	if s.frame(hd()).Dim != 0 {
		t.Error("someone joined and the screen stayed dim")
	}
}

// The screen sleeps as long as Frame allows and paints only differences. Both
// must be invisible: it has to look as if it painted everything all the time.
func TestSleepingAndPartialRepaintsChangeNothing(t *testing.T) {
	size := image.Pt(480, 270)
	s, painter, picture := newRig(t), repaint.Painter{}, repaint.NewPicture(size)
	watch := func(what string, leastFrames int) {
		frames := 0
		for end := s.now.Add(5 * time.Second); s.now.Before(end); frames++ {
			frame, still := s.Frame(s.now, size)
			still = min(still, s.sceneUntil.Sub(s.now))
			if err := painter.Paint(frame, picture); err != nil {
				t.Fatal(err)
			}
			if frames%40 == 7 && !bytes.Equal(picture.Pix, render(t, frame).Pix) {
				t.Fatalf("%s: frame %d differs from a full repaint", what, frames)
			}
			s.wait(still - 1)
			if still > FrameInterval && !slices.Equal(frame.Items, s.frame(size).Items) {
				t.Fatalf("%s: frame %d changed within the %v that it promised", what, frames, still)
			}
			s.wait(1)
		}
		if frames < leastFrames || frames > 2*leastFrames {
			t.Errorf("%s took %d frames, want about %d", what, frames, leastFrames)
		}
	}
	s.Room = sample.Playing(strings.TrimSuffix(sample.Opening, " d2xb2"))
	s.update()
	watch("a running clock", 5)
	for _, move := range []struct {
		then   string
		frames int
	}{{"", 20}, {" a1", 10}, {" a1 b4-c4", 10}} {
		s.Room = sample.Playing(sample.Opening + move.then)
		s.update()
		watch("the move "+s.Room.Game.Last.String(), move.frames)
	}
	s.react("Kabir", "wah")
	watch("a reaction", 18)
	s.end(trappedTigers, view.Result{Winner: "bakri", Reason: view.ByTrapping})
	watch("a win", 60)
}
