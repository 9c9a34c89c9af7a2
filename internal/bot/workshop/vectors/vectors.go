// Package vectors reads sharp positions with their exact answers, for tests and benchmarks.
package vectors

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"

	"github.com/mandlibox/mandlibox/engine"
)

// Sharp is a position, its exact value and every move that keeps it.
type Sharp struct {
	Position engine.Position `json:"position"`
	Value    string          `json:"value"`
	Best     []engine.Move   `json:"best"`
}

// Load reads a gzipped file with one position a line, in JSON.
func Load(path string) ([]Sharp, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var all []Sharp
	for lines := json.NewDecoder(text); lines.More(); {
		var sharp Sharp
		if err := lines.Decode(&sharp); err != nil {
			return nil, fmt.Errorf("%s, position %d: %w", path, len(all)+1, err)
		}
		all = append(all, sharp)
	}
	return all, nil
}
