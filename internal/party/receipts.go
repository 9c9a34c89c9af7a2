package party

import (
	"slices"
	"strings"
)

const (
	// maxReceipts covers the commands that a whole room can have in flight when the power goes.
	maxReceipts = 64
	// maxReceiptsOfType are kept for a member, for each type of command that need not name a game.
	maxReceiptsOfType = 8
)

// receipts are a member's, as words of the form type=receipt. No amount of other play pushes
// one out, since only its receipt stops a late "stand" from losing a game that it was not meant for.
type receipts string

func (r receipts) with(commandType, receipt string) receipts {
	words := append(strings.Fields(string(r)), commandType+"="+receipt)
	ofType := func(word string) bool { return strings.HasPrefix(word, commandType+"=") }
	if len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !ofType(word) })) > maxReceiptsOfType {
		oldest := slices.IndexFunc(words, ofType)
		words = slices.Delete(words, oldest, oldest+1)
	}
	return receipts(strings.Join(words, " "))
}

func (s *State) hasReceipt(c Command) bool {
	m := s.memberOn(c.By.Phone)
	return c.Receipt != "" && (slices.Contains(s.play.Receipts, c.Receipt) ||
		m != nil && slices.Contains(strings.Fields(string(m.Receipts)), c.Type+"="+c.Receipt))
}

func (s *step) keepReceipt(o order, rule Rule) {
	if o.Receipt == "" {
		return
	}
	if m := s.memberOn(o.By.Phone); m != nil && rule.from < atGame {
		m.Receipts = m.Receipts.with(rule.Name, o.Receipt)
		return
	}
	if rule.from >= atGame {
		kept := s.play.Receipts[max(0, len(s.play.Receipts)-maxReceipts+1):]
		s.play.Receipts = append(slices.Clip(kept), o.Receipt)
	}
}
