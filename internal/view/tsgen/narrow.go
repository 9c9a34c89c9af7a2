package main

import (
	"strconv"
	"strings"

	"github.com/mandlibox/mandlibox/engine"
	"github.com/mandlibox/mandlibox/internal/view"
)

// preamble has the unions that package view holds as plain strings.
func preamble() string {
	return "export type Side = " + union(engine.Bagh.String(), engine.Bakri.String()) + ";\n" +
		"export type Winner = Side | " + union(view.Draw) + ";\n" +
		"export const levels = [" + strings.Join(quoted(view.Levels()), ", ") + "] as const;\n" +
		"export type Level = (typeof levels)[number];\n" +
		"export const reactionKinds = [" + strings.Join(quoted(view.ReactionKinds()), ", ") + "] as const;\n" +
		"export type ReactionKind = (typeof reactionKinds)[number];\n"
}

// narrowed is the union that a string field takes, or is empty.
func narrowed(owner, field string) string {
	switch owner + "." + field {
	case "Diagram.turn", "Diagram.winner", "Game.drawOffer", "Game.pauseRequest", "Room.picked":
		return "Side"
	case "Forgone.standing":
		return `"won" | "drawn"`
	case "Result.winner":
		return "Winner"
	case "Reaction.kind", "Command.kind":
		return "ReactionKind"
	}
	return map[string]string{"side": "Side", "level": "Level"}[field]
}

func union[S ~string](values ...S) string { return strings.Join(quoted(values), " | ") }

func quoted[S ~string](values []S) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Quote(string(value))
	}
	return texts
}
