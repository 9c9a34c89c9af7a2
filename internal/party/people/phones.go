package people

import (
	"slices"

	"github.com/mandlibox/mandlibox/internal/view"
	"github.com/mandlibox/mandlibox/internal/view/refusal"
)

// maxPhones is a year of a new address every week, since a cookie does not follow the box to one.
const maxPhones = 64

// Phone is a browser that acts for a person.
type Phone struct {
	// ID is the hash of its cookie's secret. It is empty for a phone that has gone while its claim can still be undone.
	ID     string `json:"id"`
	Number int    `json:"number,omitempty"`
	// Before and Settings are how the person was when this phone claimed them, until an earlier phone has accepted it.
	Before   Looks             `json:"before,omitzero"`
	Settings map[string]string `json:"settings,omitempty"`
}

// addPhone never pushes out one of the first phones, so no number of claims shuts their owner out.
func (p *Person) addPhone(id string, accepted bool) {
	if len(p.Phones) >= maxPhones {
		p.Phones = slices.Delete(p.Phones, maxPhones/2, maxPhones/2+1)
	}
	p.Serial++
	phone := Phone{ID: id, Number: p.Serial}
	if !accepted && len(p.Phones) > 0 {
		phone.Before, phone.Settings = Looks{p.Name, p.Face}, p.Settings
	}
	p.Phones = append(p.Phones, phone)
}

// PhoneCount counts the phones that act for the person.
func (p *Person) PhoneCount() int {
	return len(slices.DeleteFunc(slices.Clone(p.Phones), func(phone Phone) bool { return phone.ID == "" }))
}

// Claimed reports whether an earlier phone may still undo a claim.
func (p *Person) Claimed() bool {
	return slices.ContainsFunc(p.Phones, func(phone Phone) bool { return phone.Before.Name != "" })
}

// LatestPhone is the number of the phone that came last.
func (p *Person) LatestPhone() int {
	if len(p.Phones) == 0 {
		return 0
	}
	return p.Phones[len(p.Phones)-1].Number
}

func (p *Person) phonesAfter(id string) []Phone {
	return p.Phones[slices.IndexFunc(p.Phones, func(phone Phone) bool { return phone.ID == id })+1:]
}

// NewPhones are the claims that one of the person's phones has to be told of.
func (p *Person) NewPhones(phoneID string) (claims []view.NewPhone) {
	for _, later := range p.phonesAfter(phoneID) {
		if later.Before.Name != "" {
			claims = append(claims, view.NewPhone{Number: later.Number, FormerName: later.Before.Name})
		}
	}
	return claims
}

// AnswerPhone is an earlier phone accepting a claim, or undoing it. The phones
// that came after it go too, as it may have let them in.
func (p *Person) AnswerPhone(phoneID string, number int, accept bool) error {
	later := p.phonesAfter(phoneID)
	i := slices.IndexFunc(later, func(phone Phone) bool { return phone.Number == number && phone.Before.Name != "" })
	switch {
	case i < 0:
		return refusal.NoClaim
	case accept:
		later[i].Before, later[i].Settings = Looks{}, nil
	default:
		p.Wear(later[i].Before)
		p.Settings = later[i].Settings
		p.Phones = p.Phones[:len(p.Phones)-len(later)+i]
		p.Undos++
	}
	return nil
}

// Bind makes a phone act for a person, and for nobody else. Unless it is
// accepted already, their earlier phones are told and may undo it.
func (d *Directory) Bind(phoneID, id string, accepted bool) *Directory {
	if d.OnPhone(phoneID) == d.Person(id) {
		return d
	}
	return d.Unbind(phoneID).Change(id, func(p *Person) { p.addPhone(phoneID, accepted) })
}

// Unbind leaves a phone acting for nobody. A person who was only a name typed on it goes.
func (d *Directory) Unbind(phoneID string) *Directory {
	p := d.OnPhone(phoneID)
	switch {
	case p == nil:
		return d
	case p.Seen == 0 && !p.Played && len(p.Phones) == 1:
		return d.Delete(p.ID)
	}
	return d.Change(p.ID, func(p *Person) {
		i := slices.IndexFunc(p.Phones, func(phone Phone) bool { return phone.ID == phoneID })
		if p.Phones[i].ID = ""; p.Phones[i].Before.Name == "" {
			p.Phones = slices.Delete(p.Phones, i, i+1)
		}
	})
}
