package scene

import (
	"slices"
	"strconv"
	"time"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// Commentary speaks only of what everyone can see, and only ever praises. It
// never asks the computer, and never looks at the moves that could come next.

const (
	// A remark stays for its own move and the reply.
	remarkPlies = 2
	// wordings is how many ways there are to say each thing.
	wordings = 3
	// oldRivals have met this often, and a streak this long is worth a word.
	oldRivals, longStreak = 3, 3
	// A winner has come back if they had lost this many goats, or had this many tigers shut in.
	comebackGoats, comebackTigers = 3, 3
)

// story is what has been seen of the game in the picture.
type story struct {
	game        string
	ply         int
	mostTrapped int
	remark      *Phrase
	remarkPly   int
	movedAt     time.Time
}

// WantsRecords reports whether a game has ended, or the room changed, since SeeRecords.
func (d *Director) WantsRecords() bool { return d.wantsRecords }

// SeeRecords takes in the room's tables, for first wins and rivalries. With nil those go untold.
func (d *Director) SeeRecords(records *view.Records) { d.records, d.wantsRecords = records, false }

// follow brings the story up to the game in the picture.
func (t *take) follow(game *view.Game) {
	if t.story.game != game.ID {
		t.story = story{game: game.ID, ply: game.Ply, mostTrapped: len(game.Trapped)}
	}
	if game.Ply > t.story.ply && game.Last != nil {
		t.story.movedAt = t.now
		if remark := t.onMove(game); remark != nil {
			t.story.remark, t.story.remarkPly = remark, game.Ply
		}
	}
	t.story.ply, t.story.mostTrapped = game.Ply, max(t.story.mostTrapped, len(game.Trapped))
}

// remark is the commentary on a game in progress.
func (t *take) remark(game *view.Game) *Phrase {
	switch {
	case game.Ply < remarkPlies && t.occasion(game) == nil:
		return t.onStart(game)
	case game.Ply < t.story.remarkPly+remarkPlies:
		return t.story.remark
	}
	return nil
}

// wording goes round as count grows, from a start that differs from game to game.
func wording(game *view.Game, count int) string {
	for _, letter := range game.ID {
		count += int(letter)
	}
	return nth(count)
}

// nth goes round the wordings from the first, so that none is heard twice running.
func nth(count int) string { return strconv.Itoa(1 + count%wordings) }

func (t *take) onMove(game *view.Game) *Phrase {
	bagh, bakri := t.player(game, engine.Bagh), t.player(game, engine.Bakri)
	switch position, trapped := game.Position, len(game.Trapped); {
	case game.Last.Kind() == engine.KindJump && position.Captured() == engine.CapturesToWin-1:
		return sayOf("tv.remark.fourGoats", bagh)
	case game.Last.Kind() == engine.KindJump:
		return sayOf("tv.remark.capture."+wording(game, position.Captured()), bagh)
	case trapped > t.story.mostTrapped && trapped == engine.Tigers-1:
		return sayOf("tv.remark.threeTigers", bakri)
	case trapped > t.story.mostTrapped:
		return sayOf("tv.remark.trap."+wording(game, trapped), bakri)
	case game.Last.Kind() == engine.KindPlace && position.InHand() == 0:
		return say("tv.remark.lastGoat." + wording(game, 0))
	}
	return nil
}

func (t *take) onStart(game *view.Game) *Phrase {
	if holder := t.room.Holder; t.room.Streak >= longStreak && (holder == game.Bagh || holder == game.Bakri) {
		return sayWith("tv.remark.unbeaten."+nth(t.room.Streak-longStreak), with{"name": t.who(holder).Name, "count": number(t.room.Streak)})
	}
	if t.records == nil {
		return nil
	}
	for _, rivals := range t.records.HeadToHead {
		pair := []string{rivals.Players[0].ID, rivals.Players[1].ID}
		if games := rivals.Wins[0] + rivals.Wins[1] + rivals.Draws; games >= oldRivals && slices.Contains(pair, game.Bagh) && slices.Contains(pair, game.Bakri) {
			// The count of games, and not the score, which might be 7 to 0.
			return sayCount("tv.remark.rivals."+nth(games-oldRivals), games+1)
		}
	}
	return nil
}

// onResult is the commentary on a game that someone has won for points.
func (t *take) onResult(game *view.Game) *Phrase {
	side, won := winnerOf(game)
	if !won || earned(game, side) == 0 {
		return nil
	}
	inTurn := nth(max(0, game.Result.Number-1))
	switch winner := t.player(game, side); {
	case t.winsOf(winner.ID) == 1 && winner.Little:
		return sayOf("tv.remark.littleWin."+inTurn, winner)
	case t.winsOf(winner.ID) == 1:
		return sayOf("tv.remark.firstWin."+inTurn, winner)
	case game.HeadStart != nil: // What was given is nothing to come back from.
	case game.Result.Reason == view.ByTrapping && game.Position.Captured() >= comebackGoats,
		game.Result.Reason == view.ByCaptures && t.story.mostTrapped >= comebackTigers:
		return sayOf("tv.remark.comeback."+inTurn, winner)
	case winner.Crowned && t.room.Streak >= longStreak:
		return sayWith("tv.remark.streak."+nth(t.room.Streak-longStreak), with{"name": winner.Name, "count": number(t.room.Streak)})
	}
	return nil
}

func (t *take) winsOf(id string) int {
	if t.records != nil {
		for _, standing := range t.records.AllTime {
			if standing.ID == id {
				return standing.Wins.Bagh + standing.Wins.Bakri
			}
		}
	}
	return 0
}
