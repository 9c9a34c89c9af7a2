package assets

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestThePagesUseThePalettesColours(t *testing.T) {
	data, err := Art("palette.json")
	if err != nil {
		t.Fatal(err)
	}
	var palette map[string]string
	if err := json.Unmarshal(data, &palette); err != nil || len(palette) == 0 {
		t.Fatalf("%d colours: %v", len(palette), err)
	}
	css, err := os.ReadFile("../../web/client/src/style/base.css")
	if err != nil {
		t.Fatal(err)
	}
	capital := regexp.MustCompile(`[A-Z]`)
	for name, colour := range palette {
		if want := "--" + strings.ToLower(capital.ReplaceAllString(name, "-$0")) + ": " + colour + ";"; !strings.Contains(string(css), want) {
			t.Errorf("base.css lacks %s", want)
		}
	}
}
