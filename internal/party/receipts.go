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
	// lastingMark ends the receipts that outlast the evening.
	lastingMark = "!"
)

// receipts are a member's, as words of the form type=receipt. No amount of other play pushes
// one out, since only its receipt stops a late "stand" from losing a game that it was not meant for.
type receipts string

func (r receipts) with(rule Rule, receipt string) receipts {
	if rule.Needs == needsLastingReceipt {
		receipt += lastingMark
	}
	words := append(strings.Fields(string(r)), rule.Name+"="+receipt)
	ofType := func(word string) bool { return strings.HasPrefix(word, rule.Name+"=") }
	if len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !ofType(word) })) > maxReceiptsOfType {
		oldest := slices.IndexFunc(words, ofType)
		words = slices.Delete(words, oldest, oldest+1)
	}
	return receipts(strings.Join(words, " "))
}

// lasting are those that are worth keeping for someone of a past evening.
func (r receipts) lasting() receipts {
	passing := func(word string) bool { return !strings.HasSuffix(word, lastingMark) }
	return receipts(strings.Join(slices.DeleteFunc(strings.Fields(string(r)), passing), " "))
}

// hasReceipt looks at every member's, since the phone may have become someone else meanwhile.
func (s *State) hasReceipt(c Command, rule Rule) bool {
	if c.Receipt == "" || rule.namesGame() {
		return slices.Contains(s.play.Receipts, c.Receipt)
	}
	word := c.Type + "=" + c.Receipt
	return s.find(func(m *member) bool { return strings.Contains(string(m.Receipts), word) }) != nil
}

func (s *step) keepReceipt(o order, rule Rule) {
	if o.Receipt == "" {
		return
	}
	if m := s.memberOn(o.By.Phone); m != nil && !rule.namesGame() {
		m.Receipts = m.Receipts.with(rule, o.Receipt)
		return
	}
	if rule.namesGame() {
		kept := s.play.Receipts[max(0, len(s.play.Receipts)-maxReceipts+1):]
		s.play.Receipts = append(slices.Clip(kept), o.Receipt)
	}
}
