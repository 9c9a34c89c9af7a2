package party

// sender is who may send a command.
type sender int

const (
	// anyPhone need only have a cookie.
	anyPhone sender = iota
	// anyMember acts for the phone's own person, and presentMember also needs their stream open.
	anyMember
	presentMember
	theHost
	// memberOrGuest acts for the phone's person, or for the guest that "as" names.
	memberOrGuest
	// atGame is memberOrGuest with a game in progress named, and aPlayer one who plays in it.
	atGame
	aPlayer
)

// Rate is the allowance that a command is charged to.
type Rate int

// The allowances.
const (
	RateCommands Rate = iota
	// RateMoves is free to the phone unless refused, since the opponent has to answer each one.
	RateMoves
	RateReactions
	RateNames
	RateThinking
)

// Needs is what a command needs besides its room, which reads no disk and does no thinking.
type Needs int

// What can be needed.
const (
	NeedsNothing Needs = iota
	// NeedsPast is Command.Past, and NeedsReview that with Turn and NoScreen.
	NeedsPast
	NeedsReview
	// needsLastingReceipt can end a game, so a repeat must be known even after the evening is over.
	needsLastingReceipt
)

// Rule is all that there is to say about one type of command.
type Rule struct {
	Name string
	// Fields are those of view.Command that it takes, with spaces between. One that ends in ? may be left out.
	Fields string
	from   sender
	Rate   Rate
	Needs  Needs
	do     func(*step, order) error
}

// namesGame reports a command that can only touch the game that it names.
func (r Rule) namesGame() bool { return r.from == atGame || r.from == aPlayer }

// mayActAsGuest reports a command that takes "as".
func (r Rule) mayActAsGuest() bool { return r.from == memberOrGuest || r.namesGame() }

// Commands is the table of every command.
func Commands() []Rule {
	const plain, none, lasting = RateCommands, NeedsNothing, needsLastingReceipt
	return []Rule{
		{"join", "", anyPhone, plain, none, func(s *step, o order) error { return s.join(o.By) }},
		{"claim", "", anyPhone, RateNames, none, (*step).claimByName},
		{"cancelClaim", "", anyPhone, plain, none, func(s *step, o order) error { s.cancelClaim(o.By.Phone); return nil }},
		{"answerClaim", "claim accept", presentMember, plain, none, (*step).answerClaim},
		{"answerPhone", "number accept", anyMember, plain, none, (*step).answerPhone},
		{"rename", "name? face?", memberOrGuest, RateNames, none, (*step).rename},
		{"dismissNews", "number", memberOrGuest, plain, none, (*step).dismissNews},
		{"leave", "game?", memberOrGuest, plain, lasting, (*step).leave},
		{"addGuest", "name face? accept?", anyMember, RateNames, none, (*step).addGuest},
		{"borrowGuest", "player", anyMember, plain, none, (*step).borrowGuest},

		{"queue", "", memberOrGuest, plain, none, (*step).queue},
		{"unqueue", "", memberOrGuest, plain, none, func(s *step, o order) error { s.unqueue(o.actor); return nil }},
		{"pick", "side", memberOrGuest, plain, none, (*step).pick},
		{"stand", "game?", memberOrGuest, plain, lasting, (*step).stand},
		{"playNow", "", memberOrGuest, plain, none, (*step).playNow},
		{"invite", "player", memberOrGuest, RateNames, none, func(s *step, o order) error { return s.invite(o.actor, o.Player, "") }},
		{"answerInvite", "player accept", memberOrGuest, plain, none, (*step).answerInvite},
		{"cancelAsk", "", memberOrGuest, plain, none, func(s *step, o order) error { s.withdrawAsk(o.actor); return nil }},
		{"computer", "level side steps? game?", memberOrGuest, plain, lasting, (*step).playComputer},
		{"retry", "number ply level game?", memberOrGuest, plain, NeedsPast, (*step).retry},
		{"headStart", "steps game?", memberOrGuest, plain, none, (*step).headStart},
		{"little", "on player?", memberOrGuest, plain, none, (*step).setLittle},
		{"sitOut", "on", memberOrGuest, plain, none, (*step).sitOut},
		{"pickUp", "game", memberOrGuest, plain, none, (*step).pickUp},
		{"dropGame", "game", memberOrGuest, plain, none, (*step).dropGame},

		{"move", "game ply move", aPlayer, RateMoves, none, (*step).moveOrVote},
		{"vote", "game ply move", aPlayer, plain, none, (*step).moveOrVote},
		{"resign", "game", aPlayer, plain, none, (*step).decideOrPropose},
		{"offerDraw", "game", aPlayer, plain, none, (*step).decideOrPropose},
		{"acceptDraw", "game", aPlayer, plain, none, (*step).decideOrPropose},
		{"declineDraw", "game", aPlayer, plain, none, (*step).decideOrPropose},
		{"withdrawProposal", "game", aPlayer, plain, none, (*step).withdrawProposal},
		{"pause", "game", atGame, plain, none, (*step).askPause},
		{"declinePause", "game", aPlayer, plain, none, func(_ *step, o order) error { return o.match.DeclinePause() }},
		{"resume", "game", aPlayer, plain, none, func(_ *step, o order) error { return o.match.Resume() }},
		{"setAside", "game", atGame, plain, none, (*step).setAside},
		{"takeBack", "game", aPlayer, plain, none, func(s *step, o order) error { return o.match.TakeBack(o.side, s.newID()) }},

		{"react", "kind", memberOrGuest, RateReactions, none, (*step).react},
		{"advise", "game ply move", atGame, RateReactions, none, (*step).advise},
		{"showReview", "number", anyMember, RateThinking, NeedsReview, (*step).showReview},
		{"mode", "mode", memberOrGuest, plain, none, (*step).setMode},
		{"micSetup", "", anyMember, plain, none, (*step).startMicSetup},
		{"micDone", "", anyMember, plain, none, func(s *step, o order) error { s.member(o.actor).settingUpMic = false; return nil }},

		{"takeHost", "", presentMember, plain, none, (*step).takeHost},
		{"makeHost", "player", theHost, plain, none, func(s *step, o order) error { return s.makeHost(o.Player) }},
		{"remove", "player", theHost, plain, lasting, (*step).remove},
		{"readmit", "player", theHost, plain, none, (*step).readmit},
		{"merge", "player into", theHost, plain, none, (*step).merge},
		{"strike", "number", theHost, plain, NeedsPast, func(s *step, o order) error { return s.strike(o, true) }},
		{"unstrike", "number", theHost, plain, NeedsPast, func(s *step, o order) error { return s.strike(o, false) }},
		{"newEvening", "", theHost, plain, none, func(s *step, _ order) error { s.openEvening(); return nil }},
		{"moveInLine", "player number", theHost, plain, none, (*step).moveInLine},
		{"startTeams", "", theHost, plain, none, (*step).startTeams},
		{"nameTeam", "side name", theHost, RateNames, none, (*step).nameTeam},
		{"moveToTeam", "player side", theHost, plain, none, (*step).moveToTeam},
		{"returnGame", "", theHost, plain, none, (*step).returnGame},
		{"startCup", "rounds?", theHost, plain, none, (*step).startCup},
		{"hurry", "", theHost, plain, lasting, (*step).hurry},
		{"endFormat", "", theHost, plain, lasting, func(s *step, _ order) error { s.endFormat(); return nil }},
		{"lastGame", "on", theHost, plain, none, (*step).callLastGame},
		{"endEvening", "", theHost, plain, lasting, func(s *step, _ order) error { s.endEvening(); return nil }},
		{"clock", "seconds", theHost, plain, none, (*step).setMoveClock},
		{"advice", "on", theHost, plain, none, func(s *step, o order) error { s.play.Advice = *o.On; return nil }},
		{"tvVoice", "on", theHost, plain, none, func(s *step, o order) error { s.play.TVVoice = *o.On; return nil }},
		{"tv", "on", theHost, plain, none, (*step).putOnTV},
		{"tvVolume", "volume", theHost, plain, none, (*step).setTVVolume},
		{"tvLanguage", "language", theHost, plain, none, (*step).setTVLanguage},
		{"lesson", "on", theHost, plain, none, (*step).setLesson},
		{"mute", "player on", theHost, plain, none, (*step).mute},
	}
}

// rules is the table by name. It is never changed.
var rules = func() map[string]Rule {
	byName := map[string]Rule{}
	for _, rule := range Commands() {
		byName[rule.Name] = rule
	}
	return byName
}()

// RuleFor finds a command's rule. That of an unknown command has no name.
func RuleFor(name string) Rule { return rules[name] }
