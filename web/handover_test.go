package web

import (
	"strconv"
	"testing"
	"time"
)

func TestTicketTurnsNobodyIntoSomeoneElse(t *testing.T) {
	now := time.Now()
	for name, test := range map[string]struct {
		asked, came, cookie string
		after               time.Duration
		want                bool
	}{
		"a new host, by IPv6":            {"192.168.1.7", "fd00::7", "", 0, true},
		"the same cookie":                {"192.168.1.7", "fd00::7", "asha", 0, true},
		"an old cookie on the phone":     {"192.168.1.7", "192.168.1.7", "old", 0, true},
		"passed on to Bimal":             {"192.168.1.7", "192.168.1.8", "bimal", 0, false},
		"passed on, both behind a proxy": {"", "", "bimal", 0, false},
		"too late":                       {"192.168.1.7", "192.168.1.7", "asha", ticketLife + time.Second, false},
	} {
		var h handovers
		key, _ := h.issue(identity{secret: "asha"}, test.asked, now)
		if _, ok := h.redeem(key, identity{secret: test.cookie}, test.came, now.Add(test.after)); ok != test.want {
			t.Errorf("%s: got %v", name, ok)
		}
	}
}

func TestTicketsAreBounded(t *testing.T) {
	var h handovers
	now := time.Now()
	for i := range maxTickets {
		h.issue(identity{secret: "made up " + strconv.Itoa(i)}, "one phone", now)
	}
	if len(h.tickets) != maxTicketsPerAddress {
		t.Errorf("one phone holds %d", len(h.tickets))
	}
	for i := range maxTickets {
		h.issue(identity{secret: strconv.Itoa(i)}, strconv.Itoa(i), now)
	}
	if len(h.tickets) != maxTickets {
		t.Errorf("all hold %d", len(h.tickets))
	}
	if _, ok := h.issue(identity{secret: "late"}, "", now.Add(ticketLife+time.Second)); !ok {
		t.Error("expired tickets still take up room")
	}
}
