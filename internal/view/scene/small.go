package scene

import "github.com/mandlibox/mandlibox/internal/view"

// mostSmall is as many small boards as can be followed from a sofa.
const mostSmall = 8

// smallBoards lists the side boards that are not the picture, and the main one if the remote has turned away from it.
func (t *take) smallBoards() {
	var sides []sideBoard
	if main := t.room.Game; t.Browsing && main != nil && main.Result == nil {
		sides = append(sides, sideBoard{id: "main", Board: &view.Board{Game: main}})
	}
	for _, side := range t.sides {
		if side.Board != nil && (t.Game == nil || t.Game.Board.Game != side.Game.ID) {
			sides = append(sides, side)
		}
	}
	t.SmallPage = t.page(len(sides), mostSmall)
	for _, side := range onPage(sides, t.SmallPage) {
		t.Small = append(t.Small, t.small(side.id, side.Game))
	}
}

func (t *take) small(id string, game *view.Game) Small {
	small := Small{ID: id, Board: boardOf(game)}
	for _, side := range view.Sides() {
		*small.Seats.Of(side) = SmallSeat{t.player(game, side), lit(game, side), earned(game, side)}
	}
	if game.Result != nil {
		title, _ := t.resultWords(game)
		small.Label = &title
	} else if game.Pause != nil {
		small.Label = say("tv.paused")
	}
	return small
}
