package party

import (
	"slices"
	"time"

	"github.com/mandlibox/mandlibox/internal/view"
)

const (
	// noticeTime is long enough for a slow reader, and for a phone that is reconnecting.
	noticeTime = 6 * time.Second
	maxNotices = 6
)

type notice struct {
	view.Notice
	shown timer
}

// tell adds a notice about a member, or about nobody if the id is empty.
func (s *step) tell(code view.NoticeCode, id, detail string) {
	s.live.serial++
	told := view.Notice{ID: s.live.serial, Code: code, Player: id, Name: s.nameOf(id), Detail: detail}
	s.live.notices = append(s.live.notices, notice{told, startTimer(s.Now, noticeTime)})
	if len(s.live.notices) > maxNotices {
		s.live.notices = s.live.notices[1:]
	}
}

func (s *step) dropOldNotices() {
	s.live.notices = slices.DeleteFunc(s.live.notices, func(n notice) bool { return n.shown.remaining(s.Now) == 0 })
}
