package diagnose_test

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestWhatOnlyOldVersionsNeedDoesNotHideAnUninstalledController(t *testing.T) {
	cases := readCases(t)
	c := cases[slices.IndexFunc(cases, func(c knownCase) bool { return c.name == "hs-nodepool-outlives-cluster" })]
	for uninstalled, want := range map[string]v1alpha1.Cause{
		"nothing":    v1alpha1.CauseDependencyMissing,
		"hypershift": v1alpha1.CauseControllerAbsent,
	} {
		rest := slices.DeleteFunc(c.objects(), func(o *snapshot.Object) bool { return o.Namespace == uninstalled })
		if got := (knownCase{c.name, c.want, graphtest.Dump(rest)}).assess(t).Deletion.MainCause(); got != want {
			t.Errorf("with %s uninstalled: got %s, want %s", uninstalled, got, want)
		}
	}
}
