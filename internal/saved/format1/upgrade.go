package format1

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/mandlibox/mandlibox/internal/saved"
)

// Upgrade turns format 1 into format 2, the same way each time. So as not to hold years of games,
// it takes them twice: [Upgrade.See] for each, then [Upgrade.Convert], then [Upgrade.Game] for each.
type Upgrade struct {
	rooms map[string]*room
	moved map[gameIn]move
}

type gameIn struct {
	code   string
	number int
}

type move struct {
	to      gameIn
	evening int
}

// NewUpgrade begins an upgrade.
func NewUpgrade() *Upgrade { return &Upgrade{map[string]*room{}, map[gameIn]move{}} }

func (u *Upgrade) room(code string) *room {
	if u.rooms[code] == nil {
		u.rooms[code] = &room{code: code, lastOf: map[string]lastGame{}}
	}
	return u.rooms[code]
}

// See takes note of a finished game.
func (u *Upgrade) See(code string, number int, game []byte) {
	var seen record
	_ = json.Unmarshal(game, &seen) // one that cannot be read counts as between people, and so stays where it is
	u.room(code).see(number, seen)
}

// Convert gives format 2's rooms and people.
func (u *Upgrade) Convert(stored []saved.Room) (changes []saved.Change, err error) {
	for _, s := range stored {
		if err := u.room(s.Code).read(s); err != nil {
			return nil, err
		}
	}
	rooms := u.byPrecedence()
	everyone := gather(rooms)
	var standIns, lasting []*room
	for _, r := range rooms {
		for _, m := range r.members {
			if m.Scored { // even if damage has taken their games
				everyone.played(m.ID, moment{})
			}
		}
		for id, last := range r.lastOf {
			everyone.played(id, last.moment)
		}
		if players, now := r.table.Game.Players, r.at(r.table.ActiveAt, r.table.Finished+1); r.playing() {
			everyone.played(players.Bagh, now)
			everyone.played(players.Bakri, now)
		}
		if r.standsIn() {
			standIns = append(standIns, r)
		} else {
			lasting = append(lasting, r)
		}
	}
	slices.Reverse(standIns) // the oldest first
	for _, r := range standIns {
		u.dissolve(r, &lasting, everyone)
	}

	people := map[string][]byte{}
	for _, p := range everyone.finish() {
		if people[p.ID], err = json.Marshal(p.person2); err != nil {
			return nil, err
		}
	}
	for _, r := range lasting {
		change := saved.Change{Code: r.code}
		if change.Roster, err = json.Marshal(r.roster2(everyone)); err == nil && r.hasTable {
			change.Table, err = json.Marshal(r.table2(everyone))
		}
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return append(changes, saved.Change{People: people}), nil
}

// byPrecedence has the home room, then those that people made, then those that the box made; each by latest use.
func (u *Upgrade) byPrecedence() []*room {
	rank := func(r *room) int {
		switch {
		case r.code == homeCode:
			return 0
		case r.table.MadeFor == "":
			return 1
		}
		return 2
	}
	return slices.SortedFunc(maps.Values(u.rooms), func(a, b *room) int {
		return cmp.Or(rank(a)-rank(b), b.table.ActiveAt.Compare(a.table.ActiveAt), cmp.Compare(a.code, b.code))
	})
}

// dissolve gives a room's unfinished game to its player, and its finished ones to the room that
// the player came from: the home room, if that has been deleted.
func (u *Upgrade) dissolve(r *room, lasting *[]*room, everyone *everyone) {
	if player := everyone.byID[r.table.Holder]; r.playing() && player != nil {
		g := r.table.Game
		kept := newGame2(game{ID: g.ID, Players: g.Players, Level: g.Level, Moves: g.Moves}, everyone)
		player.Kept = append(player.Kept, kept2{kept, r.table.ActiveAt})
	}
	if len(r.practice) == 0 {
		return
	}
	origin := u.room(homeCode)
	if i := slices.IndexFunc(*lasting, func(other *room) bool { return other.has(r.table.MadeFor) }); i >= 0 {
		origin = (*lasting)[i]
	} else if !slices.Contains(*lasting, origin) {
		*lasting = append(*lasting, origin)
	}
	slices.SortFunc(r.practice, func(a, b moment) int { return a.number - b.number })
	for _, played := range r.practice {
		origin.table.Finished++
		u.moved[gameIn{r.code, played.number}] = move{gameIn{origin.code, origin.table.Finished}, max(origin.table.Evening, 1)}
	}
}

// Game says where a finished game belongs in format 2, and what it is there.
func (u *Upgrade) Game(code string, number int, game []byte) (string, int, []byte) {
	moved, moves := u.moved[gameIn{code, number}]
	if !moves {
		return code, number, game
	}
	var r record
	_ = json.Unmarshal(game, &r) // See has read it, and what was read can be written
	r.Result.Number, r.Evening = moved.to.number, moved.evening
	game, _ = json.Marshal(r)
	return moved.to.code, moved.to.number, game
}
