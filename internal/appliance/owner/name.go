package owner

import (
	"cmp"
	"context"

	"github.com/mandlibox/mandlibox/internal/appliance/owner/control"
	"github.com/mandlibox/mandlibox/internal/appliance/settings"
	"github.com/mandlibox/mandlibox/lan"
)

// Name is the flag's, or else the one that the owner chose, or else the usual one.
func (c Config) Name() string { return boxName(c.FixedName, c.Store.Setting(nameSetting)) }

func boxName(fixed, setting string) string {
	return cmp.Or(fixed, chosenName(setting), settings.DefaultName)
}

// BoxName is [Config.Name] for a command, which has not opened the store. A box whose data
// cannot be read has the usual name.
func BoxName(ctx context.Context, box *settings.Box) (string, error) {
	name, err := box.FixedName()
	if name != "" || err != nil {
		return name, err
	}
	dir, err := box.DataDir()
	if err != nil {
		return "", err
	}
	_ = control.AsOwner(dir, func() (err error) {
		if control.Running(dir) {
			name, err = control.Name(ctx, dir)
			return err
		}
		backup, err := control.Backup(ctx, dir)
		if err == nil {
			name = chosenName(backup.Settings[nameSetting])
		}
		return err
	})
	return cmp.Or(name, settings.DefaultName), nil
}

// chosenName is empty for a setting that is no name.
func chosenName(setting string) string {
	name, _ := lan.CleanName(setting)
	return name
}
