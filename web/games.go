package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/gametext"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

func records(c echo.Context, r *box.Room) (view.Records, error) {
	return r.Records(c.Request().Context())
}

func evening(c echo.Context, r *box.Room) (view.Evening, error) {
	return r.Evening(c.Request().Context(), routeNumber(c))
}

func pastGames(c echo.Context, r *box.Room) (view.PastGames, error) {
	before, err := strconv.Atoi(cmp.Or(c.QueryParam("before"), "0"))
	if err != nil || before < 0 {
		return view.PastGames{}, fmt.Errorf(`%w: "before" is a game's number`, refusal.BadRequest)
	}
	return r.PastGames(c.Request().Context(), before)
}

// routeNumber is 0, which no game or evening has, if the route's is not a number.
func routeNumber(c echo.Context) int {
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil {
		return 0
	}
	return number
}

func replay(c echo.Context, r *box.Room) error {
	past, game, err := r.PastGame(c.Request().Context(), routeNumber(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, view.ReplayOf(past, game))
}

func gameAsText(c echo.Context, r *box.Room) error {
	past, game, err := r.PastGame(c.Request().Context(), routeNumber(c))
	if err != nil {
		return err
	}
	return download(c, r, past, "txt", gametext.Write(game, tagsOf(past)))
}

func gameAsPGN(c echo.Context, r *box.Room) error {
	past, game, err := r.PastGame(c.Request().Context(), routeNumber(c))
	if err != nil {
		return err
	}
	text, err := gametext.WritePGN(game, tagsOf(past))
	if errors.Is(err, gametext.ErrHasPass) {
		return refusal.HasPass
	}
	if err != nil {
		return err
	}
	return download(c, r, past, "pgn", text)
}

func download(c echo.Context, r *box.Room, past view.PastGame, extension, text string) error {
	name := fmt.Sprintf("bagh-bakri-%s-%d.%s", r.Code(), past.Result.Number, extension)
	return attachment(c, name, echo.MIMETextPlainCharsetUTF8, []byte(text))
}

func tagsOf(past view.PastGame) gametext.Tags {
	name := func(p view.Person) string {
		if p.ID == view.ComputerID {
			return "Computer (" + past.Level + ")"
		}
		if view.IsTeam(p.ID) {
			return cmp.Or(p.Name, "A team")
		}
		return p.Name
	}
	tags := gametext.Tags{Bagh: name(past.Bagh), Bakri: name(past.Bakri), Winner: past.Result.Winner, Reason: string(past.Result.Reason)}
	if !past.Ended.IsZero() {
		tags.Date = past.Ended.Local().Format(time.DateOnly)
	}
	return tags
}
