package doctor

import (
	"context"

	"github.com/mandlibox/mandlibox/internal/tv"
	"github.com/mandlibox/mandlibox/internal/tv/sound"
)

func (p patient) checkSound(context.Context) (string, error) {
	return tv.CheckSound(tv.Where(p.Screen), sound.Where(p.Sound))
}

func (p patient) checkRemote(context.Context) (string, error) {
	return tv.CheckRemote(tv.Where(p.Screen))
}
