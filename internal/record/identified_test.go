package record

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestIdentifiersAreListedBesideTheirGap(t *testing.T) {
	ids := []v1alpha1.Identifier{{Field: "status.arn", Value: "arn:aws:s3:::b"}}
	for name, test := range map[string]struct {
		gap      v1alpha1.Gap
		refusals int
		all      bool
		want     int
	}{
		"its own gap":              {gap: v1alpha1.Gap{Kind: v1alpha1.GapFinalizerForced, Finalizer: "f"}, want: 1},
		"one that stands for many": {gap: v1alpha1.Gap{Kind: v1alpha1.GapFinalizerForced}, want: 1},
		"another finalizer's":      {gap: v1alpha1.Gap{Kind: v1alpha1.GapFinalizerForced, Finalizer: "g"}},
		"a gap of no release":      {gap: v1alpha1.Gap{Kind: v1alpha1.GapUnread}},
		"all were asked for":       {gap: v1alpha1.Gap{Kind: v1alpha1.GapUnread}, all: true, want: 1},
		"it was refused":           {gap: v1alpha1.Gap{Kind: v1alpha1.GapFinalizerForced, Finalizer: "f"}, refusals: 1},
	} {
		r := New(v1alpha1.Ref{Kind: "Namespace", Name: "n"})
		test.gap.Message = name
		r.Status.SetGaps([]v1alpha1.Gap{test.gap})
		// The copy without them is that of a CRD which prunes them.
		pruned := v1alpha1.RecordedRelease{Finalizer: "f", Refusals: test.refusals}
		r.Status.Releases = []v1alpha1.RecordedRelease{mergeRelease(pruned, v1alpha1.RecordedRelease{Identifiers: ids})}
		if got := Identified(r, test.all); len(got) != test.want {
			t.Errorf("%s: got %v, want %d", name, got, test.want)
		}
	}
}
