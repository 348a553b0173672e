package record

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/shell"
)

func finished(gaps []v1alpha1.Gap, trueConditions ...string) *Record {
	r := New(v1alpha1.Ref{UID: "u"})
	r.Status.State = v1alpha1.StateGone
	r.Status.SetGaps(gaps)
	for _, conditionType := range trueConditions {
		c := metav1.Condition{Type: conditionType, Status: metav1.ConditionTrue}
		if conditionType == v1alpha1.ReasonSearchedInPart {
			c.Type, c.Reason = v1alpha1.ConditionSearchedByTags, conditionType
		}
		r.Status.Conditions = append(r.Status.Conditions, c)
	}
	return Merge(nil, r)
}

func TestAGapMeansWhatItsKindSays(t *testing.T) {
	const (
		cleaned  = v1alpha1.ConditionCloudResourcesDestroyed
		read     = v1alpha1.ConditionWorkloadRead
		searched = v1alpha1.ConditionSearchedByTags
		inPart   = v1alpha1.ReasonSearchedInPart
		removed  = v1alpha1.ConditionInfrastructureDestroyed
	)
	for kind, want := range map[v1alpha1.GapKind]struct {
		closedBy []string
		leaking  bool
	}{
		v1alpha1.GapUnread:             {nil, false},
		v1alpha1.GapWorkloadUnread:     {[]string{cleaned, read, searched}, false},
		v1alpha1.GapNoWorkloadCluster:  {[]string{cleaned, read, searched}, false},
		v1alpha1.GapIngressUnknown:     {[]string{searched}, false},
		v1alpha1.GapCleanupUnfinished:  {[]string{cleaned, searched}, true},
		v1alpha1.GapInfrastructureLeft: {[]string{removed}, true},
		v1alpha1.GapFinalizerForced:    {nil, false},
		v1alpha1.GapIncomplete:         {[]string{searched, inPart, removed}, true},
		v1alpha1.GapRuleFailed:         {nil, true},
		v1alpha1.GapMachinesMissed:     {[]string{searched, inPart, removed}, false},
		v1alpha1.GapMissed:             {[]string{searched}, false},
		v1alpha1.GapOther:              {nil, false},
		"OfALaterRelease":              {nil, true},
	} {
		// The wording is that of another kind, and must not count.
		gaps := []v1alpha1.Gap{{Kind: kind, Message: "workload cluster: unread"}}
		r := finished(gaps)
		if c := meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionClean); c.Status != metav1.ConditionUnknown || Leaking(r) != want.leaking {
			t.Errorf("%s: clean is %s, leaking %t", kind, c.Status, Leaking(r))
		}
		for _, evidence := range []string{cleaned, read, searched, inPart, removed} {
			if got := Clean(finished(gaps, evidence)); got != slices.Contains(want.closedBy, evidence) {
				t.Errorf("%s with %s: clean is %t", kind, evidence, got)
			}
		}
		if r := finished(gaps, v1alpha1.ConditionGapsDismissed); !Clean(r) || Leaking(r) {
			t.Errorf("%s outlives its dismissal", kind)
		}
	}
}

func TestAttachedPartsGoWithTheirLeak(t *testing.T) {
	for state, open := range map[v1alpha1.ResourceState]bool{v1alpha1.ResourcePresent: true, v1alpha1.ResourceAbsent: false} {
		r := finished([]v1alpha1.Gap{{Kind: v1alpha1.GapAttached, Message: "its root volume", Finalizer: "f"}})
		r.Status.Resources = []v1alpha1.RecordedResource{
			{CloudResource: v1alpha1.CloudResource{ID: "i-1", State: state}, Finalizer: "f", Left: true},
			{CloudResource: v1alpha1.CloudResource{ID: "sg-1", State: v1alpha1.ResourcePresent}, Finalizer: "another", Left: true},
		}
		if got := len(OpenGaps(r)) > 0; got != open {
			t.Errorf("with the instance %s, the gap is open: %t", state, got)
		}
	}
}

func TestEachGapNamesTheCommandThatClosesIt(t *testing.T) {
	const (
		verify  = "teardown leaks verify hc/h -n c --aws-creds FILE"
		dismiss = "teardown leaks dismiss NAME --reason TEXT"
	)
	namespace := v1alpha1.Ref{APIVersion: "v1", Kind: "Namespace", Name: "c-h", UID: "ns"}
	stuck := func(r *Record) { r.Status.State, r.Status.DeletingSince = v1alpha1.StateStuck, new(metav1.Unix(1, 0)) }
	leftovers := func(inventory ...v1alpha1.Ref) func(*Record) {
		return func(r *Record) {
			r.Status.Inventory, r.Status.NextPart = inventory, &namespace
			r.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionPartsGone, Status: metav1.ConditionFalse, Reason: reasonLeftovers}}
		}
	}
	for name, c := range map[string]struct {
		kind   v1alpha1.GapKind
		change func(*Record)
		want   string
	}{
		"an unread guest":                 {v1alpha1.GapWorkloadUnread, nil, verify},
		"in a cloud that is never asked":  {v1alpha1.GapWorkloadUnread, func(r *Record) { r.Spec.Site.Provider = "GCP" }, dismiss},
		"at no known place":               {v1alpha1.GapWorkloadUnread, func(r *Record) { r.Spec.Site.Region = "" }, dismiss},
		"leftovers":                       {v1alpha1.GapOther, leftovers(namespace), "teardown destroy hc/h -n c --force"},
		"in a namespace that was to stay": {v1alpha1.GapOther, leftovers(), "teardown destroy namespace/c-h --force"},
		"that may live on":                {v1alpha1.GapWorkloadUnread, func(r *Record) { r.Spec.MayHaveMoved = true }, dismiss},
		"after a search in part": {v1alpha1.GapWorkloadUnread, func(r *Record) {
			r.Status.Conditions = finished(nil, v1alpha1.ReasonSearchedInPart).Status.Conditions
		}, dismiss},
		"of one machine":         {v1alpha1.GapIncomplete, func(r *Record) { r.Spec.Target.Kind = "Machine" }, dismiss},
		"a stranger's finalizer": {v1alpha1.GapFinalizerForced, nil, dismiss},
		"infrastructure":         {v1alpha1.GapInfrastructureLeft, nil, "teardown destroy hc/h -n c --aws-creds FILE --infra"},
		"while it is stuck":      {v1alpha1.GapMachinesMissed, stuck, "teardown finish hc/h -n c"},
		"before its deletion":    {v1alpha1.GapWorkloadUnread, func(r *Record) { r.Status.State = v1alpha1.StateNotDeleting }, "teardown destroy hc/h -n c"},
	} {
		r := finished([]v1alpha1.Gap{{Kind: c.kind, Message: "any"}})
		r.Name, r.Spec.Site = "NAME", &v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Region: "us-east-1"}
		r.Spec.Target = v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "c", Name: "h"}
		if c.change != nil {
			c.change(r)
		}
		if got := AdvisedGaps(r, shell.Commands{})[0].Command; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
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

func TestADismissalCoversOnlyWhatWasKnown(t *testing.T) {
	known := v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: "known"}
	for name, c := range map[string]struct {
		then  func(*Ledger)
		clean bool
	}{
		"the same gap again": {func(l *Ledger) { l.Gap(known) }, true},
		"a new gap":          {func(l *Ledger) { l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: "new"}) }, false},
		"parts turn up": {func(l *Ledger) {
			l.Condition(metav1.Condition{Type: v1alpha1.ConditionPartsGone, Status: metav1.ConditionFalse, Reason: "PartsRemain"}, time.Time{})
		}, false},
	} {
		book := Open(finished([]v1alpha1.Gap{known}, v1alpha1.ConditionGapsDismissed), false)
		c.then(book)
		if r := Merge(nil, book.Record()); Clean(r) != c.clean {
			t.Errorf("%s: the open gaps are %v", name, OpenGaps(r))
		}
	}
}
