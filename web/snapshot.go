package web

import (
	"encoding/json"
	"net/http"
	"net/netip"

	"github.com/mandlibox/mandlibox/internal/box"
	room "github.com/mandlibox/mandlibox/internal/party"
	"github.com/mandlibox/mandlibox/internal/view"
)

// snapshots writes snapshots for one browser. The room's part is encoded once
// for all viewers, and the browser's own part only when it changes.
type snapshots struct {
	server  *Server
	visitor room.Visitor
	local   netip.Addr

	ownFor ownPartKey
	own    []byte
}

type ownPartKey struct {
	code, you string
	entry     view.Entry
	site      *view.Site
}

func (s *Server) snapshotsFor(request *http.Request, visitor room.Visitor) *snapshots {
	return &snapshots{server: s, visitor: visitor, local: localAddress(request).Addr()}
}

func (s *snapshots) append(to []byte, frame *box.Frame) []byte {
	key := ownPartKey{code: frame.View.Code, site: s.server.box.Site()}
	key.you, key.entry = frame.Entry(s.visitor)
	if key != s.ownFor {
		s.ownFor = key
		s.own, _ = json.Marshal(view.Viewer{ // A view has nothing that can fail to encode.
			You:      key.you,
			Entry:    key.entry,
			YourName: s.visitor.Name,
			JoinURL:  view.JoinURL(baseURL(s.local, key.site), frame.View),
			Client:   s.server.pages.version,
			Site:     *key.site,
		})
	}
	// {own} and {shared} become {own,shared}.
	to = append(append(to, s.own[:len(s.own)-1]...), ',')
	return append(to, frame.JSON()[1:]...)
}
