package scene

import (
	"encoding/json"
	"reflect"
	"strconv"
)

// Encoder writes one stream's scenes: the first whole, as {"scene":...}, and
// each later one as {"patch":...}, so that a small board's move costs little.
//
// A patch is a JSON merge patch (RFC 7386), with one addition: a list that has
// kept its length is patched as an object, by index.
type Encoder struct{ sent any }

// Next returns the message that brings the reader to this scene, or nil if it is there.
func (e *Encoder) Next(scene *Scene) []byte {
	// A scene has nothing that can fail to encode.
	var tree any
	encoded, _ := json.Marshal(scene)
	_ = json.Unmarshal(encoded, &tree)
	message := map[string]any{"scene": tree}
	if reflect.DeepEqual(e.sent, tree) {
		return nil
	} else if e.sent != nil {
		message = map[string]any{"patch": patch(e.sent, tree)}
	}
	e.sent = tree
	encoded, _ = json.Marshal(message)
	return encoded
}

func patch(before, after any) any {
	changes := map[string]any{}
	note := func(key string, before, after any) {
		if !reflect.DeepEqual(before, after) {
			changes[key] = patch(before, after)
		}
	}
	switch after := after.(type) {
	case map[string]any:
		before, _ := before.(map[string]any)
		for key := range before {
			if after[key] == nil {
				changes[key] = nil
			}
		}
		for key, value := range after {
			note(key, before[key], value)
		}
		return changes
	case []any:
		if before, _ := before.([]any); len(before) == len(after) {
			for i := range after {
				note(strconv.Itoa(i), before[i], after[i])
			}
			return changes
		}
	}
	return after
}
