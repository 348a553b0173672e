package record

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

func finished(gaps []v1alpha1.Gap, trueConditions ...string) *Record {
	r := New(v1alpha1.Ref{UID: "u"})
	r.Status.State = v1alpha1.StateGone
	r.Status.SetGaps(gaps)
	for _, conditionType := range trueConditions {
		r.Status.Conditions = append(r.Status.Conditions, metav1.Condition{Type: conditionType, Status: metav1.ConditionTrue})
	}
	return Merge(nil, r)
}

func TestAGapMeansWhatItsKindSays(t *testing.T) {
	const (
		cleaned  = v1alpha1.ConditionCloudResourcesDestroyed
		searched = v1alpha1.ConditionSearchedByTags
		removed  = v1alpha1.ConditionInfrastructureDestroyed
	)
	for kind, want := range map[v1alpha1.GapKind]struct {
		closedBy         []string
		mayHide, leaking bool
	}{
		v1alpha1.GapUnread:             {nil, true, false},
		v1alpha1.GapWorkloadUnread:     {[]string{cleaned, searched}, true, false},
		v1alpha1.GapNoWorkloadCluster:  {[]string{cleaned, searched}, false, false},
		v1alpha1.GapCleanupUnfinished:  {[]string{cleaned, searched}, true, true},
		v1alpha1.GapInfrastructureLeft: {[]string{removed}, true, true},
		v1alpha1.GapFinalizerForced:    {nil, true, false},
		v1alpha1.GapMissed:             {nil, true, false},
		v1alpha1.GapOther:              {nil, true, false},
		"OfALaterRelease":              {nil, true, true},
	} {
		// The wording is that of another kind, and must not count.
		gaps := []v1alpha1.Gap{{Kind: kind, Message: "workload cluster: unread"}}
		if r := finished(gaps); Clean(r) || MayHide(OpenGaps(r)) != want.mayHide || Leaking(r) != want.leaking {
			t.Errorf("%s: clean %t, may hide %t, leaking %t", kind, Clean(r), MayHide(OpenGaps(r)), Leaking(r))
		}
		for _, condition := range []string{cleaned, searched, removed} {
			if got := Clean(finished(gaps, condition)); got != slices.Contains(want.closedBy, condition) {
				t.Errorf("%s with %s: clean is %t", kind, condition, got)
			}
		}
		if r := finished(gaps, v1alpha1.ConditionGapsDismissed); !Clean(r) || Leaking(r) {
			t.Errorf("%s outlives its dismissal", kind)
		}
	}
}

func TestACopyThatLostItsKindsDoesNotChangeThem(t *testing.T) {
	want := []v1alpha1.Gap{{Kind: v1alpha1.GapInfrastructureLeft, Message: "in new words"}}
	typed, stripped := finished(want), finished(want)
	stripped.Status.TypedGaps = nil
	for _, other := range []*Record{stripped, Merge(nil, stripped)} {
		for _, merged := range []*Record{Merge(typed, other), Merge(other, typed)} {
			if diff := cmp.Diff(want, OpenGaps(merged)); diff != "" {
				t.Errorf("gaps (-want +got):\n%s", diff)
			}
		}
	}
}

func TestAFullRecordKeepsEachKindOfGap(t *testing.T) {
	book := Open(finished(nil), false)
	for i := range 3 * mostNotes {
		book.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: fmt.Sprint(i)})
	}
	if r := book.Record(); len(r.Status.Gaps) != mostNotes+1 || Leaking(r) {
		t.Errorf("got %d gaps; leaking is %t", len(r.Status.Gaps), Leaking(r))
	}
	book.Gap(v1alpha1.Gap{Kind: v1alpha1.GapInfrastructureLeft, Message: "left"})
	if !Leaking(book.Record()) {
		t.Error("the gap that keeps the record was lost among the others")
	}
}

func TestASweepSettlesOnlyInfrastructureThatWasListed(t *testing.T) {
	for kind, settled := range map[v1alpha1.GapKind]bool{v1alpha1.GapUnread: true, v1alpha1.GapInfrastructureLeft: false} {
		book := Open(finished([]v1alpha1.Gap{{Kind: kind, Message: "any"}}, v1alpha1.ConditionSearchedByTags), false)
		book.Condition(metav1.Condition{
			Type: v1alpha1.ConditionInfrastructureDestroyed, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonInfrastructureLeft,
		}, time.Time{})
		book.SettleInfrastructure(time.Time{})
		if Leaking(book.Record()) == settled {
			t.Errorf("with a gap of the kind %s, the open gaps are %v", kind, OpenGaps(book.Record()))
		}
	}
}
