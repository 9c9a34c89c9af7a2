// Package owner is what the owner of a box can do to it, and the PIN that guards the page for that.
package owner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/mandlibox/mandlibox/internal/appliance/stick"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/internal/assets"
	"github.com/mandlibox/mandlibox/internal/box"
	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/lan"
	"github.com/mandlibox/mandlibox/store"
)

// The names of the settings in the store.
const (
	nameSetting     = "name"
	languageSetting = "language"
)

// Why a request is refused.
var (
	ErrFixed    = errors.New("this setting is fixed by a flag")
	ErrName     = errors.New("that cannot be the box's name")
	ErrLanguage = errors.New("the box does not speak that language")
	ErrNotSaved = errors.New("the box cannot write to its card")
)

// WiFi is the box's radio, as a [wifi.Manager] looks after it.
type WiFi interface {
	Status() wifi.Status
	Hotspot() (wifi.Hotspot, bool)
	Networks(context.Context) ([]wifi.Network, error)
	Join(name, password string, hidden bool) error
	Force(bool) error
	SetCountry(ctx context.Context, code string) error
}

// Config is what the owner has a say over.
type Config struct {
	Dir   string
	Box   *box.Box
	Store *store.Store
	// FixedName is --name, if that was given.
	FixedName string
	// Rename makes the box answer to another name.
	Rename func(name string) error
	WiFi   WiFi
	// Card makes the PDF to print, for a box that has a hotspot.
	Card func() ([]byte, error)
	// PowerOff is nil where the machine is not the box's to switch off.
	PowerOff func(context.Context) error
	// Image says that the box runs from the card image.
	Image bool
	// Stick is nil where nothing mounts USB sticks.
	Stick *stick.Keeper
	// Examine gives doctor's report, and the names of the checks that found a fault.
	Examine func(context.Context) (report string, faults []string, err error)
	// Journal is nil where the box logs to a terminal.
	Journal func(context.Context) ([]byte, error)
}

// ShowLanguage gives the box's screens the language that the owner chose, if any.
func (c Config) ShowLanguage() {
	language := chosenLanguage(c.Store.Setting(languageSetting))
	c.Box.UpdateSite(func(site *view.Site) { site.Language = language })
}

func (c Config) showCode(code *view.OwnerCode) {
	c.Box.UpdateSite(func(site *view.Site) { site.Code = code })
}

// chosenLanguage is empty for a setting that is no language.
func chosenLanguage(setting string) string {
	if !speaks(setting) {
		return ""
	}
	return setting
}

func speaks(language string) bool { return slices.Contains(assets.Languages(), language) }

// Owner carries out the owner's requests. It is safe for concurrent use.
type Owner struct {
	Config
	Gate *Gate

	// mu makes changes to the settings and the store take turns.
	mu sync.Mutex

	// noticeMu guards notice, which takes word of a recovery off the screens.
	noticeMu sync.Mutex
	notice   *time.Timer
}

// New puts word of any recovery on the box's screens.
func New(config Config) *Owner {
	o := &Owner{Config: config, Gate: NewGate(config.Dir, config.showCode)}
	o.Gate.OfferSetUp(o.NeedsSetUp())
	o.Store.OnRecovered(o.showRecovery)
	if recovery, recovered := o.Store.Recovered(); recovered {
		o.showRecovery(recovery)
	}
	return o
}

// Code is the gate's, for a command.
func (o *Owner) Code() string { return o.Gate.Code() }

// State is what the owner's page shows.
type State struct {
	Name        Setting       `json:"name"`
	Language    Setting       `json:"language"`
	WiFi        wifi.Status   `json:"wifi"`
	Hotspot     *Hotspot      `json:"hotspot,omitempty"`
	CanShutDown bool          `json:"canShutDown"`
	HasLog      bool          `json:"hasLog"`
	SetUp       bool          `json:"setUp"` // it is still to be done
	Stick       *stick.Status `json:"stick,omitempty"`
	Recovered   view.Recovery `json:"recovered,omitempty"`
}

// Setting is a value, and the flag that fixes it if one does.
type Setting struct {
	Value   string `json:"value"`
	FixedBy string `json:"fixedBy,omitempty"`
}

// Hotspot is how to join the box's own Wi-Fi.
type Hotspot struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// State answers at once.
func (o *Owner) State() State {
	state := State{
		Name:        Setting{Value: o.Name()},
		Language:    Setting{Value: o.Box.Site().Language},
		WiFi:        o.WiFi.Status(),
		CanShutDown: o.PowerOff != nil,
		HasLog:      o.Journal != nil,
		SetUp:       o.NeedsSetUp(),
		Recovered:   o.Box.Site().Recovered,
	}
	if o.FixedName != "" {
		state.Name.FixedBy = "--name"
	}
	if o.Stick != nil {
		state.Stick = new(o.Stick.Status())
	}
	if hotspot, has := o.WiFi.Hotspot(); has {
		state.Hotspot = &Hotspot{hotspot.Name, hotspot.Password}
	}
	return state
}

// SetName saves the box's name, and has it answer to that.
func (o *Owner) SetName(typed string) error {
	if o.FixedName != "" {
		return fmt.Errorf("%w: --name", ErrFixed)
	}
	name, err := lan.CleanName(typed)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrName, err)
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.Store.SetSetting(nameSetting, name); err != nil {
		return notSaved(err)
	}
	return o.Rename(name)
}

// SetLanguage saves the language of the TV page and the attached screen.
func (o *Owner) SetLanguage(language string) error {
	if !speaks(language) {
		return ErrLanguage
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.Store.SetSetting(languageSetting, language); err != nil {
		return notSaved(err)
	}
	o.ShowLanguage()
	o.Box.OverruleTVLanguages(context.Background())
	return nil
}

func notSaved(err error) error { return fmt.Errorf("%w: %w", ErrNotSaved, err) }
