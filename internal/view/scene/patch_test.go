package scene_test

import (
	"strings"
	"testing"

	"github.com/mandlibox/mandlibox/internal/view/scene"
)

func TestPatchesCarryOnlyWhatChanged(t *testing.T) {
	var encoder scene.Encoder
	next := func(s scene.Scene) string { return string(encoder.Next(&s)) }
	a, b := scene.Who{ID: "a"}, scene.Who{ID: "b"}
	if first := next(scene.Scene{Line: []scene.Who{a, b}, Rest: 1}); !strings.HasPrefix(first, `{"scene":{`) {
		t.Errorf("the first message is %s", first)
	}
	b.Away = true
	expect(t, "a change", next(scene.Scene{Line: []scene.Who{a, b}, Lobby: &scene.Lobby{}}), `{"patch":{"line":{"1":{"away":true}},"lobby":{},"rest":null}}`)
	expect(t, "a shorter list", next(scene.Scene{Line: []scene.Who{a}}), `{"patch":{"line":[{"id":"a","name":{}}],"lobby":null}}`)
	expect(t, "no change", next(scene.Scene{Line: []scene.Who{a}}), "")
}
