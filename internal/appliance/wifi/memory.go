package wifi

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/mandlibox/mandlibox/internal/appliance/wifi/internal/nm"
	"github.com/mandlibox/mandlibox/internal/plumbing/durable"
)

const (
	memoryFile = "networks.json"
	maxReached = 20
)

// memory is the content of memoryFile: what the box knows of networks, apart from NetworkManager.
type memory struct {
	// Last is the network that the box was last on. Neither NetworkManager nor netplan waits for
	// the card when it saves one, so a power cut can leave their copy empty.
	Last remembered `json:"last,omitzero"`
	// Given is one that the box was told of while it was off, and has not yet found.
	Given remembered `json:"given,omitzero"`
	// Reached names those on which a phone has reached the box.
	Reached []string `json:"reached,omitempty"`
}

type remembered struct {
	SSID     []byte `json:"ssid"` // need not be text
	Password string `json:"password,omitempty"`
	Hidden   bool   `json:"hidden,omitempty"`
}

func remember(network nm.Credentials) remembered {
	return remembered{[]byte(network.SSID), network.Password, network.Hidden}
}

func (r remembered) credentials() nm.Credentials {
	return nm.Credentials{SSID: string(r.SSID), Password: r.Password, Hidden: r.Hidden}
}

// readMemory gives an empty one for a file that is missing or damaged: all of it can be learnt again.
func readMemory(dir string) memory {
	var saved memory
	if data, err := os.ReadFile(filepath.Join(dir, memoryFile)); err != nil || json.Unmarshal(data, &saved) != nil {
		return memory{}
	}
	return saved
}

func (m memory) write(dir string) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return durable.WriteFile(filepath.Join(dir, memoryFile), append(data, '\n'))
}

// Give tells a box that is not running which network to join; password is empty for an open one.
func Give(dir, name, password string) error {
	if err := checkNetwork(name, password); err != nil {
		return err
	}
	saved := readMemory(dir)
	saved.Given = remembered{SSID: []byte(name), Password: password, Hidden: true} // nobody has said that it is not
	if err := saved.write(dir); err != nil {
		return err
	}
	return SetForced(dir, false)
}

// Reached says that a phone has reached the box by some way other than the hotspot.
func (m *Manager) Reached() {
	m.changeMemory(func(saved *memory) bool {
		network := m.status.Network
		if network == "" || slices.Contains(saved.Reached, network) {
			return false
		}
		saved.Reached = append(saved.Reached[max(0, len(saved.Reached)-maxReached+1):], network)
		return true
	})
}

// changeMemory saves the memory if change, which runs under the lock, reports that it changed it.
func (m *Manager) changeMemory(change func(*memory) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.config.Manage || !change(&m.memory) {
		return
	}
	if err := m.memory.write(m.config.Dir); err != nil {
		m.config.Log.Warn("what the box has learnt of Wi-Fi networks will be forgotten at a restart", "error", err)
	}
}

// own lists the networks that only the box's memory has, the most wanted first.
func (m *Manager) own(known []nm.Profile) []nm.Credentials {
	m.mu.Lock()
	defer m.mu.Unlock()
	var networks []nm.Credentials
	if given := m.memory.Given.credentials(); given.SSID != "" {
		networks = append(networks, given)
	}
	last := m.memory.Last.credentials()
	if last.SSID != "" && !slices.ContainsFunc(known, func(profile nm.Profile) bool { return profile.SSID == last.SSID }) {
		networks = append(networks, last)
	}
	return networks
}
