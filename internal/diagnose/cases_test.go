package diagnose_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// answer is an expect.json. testdata/cases/README.md describes it.
type answer struct {
	Target, Namespace               string
	Now                             time.Time
	State                           v1alpha1.State
	Blockers, Keep, Release, Leaves []expected
}

type expected struct {
	Kind, Namespace, Name, Finalizer string
	Causes                           []v1alpha1.Cause
	Resources                        []string
}

func (e expected) is(ref v1alpha1.Ref) bool {
	return e.Kind == ref.Kind && e.Namespace == ref.Namespace && e.Name == ref.Name
}

func (e expected) releasedBy(r v1alpha1.Release) bool {
	return e.is(r.Object) && e.Finalizer == r.Finalizer
}

type knownCase struct {
	name     string
	want     answer
	snapshot *snapshot.Snapshot
}

func readCases(t *testing.T) []knownCase {
	t.Helper()
	files, err := filepath.Glob("../../testdata/cases/*/expect.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	cases := make([]knownCase, len(files))
	for i, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(text, &cases[i].want); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		read, err := dump.Read([]string{filepath.Join(filepath.Dir(file), "dump")}, nil)
		if err != nil {
			t.Fatal(err)
		}
		cases[i].name, cases[i].snapshot = filepath.Base(filepath.Dir(file)), read.Clusters[0].Snapshot
	}
	return cases
}

func (c knownCase) objects() []*snapshot.Object {
	var all []*snapshot.Object
	for _, list := range c.snapshot.Lists() {
		all = append(all, list.Objects...)
	}
	return all
}

func (c knownCase) assess(t *testing.T) *assess.Assessment {
	t.Helper()
	kind, name, _ := strings.Cut(c.want.Target, "/")
	for _, o := range c.objects() {
		if o.Name == name && (o.Namespace == c.want.Namespace || o.Namespace == "") &&
			(strings.EqualFold(o.Kind.Kind, kind) || strings.EqualFold(o.Kind.String(), kind)) {
			return plan.Assess(c.snapshot, graphtest.Rules(t), o, assess.Defaults(), &assess.Facts{}, c.want.Now)
		}
	}
	t.Fatalf("%s is not in the dump", c.want.Target)
	return nil
}

// checkSafe holds an answer to what must be right however little was captured.
func (c knownCase) checkSafe(t *testing.T, got v1alpha1.Deletion) {
	t.Helper()
	if got.State != c.want.State {
		t.Errorf("state is %s, want %s", got.State, c.want.State)
	}
	for _, want := range c.want.Blockers {
		if !slices.ContainsFunc(got.Blockers, func(b v1alpha1.Blocker) bool { return want.is(b.Object) }) {
			t.Errorf("%s %s is not named as a blocker", want.Kind, want.Name)
		}
	}
	for _, b := range got.Blockers {
		if c.accepted(b) == nil {
			t.Errorf("%s is not a blocker", b.Object)
		}
		if b.Remedy.Summary == "" || b.Remedy.Command == "" || len(b.Evidence) == 0 && b.Cause != v1alpha1.CauseUnknown {
			t.Errorf("%s: no evidence, or no remedy with a command", b.Object)
		}
	}
	for _, r := range got.Releases {
		if slices.ContainsFunc(c.want.Keep, func(keep expected) bool { return keep.releasedBy(r) }) {
			t.Errorf("would release %s of %s", r.Finalizer, r.Object)
		}
	}
}

func (c knownCase) accepted(b v1alpha1.Blocker) []v1alpha1.Cause {
	if i := slices.IndexFunc(c.want.Blockers, func(want expected) bool { return want.is(b.Object) }); i >= 0 {
		return c.want.Blockers[i].Causes
	}
	return nil
}

func (c knownCase) check(t *testing.T, got v1alpha1.Deletion) {
	t.Helper()
	c.checkSafe(t, got)
	for _, b := range got.Blockers {
		if !slices.Contains(c.accepted(b), b.Cause) {
			t.Errorf("%s: cause is %s (%s), want one of %v", b.Object, b.Cause, b.Summary, c.accepted(b))
		}
	}
	for _, want := range c.want.Release {
		if !slices.ContainsFunc(got.Releases, want.releasedBy) {
			t.Errorf("would not release %s of %s", want.Finalizer, want.Name)
		}
	}
}

func TestCases(t *testing.T) {
	// An entry counts when its object is a blocker or waits for one; its guards, when a case lists their ids.
	held, guarded := map[*catalog.Entry]bool{}, map[*catalog.Entry]bool{}
	rules := graphtest.Rules(t)
	for _, c := range readCases(t) {
		a := c.assess(t)
		for _, n := range a.Deletion.Tree {
			for _, finalizer := range n.Finalizers {
				if n.DeletingSince != nil {
					held[rules.Entry(n.Object.GroupKind(), finalizer)] = true
				}
			}
		}
		for _, want := range c.want.Leaves {
			guarded[rules.Entry(c.object(t, want).Kind, want.Finalizer)] = true
		}
		t.Run(c.name, func(t *testing.T) {
			c.check(t, a.Deletion)
			for _, want := range c.want.Leaves {
				got := a.Graph.Guards(c.object(t, want), want.Finalizer)
				if diff := cmp.Diff(want.Resources, describe(got)); diff != "" || got.Err != nil {
					t.Errorf("%s of %s guards (-want +got): %v\n%s", want.Finalizer, want.Name, got.Err, diff)
				}
			}
		})
	}
	for _, entry := range rules.Entries() {
		if !held[entry] {
			t.Errorf("%s: no case has %s holding a %s; add one to testdata/cases", entry.Source, entry.Finalizer, entry.Kind)
		}
		if len(entry.Guards) > 0 && !guarded[entry] {
			t.Errorf("%s: no case lists what %s leaves; add it under leaves in an expect.json", entry.Source, entry.Finalizer)
		}
	}
}

func (c knownCase) object(t *testing.T, want expected) *snapshot.Object {
	t.Helper()
	for _, o := range c.objects() {
		if want.is(o.Ref()) && o.HasFinalizer(want.Finalizer) {
			return o
		}
	}
	t.Fatalf("%s: no %s %s with %s", c.name, want.Kind, want.Name, want.Finalizer)
	return nil
}

func describe(guarded waitgraph.Guarded) []string {
	var all []string
	for _, r := range guarded.Resources {
		text := r.Provider + " " + r.Type + " " + r.ID
		if r.Data {
			text += " data"
		}
		if r.Management {
			text += " management"
		}
		if r.State == v1alpha1.ResourceRetained {
			text += " retained"
		}
		all = append(all, text)
	}
	return all
}
