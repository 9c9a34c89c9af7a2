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

// hasReceipt looks at every member's, since the phone may have become someone else meanwhile.
func (s *State) hasReceipt(c Command, rule Rule) bool {
	switch {
	case c.Receipt == "":
		return false
	case rule.namesGame():
		return slices.Contains(s.play.Receipts, c.Receipt)
	}
	word := c.Type + "=" + c.Receipt
	return s.find(func(m *member) bool { return strings.Contains(string(m.Receipts), word) }) != nil
}

func (s *step) keepReceipt(o order, rule Rule) {
	switch m := s.memberOn(o.By.Phone); {
	case o.Receipt == "":
	case rule.namesGame():
		kept := s.play.Receipts[max(0, len(s.play.Receipts)-maxReceipts+1):]
		s.play.Receipts = append(slices.Clip(kept), o.Receipt)
	case m != nil:
		m.keepReceipt(rule, o.Receipt)
	}
}

// keepReceipt lets no amount of other play push one out, since only its receipt
// stops a late "stand" from losing a game that it was not meant for.
func (m *member) keepReceipt(rule Rule, receipt string) {
	if rule.Needs == needsLastingReceipt {
		receipt += lastingMark
	}
	m.Receipts = m.Receipts.with(rule.Name + "=" + receipt)
	ofType := m.Receipts.only(func(word string) bool { return strings.HasPrefix(word, rule.Name+"=") }).all()
	if len(ofType) > maxReceiptsOfType {
		m.Receipts = m.Receipts.without(ofType[0])
	}
}

// becomePast keeps only the receipts that outlast an evening.
func (m *member) becomePast() {
	m.Past = true
	m.Receipts = m.Receipts.only(func(word string) bool { return strings.HasSuffix(word, lastingMark) })
}
