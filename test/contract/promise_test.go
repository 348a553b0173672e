// Package contract_test guards two promises: what the user docs show never
// disappears, and every stored format stays readable.
//
// Each file in testdata/promised lists facts about the product, one a line.
// -update adds those that the docs have come to show, and never removes one.
package contract_test

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
)

var update = flag.Bool("update", false, "add what is new to testdata/promised")

var env *fixture.Env

var withRecords = fixture.Options{
	NoControllers: true,
	ControlPlane:  controlplane.Options{SchemalessCRDs: true, NoControllerManager: true, CRDPaths: []string{"config/crd"}},
}

func TestMain(m *testing.M) { fixture.Main(m, &env, withRecords) }

// keep fails if a promised fact no longer holds, or if a fact that is due is not yet promised.
func keep(t *testing.T, topic string, facts, due []string) {
	t.Helper()
	path := filepath.Join("testdata", "promised", topic+".txt")
	broken, unpromised, err := compare(path, facts, due, *update)
	fixture.Must(t, err)
	if len(broken) > 0 {
		t.Errorf("%s promises these, and they are gone or changed; put them back:\n%s", path, strings.Join(broken, "\n"))
	}
	if len(unpromised) > 0 {
		t.Errorf("these are new; run make update-contract to promise them for good:\n%s", strings.Join(unpromised, "\n"))
	}
}

func compare(path string, facts, due []string, add bool) (broken, unpromised []string, err error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	broken, unpromised = without(promised, facts), without(due, promised)
	if !add || len(unpromised) == 0 {
		return broken, unpromised, nil
	}
	all := slices.Sorted(slices.Values(slices.Concat(promised, unpromised)))
	return broken, nil, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644)
}

func without(lines, others []string) []string {
	sorted := slices.Compact(slices.Sorted(slices.Values(lines)))
	return slices.DeleteFunc(sorted, func(line string) bool { return slices.Contains(others, line) })
}

func TestUpdateOnlyAddsWhatIsDue(t *testing.T) {
	path := filepath.Join(t.TempDir(), "facts.txt")
	for _, step := range []struct {
		facts, due, broken, unpromised string
		add                            bool
	}{
		{facts: "a b x", due: "a b", unpromised: "a b"},
		{facts: "a b x", due: "a b", add: true},
		{facts: "b c", due: "b c", add: true, broken: "a"},
		{facts: "b d", due: "d", broken: "a c", unpromised: "d"},
		{facts: "a b c"},
	} {
		broken, unpromised, err := compare(path, strings.Fields(step.facts), strings.Fields(step.due), step.add)
		if err != nil || strings.Join(broken, " ") != step.broken || strings.Join(unpromised, " ") != step.unpromised {
			t.Fatalf("%+v: got broken %v, unpromised %v, error %v", step, broken, unpromised, err)
		}
	}
}
