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
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/waitgraph"
)

type answer struct {
	Target, Namespace string
	Now               time.Time
	State             v1alpha1.State
	Blockers          []struct {
		Kind, Namespace, Name string
		Causes                []v1alpha1.Cause
	}
}

func TestCases(t *testing.T) {
	rules, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	files, err := filepath.Glob("../../testdata/cases/*/expect.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, file := range files {
		folder := filepath.Dir(file)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			want, s := readCase(t, folder)
			options := diagnose.Options{Now: want.Now, StuckAfter: 10 * time.Minute}
			got := diagnose.Explain(waitgraph.Build(s, rules, find(t, s, want.Target, want.Namespace)), options)
			if got.State != want.State {
				t.Errorf("state is %s, want %s", got.State, want.State)
			}
			accepted := map[string][]v1alpha1.Cause{}
			wantNames, gotNames := map[string]bool{}, map[string]bool{}
			for _, b := range want.Blockers {
				name := v1alpha1.Ref{Kind: b.Kind, Namespace: b.Namespace, Name: b.Name}.String()
				accepted[name], wantNames[name] = b.Causes, true
			}
			for _, b := range got.Blockers {
				gotNames[b.Object.String()] = true
				t.Logf("%s: %s: %s\n%v\n%+v", b.Object, b.Cause, b.Summary, b.Evidence, b.Remedy)
				if !slices.Contains(accepted[b.Object.String()], b.Cause) {
					t.Errorf("%s: cause is %s, want one of %v", b.Object, b.Cause, accepted[b.Object.String()])
				}
				if b.Remedy.Summary == "" || b.Remedy.Command == "" || len(b.Evidence) == 0 && b.Cause != v1alpha1.CauseUnknown {
					t.Errorf("%s: no evidence, or no remedy with a command", b.Object)
				}
			}
			if diff := cmp.Diff(wantNames, gotNames); diff != "" {
				t.Errorf("blockers (-want +got):\n%s", diff)
			}
		})
	}
}

func readCase(t *testing.T, folder string) (answer, *snapshot.Snapshot) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, "expect.json"))
	if err != nil {
		t.Fatal(err)
	}
	var want answer
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	read, err := dump.Read([]string{filepath.Join(folder, "dump")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return want, read.Clusters[0].Snapshot
}

// find resolves kind/name or kind.group/name.
func find(t testing.TB, s *snapshot.Snapshot, target, namespace string) *snapshot.Object {
	t.Helper()
	kind, name, _ := strings.Cut(target, "/")
	for _, list := range s.Lists() {
		for _, o := range list.Objects {
			if o.Name == name && (o.Namespace == namespace || o.Namespace == "") &&
				(strings.EqualFold(o.Kind.Kind, kind) || strings.EqualFold(o.Kind.String(), kind)) {
				return o
			}
		}
	}
	if ns := waitgraph.VanishedNamespace(s, name); kind == "namespace" && ns != nil {
		return ns
	}
	t.Fatalf("%s is not in the dump", target)
	return nil
}
