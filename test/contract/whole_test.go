package contract_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/test/fixture"
)

// assertWhole fails unless all that was stored is in what was read. Each is JSON or YAML text, or a value to encode.
func assertWhole(t *testing.T, stored, reread any) {
	t.Helper()
	if paths := lost("", generic(t, stored), generic(t, reread)); len(paths) > 0 {
		slices.Sort(paths)
		t.Errorf("%d values were lost or changed:\n%s", len(paths), strings.Join(paths[:min(len(paths), 20)], "\n"))
	}
}

func generic(t *testing.T, value any) (decoded any) {
	t.Helper()
	text, isText := value.([]byte)
	var err error
	if !isText {
		text, err = json.Marshal(value)
	} else if !json.Valid(text) {
		text, err = yaml.YAMLToJSON(text)
	}
	fixture.Must(t, err)
	fixture.Must(t, json.Unmarshal(text, &decoded))
	return decoded
}

// lost allows new fields, and nothing else.
func lost(path string, stored, reread any) (paths []string) {
	switch stored := stored.(type) {
	case nil:
	case map[string]any:
		fields, _ := reread.(map[string]any)
		for name, value := range stored {
			paths = append(paths, lost(path+"."+name, value, fields[name])...)
		}
	case []any:
		items, _ := reread.([]any)
		if len(items) != len(stored) {
			return []string{fmt.Sprintf("%s: %d items became %d", path, len(stored), len(items))}
		}
		for i := range stored {
			paths = append(paths, lost(fmt.Sprintf("%s[%d]", path, i), stored[i], items[i])...)
		}
	default:
		if stored != reread {
			return []string{fmt.Sprintf("%s: %v became %v", path, stored, reread)}
		}
	}
	return paths
}

func TestLossIsNoticed(t *testing.T) {
	stored := generic(t, []byte(`{a: 1, b: [{c: x}]}`))
	for reread, want := range map[string]int{
		`{a: 1, b: [{c: x, new: 1}]}`: 0,
		`{a: 1, b: [{renamed: x}]}`:   1,
		`{a: "1", b: []}`:             2,
		`{}`:                          2,
	} {
		if got := lost("", stored, generic(t, []byte(reread))); len(got) != want {
			t.Errorf("%s: got %q, want %d losses", reread, got, want)
		}
	}
}
