package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
)

const families = header + `kinds:
  - kind: "*.*.acme.test"
    role: InfraMachine
    credentials: [{kind: Secret, ref: spec.wide}]
    finalizers: [{name: acme.test/a, leaves: wide}, {name: acme.test/b, leaves: wide}]
  - kind: "*Pool.compute.acme.test"
    role: InfraPool
    finalizers: [{name: acme.test/a, leaves: narrow}]
  - kind: SparePool.compute.acme.test
    credentials: [{kind: Secret, ref: spec.exact}]
    finalizers: [{name: acme.test/b, leaves: exact}]
  - kind: Open.compute.acme.test
    credentials: []
`

func TestTheNarrowestNameWins(t *testing.T) {
	c, err := load(t, families)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"Box.compute.acme.test":       "InfraMachine spec.wide wide wide",
		"Box.eu.compute.acme.test":    "InfraMachine spec.wide wide wide",
		"BoxPool.compute.acme.test":   "InfraPool spec.wide narrow wide",
		"BoxPool.storage.acme.test":   "InfraMachine spec.wide wide wide",
		"SparePool.compute.acme.test": "InfraPool spec.exact narrow exact",
		"Open.compute.acme.test":      "InfraMachine wide wide",
		"Box.acme.test":               "",
		"Box.compute.notacme.test":    "",
		"Box.compute.acme.test.org":   "",
	} {
		kind := schema.ParseGroupKind(name)
		var got []string
		if known := c.Kind(kind); known != nil {
			got = append(got, string(known.Role))
			for _, link := range known.Credentials {
				got = append(got, link.Ref)
			}
		}
		for _, finalizer := range []string{"acme.test/a", "acme.test/b"} {
			if entry := c.Entry(kind, finalizer); entry != nil && entry.Describes(kind) {
				got = append(got, entry.Leaves)
			}
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		if entry := c.Entry(kind, "foregroundDeletion"); entry == nil || entry.Describes(kind) {
			t.Errorf("%s: foregroundDeletion has the entry %v", name, entry)
		}
	}
}

func TestAPatternIsNotAKindAndItsEntriesAreListedOnce(t *testing.T) {
	c, err := load(t, families)
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(c.Kinds(), func(kind catalog.Kind) bool { return strings.Contains(kind.String(), "*") }) {
		t.Error("a pattern is listed as a kind")
	}
	if own := slices.DeleteFunc(c.Entries(), func(e *catalog.Entry) bool { return e.Provider != "Acme" }); len(own) != 4 {
		t.Errorf("%d entries, want 4", len(own))
	}
}

func TestFaultyPatterns(t *testing.T) {
	for _, text := range []string{
		`{kind: "*.*.*.acme.test"}`,
		`{kind: "box*.acme.test"}`,
		`{kind: "*.*"}`,
		`{kind: "*.acme.test", plural: boxes}`,
		`{kind: Box.acme.test, children: [{kind: "*.acme.test"}]}`,
	} {
		if _, err := load(t, header+"kinds:\n  - "+text+"\n"); err == nil || !strings.HasPrefix(err.Error(), "acme.yaml:5: ") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
