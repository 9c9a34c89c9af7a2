package scene

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

// CheerMs is how long a reaction shows, for the painters that fade it out.
const CheerMs = 4000

// CheerSahi is the kind of cheer that a right guess earns.
const CheerSahi = "sahi"

// The most that any screen has room for.
const mostCheers, mostSpeakers = 4, 3

type cheer struct {
	Cheer
	at time.Time
}

func (d *Director) cheer(now time.Time, reaction view.Reaction) {
	d.cheered++
	d.cheers = append(d.cheers[max(0, len(d.cheers)-mostCheers+1):], cheer{Cheer{d.cheered, reaction}, now})
}

// cheerGuesses names those who guessed the large board's move. The last name counts any for whom there is no room.
func (d *Director) cheerGuesses(now time.Time, sahi view.Sahi) {
	const mostNamed = 2
	if d.last == nil || d.last.Game == nil || d.last.Game.Board.Game != sahi.Game {
		return
	}
	for i, id := range sahi.Players[:min(mostNamed, len(sahi.Players))] {
		player, _ := d.room.Player(id)
		if others := len(sahi.Players) - mostNamed; i == mostNamed-1 && others > 0 {
			player.Name += " +" + strconv.Itoa(others)
		}
		d.cheer(now, view.Reaction{Name: player.Name, Kind: CheerSahi})
	}
}

// passing lists what comes and goes beside the picture.
func (t *take) passing() {
	for _, cheer := range t.cheers {
		if t.within(cheer.at, CheerMs*time.Millisecond) {
			t.Cheers = append(t.Cheers, cheer.Cheer)
		}
	}
	for _, id := range t.speaking {
		if who := t.who(id); who.Speaking && len(t.Speakers) < mostSpeakers {
			t.Speakers = append(t.Speakers, who)
		}
	}
	t.News, t.Tags = t.news(), t.tags()
}

// news is the one thing that the room most needs telling. The picture may have left words there.
func (t *take) news() *Phrase {
	room := t.room
	if len(room.Claims) > 0 {
		return sayWith("tv.claim", with{"name": named(room.Claims[0].Name)})
	}
	if result := cmp.Or(t.cupCountdown(), t.News, t.sideResult()); result != nil {
		return result
	}
	for _, notice := range slices.Backward(room.Notices) {
		// A pass and a timeout are told over the board, and a finale is no time to speak of the next evening.
		told := notice.Code == view.NoticePassed || notice.Code == view.NoticeTimedOut
		if !told && (notice.Code != view.NoticeNewEvening || room.Finale == nil) {
			name := named(notice.Name)
			if view.IsTeam(notice.Player) {
				name = t.who(notice.Player).Name
			}
			return sayWith("tv.notice."+string(notice.Code), with{"name": name, "detail": named(notice.Detail)})
		}
	}
	for _, ask := range room.Asks {
		if ask.To == "" {
			return sayOf("tv.asks", t.who(ask.From))
		}
	}
	switch sideIsLarge := t.Game != nil && (room.Game == nil || room.Game.ID != t.Game.Board.Game); {
	case t.Poster != nil:
	case room.Teams != nil:
		return t.teamsNews(room.Teams)
	case t.inFormat():
		return t.cupNews(room.Cup)
	case room.LastGame:
		return say("tv.lastGameWhy")
	case t.Browsing:
	case sideIsLarge && room.Phase == view.Playing:
		return say("tv.mainPaused")
	case sideIsLarge && room.Holder != "":
		return sayOf("tv.holds", t.who(room.Holder))
	case sideIsLarge:
		return say("tv.mainFree")
	case room.Phase == view.Ended && len(room.Queue) == 0:
		return say("tv.playAgain")
	}
	return nil
}

// sideResult tells of the latest side game between people to end, as its small board may be on another page.
func (t *take) sideResult() *Phrase {
	var latest sideBoard
	for _, side := range t.sides {
		if side.Board != nil && side.Game.Result != nil && !side.Game.Result.Void && side.Game.Level == "" &&
			(t.Game == nil || t.Game.Board.Game != side.Game.ID) && side.at.After(latest.at) {
			latest = side
		}
	}
	if latest.Board == nil {
		return nil
	}
	first, won := winnerOf(latest.Game)
	names := with{"name": t.player(latest.Game, first).Name, "other": t.player(latest.Game, first.Other()).Name}
	if won {
		return sayWith("tv.beat", names)
	}
	return sayWith("tv.drew", names)
}

func (t *take) tags() []Phrase {
	room := t.room
	var tags []Phrase
	if stage := t.cupStage(); stage != nil {
		tags = append(tags, *stage)
	}
	if room.LastGame {
		tags = append(tags, *say("tv.lastGame"))
	}
	if !room.Home {
		tags = append(tags, *sayWith("tv.room", with{"code": {Text: room.Code}}))
	}
	if room.Mode == view.Door {
		tags = append(tags, *say("tv.door"))
	}
	if seconds := room.MoveSeconds; seconds == 0 {
		tags = append(tags, *say("tv.noClock"))
	} else if seconds != view.DefaultMoveSeconds {
		tags = append(tags, *sayWith("tv.relaxed", with{"seconds": number(seconds)}))
	}
	return tags
}
