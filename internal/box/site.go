package box

import (
	"reflect"

	"github.com/mandlibox/mandlibox/internal/view"
)

// Site is what the box knows of its surroundings. The pointer changes when
// they do, and what it points to never does.
func (b *Box) Site() *view.Site { return b.site.Load() }

// UpdateSite changes the site, and has every viewer draw again if it differs.
func (b *Box) UpdateSite(change func(*view.Site)) {
	b.siteChange.Lock()
	defer b.siteChange.Unlock()
	site := *b.site.Load()
	change(&site)
	if reflect.DeepEqual(&site, b.site.Load()) {
		return
	}
	b.site.Store(&site)
	for _, r := range b.allRooms() {
		r.askToRedraw()
	}
}
