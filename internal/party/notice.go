package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/party/people"
	"github.com/mandlibox/mandlibox/internal/party/timer"
	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// noticeTime is long enough for a slow reader, and for a phone that is reconnecting.
	noticeTime = 6 * time.Second
	maxNotices = 6
)

// notice is something that the room is told, and soon forgets.
type notice struct {
	id            int
	code          view.NoticeCode
	about, detail string
	shown         timer.Timer
}

// notify tells the room about a member, or about nobody if the id is empty.
func (s *step) notify(code view.NoticeCode, id, detail string) {
	s.live.serial++
	s.live.notices = append(s.live.notices, notice{s.live.serial, code, id, detail, timer.Start(s.Now, noticeTime)})
	if len(s.live.notices) > maxNotices {
		s.live.notices = s.live.notices[1:]
	}
}

func (s *step) settleNotices() {
	s.live.notices = slices.DeleteFunc(s.live.notices, func(n notice) bool { return n.shown.Left(s.Now) == 0 })
	if s.live.reviewShown.Expired() {
		s.live.review = nil
	}
}

// tell leaves news for one person, which waits however long they are away.
func (s *step) tell(id string, news people.News) {
	s.people = s.people.Change(id, func(p *people.Person) { p.Tell(news) })
}

// untell takes back news that is no longer true.
func (s *step) untell(id string, code view.NewsCode, game string) {
	outdated := func(n people.News) bool { return n.Code == code && n.Game == game }
	if p := s.people.Person(id); p != nil && slices.ContainsFunc(p.News, outdated) {
		s.people = s.people.Change(id, func(p *people.Person) { p.News = slices.DeleteFunc(p.News, outdated) })
	}
}

func (s *step) dismissNews(o order) error {
	if err := s.checkOwn(o); err != nil {
		return err
	}
	s.people = s.people.Change(o.actor, func(p *people.Person) { p.Dismiss(o.Number) })
	return nil
}
