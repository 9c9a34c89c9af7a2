package web

import (
	"encoding/json"
	"net/http"
	"net/netip"

	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// snapshots writes snapshots for one browser. The room's part is encoded once
// for all viewers, and the browser's own part only when it changes.
type snapshots struct {
	server  *Server
	visitor party.Visitor
	local   netip.Addr

	// own is good for as long as ownFor holds, if it is lasting: a member's, or a screen's.
	own     []byte
	ownFor  ownPartKey
	lasting bool
}

type ownPartKey struct {
	code    string
	version uint64
	site    *view.Site
}

func (s *Server) snapshotsFor(request *http.Request, visitor party.Visitor) *snapshots {
	return &snapshots{server: s, visitor: visitor, local: localAddress(request).Addr()}
}

func (s *snapshots) append(to []byte, frame *box.Frame) []byte {
	if key := (ownPartKey{frame.View.Code, frame.ViewersVersion, s.server.box.Site()}); key != s.ownFor || !s.lasting {
		own := frame.Viewer(s.visitor)
		own.JoinURL, own.Client, own.Site = view.JoinURL(baseURL(s.local, key.site), frame.View), s.server.pages.version, *key.site
		s.own, _ = json.Marshal(own) // A view has nothing that can fail to encode.
		s.ownFor, s.lasting = key, own.Entry == view.EntryMember || s.visitor.Phone == ""
	}
	// {own} and {shared} become {own,shared}.
	to = append(append(to, s.own[:len(s.own)-1]...), ',')
	return append(to, frame.JSON()[1:]...)
}
