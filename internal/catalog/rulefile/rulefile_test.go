package rulefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLoad(t *testing.T) {
	const rules = "apiVersion: teardown.dev/v1alpha1\nkind: Rules\nprovider: Acme\n"
	for name, test := range map[string]struct{ text, fault string }{
		"plain":           {rules, ""},
		"byte order mark": {"\uFEFF" + rules, ""},
		"too large":       {rules + strings.Repeat("#", maxSize), "acme.yaml:1: larger than 4 MiB"},
		"faulty":          {rules + "nonsense: 1\n", "acme.yaml:4"},
	} {
		path := filepath.Join(t.TempDir(), "acme.yaml")
		if err := os.WriteFile(path, []byte(test.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(path); (err == nil) != (test.fault == "") || err != nil && !strings.Contains(err.Error(), test.fault) {
			t.Errorf("%s: got the error %v, want %q", name, err, test.fault)
		}
	}
	if _, err := Load(filepath.Join(t.TempDir(), "absent.yaml")); err == nil {
		t.Error("a missing file was passed over")
	}
}
