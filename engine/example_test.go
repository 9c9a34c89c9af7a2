package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/mandlibox/mandlibox/engine"
)

func Example() {
	var game engine.Game
	for _, text := range []string{"b1", "a1xc1", "c1"} {
		move, err := engine.ParseMove(text)
		if err == nil {
			game, err = game.Play(move)
		}
		if refusal, ok := errors.AsType[engine.Refusal](err); ok {
			fmt.Printf("%s: %v (%s)\n", text, refusal, string(refusal))
		}
	}
	fmt.Println(game.Position())
	// Output:
	// c1: that point is taken (occupied)
	// T...T/...../...../...../..T.T g 19 1
}

func Example_json() {
	var puzzle struct {
		Position engine.Position
		Side     engine.Side
		Answer   engine.Move
		Marked   []engine.Point
	}
	text := `{"Position":"T...T/...../...../...../TG..T t 19 0","Side":"bagh","Answer":"a1xc1","Marked":["b1"]}`
	if err := json.Unmarshal([]byte(text), &puzzle); err != nil {
		log.Fatal(err)
	}
	puzzle.Position, puzzle.Side = puzzle.Position.After(puzzle.Answer), puzzle.Side.Other()
	written, err := json.Marshal(puzzle)
	fmt.Println(string(written), err)
	// Output:
	// {"Position":"T...T/...../...../...../..T.T g 19 1","Side":"bakri","Answer":"a1xc1","Marked":["b1"]} <nil>
}
