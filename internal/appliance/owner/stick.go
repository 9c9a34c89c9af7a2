package owner

import (
	"io"

	"github.com/mandlibox/mandlibox/internal/appliance/stick"
)

// StickBackup is a good backup on a USB stick.
type StickBackup struct {
	File string `json:"file"`
	Preview
}

// StickBackups lists those worth restoring, the latest first.
func (o *Owner) StickBackups() []StickBackup {
	found := []StickBackup{}
	if o.Stick != nil {
		o.Stick.Offer(func(name string, backup io.Reader) bool {
			preview, err := o.Preview(io.LimitReader(backup, MaxBackup))
			if err == nil {
				found = append(found, StickBackup{name, preview})
			}
			return err == nil
		})
	}
	return found
}

// RestoreFromStick restores one of StickBackups, and goes on keeping copies there.
func (o *Owner) RestoreFromStick(name string) error {
	if o.Stick == nil {
		return stick.ErrMissing
	}
	backup, err := o.Stick.Open(name)
	if err != nil {
		return err
	}
	defer backup.Close()
	if _, err := o.Restore(io.LimitReader(backup, MaxBackup)); err != nil {
		return err
	}
	_ = o.Stick.Start() // the points are back; the stick's status tells the rest
	return nil
}

// UseStick gives or withdraws the owner's consent to keep copies on a USB stick.
func (o *Owner) UseStick(on bool) error {
	switch {
	case o.Stick == nil:
		return stick.ErrMissing
	case on:
		return o.Stick.Start()
	}
	return o.Stick.Stop()
}
