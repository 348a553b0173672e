package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

type labelled struct {
	Kind, Namespace, Name, Finalizer string
	Causes                           []v1alpha1.Cause
}

func (l labelled) is(ref v1alpha1.Ref) bool {
	return l.Kind == ref.Kind && l.Namespace == ref.Namespace && l.Name == ref.Name
}

type expectation struct {
	Target, Namespace, Now  string
	State                   v1alpha1.State
	Blockers, Keep, Release []labelled
}

func TestCases(t *testing.T) {
	files, err := filepath.Glob("../../testdata/cases/*/expect.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			var want expectation
			text, err := os.ReadFile(file)
			if err != nil || json.Unmarshal(text, &want) != nil {
				t.Fatalf("cannot read %s: %v", file, err)
			}
			args := []string{want.Target, "-f", filepath.Join(filepath.Dir(file), "dump"), "--now", want.Now, "--namespace=" + want.Namespace}

			var diagnosis v1alpha1.Diagnosis
			decode(t, invoke(t, slices.Concat([]string{"explain", "-o", "json"}, args)...), &diagnosis)
			if len(diagnosis.Deletions) != 1 {
				t.Fatalf("want one deletion, got %d", len(diagnosis.Deletions))
			}
			got := diagnosis.Deletions[0]
			want.checkBlockers(t, got)
			want.checkReleases(t, "explain", got.Releases)

			var p v1alpha1.Plan
			decode(t, invoke(t, slices.Concat([]string{"finish", "--dry-run", "-o", "json"}, args)...), &p)
			var planned []v1alpha1.Release
			for _, step := range p.Targets[0].Steps {
				if step.Action == v1alpha1.ActionRelease && step.When == v1alpha1.WhenAlways {
					planned = append(planned, v1alpha1.Release{Object: step.Object, Finalizer: step.Finalizer})
				}
			}
			want.checkReleases(t, "finish", planned)

			shown := invoke(t, append([]string{"explain"}, args...)...)
			if shown.code != ExitOK || shown.stderr != "" || !strings.Contains(shown.stdout, string(got.MainCause())) {
				t.Errorf("the text does not name the cause: %+v", shown)
			}
		})
	}
}

func decode(t *testing.T, out outcome, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(out.stdout), into); err != nil {
		t.Fatalf("%v in %+v", err, out)
	}
}

func (want expectation) checkBlockers(t *testing.T, got v1alpha1.Deletion) {
	t.Helper()
	if got.State != want.State {
		t.Errorf("the state is %s, want %s", got.State, want.State)
	}
	for _, b := range got.Blockers {
		if !slices.ContainsFunc(want.Blockers, func(l labelled) bool { return l.is(b.Object) && slices.Contains(l.Causes, b.Cause) }) {
			t.Errorf("%s (%s) is not an expected blocker", b.Object, b.Cause)
		}
	}
	for _, l := range want.Blockers {
		if !slices.ContainsFunc(got.Blockers, func(b v1alpha1.Blocker) bool { return l.is(b.Object) }) {
			t.Errorf("%s %s is not named", l.Kind, l.Name)
		}
	}
}

func (want expectation) checkReleases(t *testing.T, command string, releases []v1alpha1.Release) {
	t.Helper()
	released := func(l labelled) bool {
		return slices.ContainsFunc(releases, func(r v1alpha1.Release) bool { return l.is(r.Object) && l.Finalizer == r.Finalizer })
	}
	for _, l := range want.Keep {
		if released(l) {
			t.Errorf("%s would release %s from %s %s, which must keep it", command, l.Finalizer, l.Kind, l.Name)
		}
	}
	for _, l := range want.Release {
		if !released(l) {
			t.Errorf("%s would not release %s from %s %s", command, l.Finalizer, l.Kind, l.Name)
		}
	}
}
