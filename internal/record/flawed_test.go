package record_test

import (
	"errors"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func objectNamed(kind, namespace, name string) v1alpha1.Ref {
	group := map[string]string{"HostedCluster": "hypershift.openshift.io/", "Cluster": "cluster.x-k8s.io/", "Machine": "cluster.x-k8s.io/"}[kind]
	return v1alpha1.Ref{APIVersion: group + "v1", Kind: kind, Namespace: namespace, Name: name, UID: types.UID(kind + "." + name)}
}

// leaky is the record of a Cluster in a control plane's namespace that has left one resource.
func leaky() *record.Record {
	r := record.New(objectNamed("Cluster", "ns-larch", "larch-1"))
	r.Spec.Site = &v1alpha1.Site{Provider: "GCP", InfraID: "larch-1"}
	r.Status.State, r.Status.Inventory = v1alpha1.StateGone, []v1alpha1.Ref{objectNamed("Machine", "ns-larch", "m")}
	r.Status.Resources = []v1alpha1.RecordedResource{{CloudResource: v1alpha1.CloudResource{Provider: "GCP", ID: "VM-1"}, Left: true}}
	return r
}

func TestWhichFlawedRecordMayWishToKeep(t *testing.T) {
	damaged := func(name string, edit func(*record.Record)) *record.Record {
		r := record.Unreadable(name, name, errors.New("cut"))
		if edit != nil {
			edit(r)
		}
		return r
	}
	of := func(kind, namespace, name string) string { return record.Name(objectNamed(kind, namespace, name)) }
	other := of("Cluster", "ns-larch", "larch-1-b")
	for name, c := range map[string]struct {
		flawed *record.Record
		want   bool
	}{
		"a copy":                   {damaged("Copy of "+leaky().Name+" (1)", nil), true},
		"a namesake's":             {damaged(record.Prefix(leaky().Spec.Target)+"0123456789ab", nil), true},
		"its HostedCluster's":      {damaged(of("HostedCluster", "ns", "larch"), nil), true},
		"its Namespace's":          {damaged(of("Namespace", "", "ns-larch"), nil), true},
		"its Machine's":            {damaged(of("Machine", "ns-larch", "m"), nil), true},
		"a store that was unread":  {record.Unlisted(errors.New("down")), true},
		"one with its tags":        {damaged(other, func(r *record.Record) { r.Spec.Site = leaky().Spec.Site }), true},
		"one that mentions a leak": {damaged(other, func(r *record.Record) { r.Flaw.Text = `{"id":"vm-1","st` }), true},
		"one that lists a leak":    {damaged(other, func(r *record.Record) { r.Flaw.Damaged, r.Status = false, leaky().Status }), true},
		"a neighbour's":            {damaged(other, func(r *record.Record) { r.Flaw.Text = `{"id":"vm-10","st` }), false},
		"another Machine's":        {damaged(of("Machine", "ns-larch", "n"), nil), false},
		"a stray file":             {damaged("notes", nil), false},
	} {
		if got := record.Doubt(leaky(), []*record.Record{leaky(), c.flawed}); (got != nil) != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestALaterReleasesRecordIsNeverCleanAndNeverExpires(t *testing.T) {
	for _, flaw := range []*v1alpha1.Flaw{nil, {Where: "r", What: "a field"}} {
		r := leaky()
		r.Flaw, r.Status.Resources = flaw, nil
		r.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionGapsDismissed, Status: metav1.ConditionTrue}}
		if r = record.Merge(r, record.New(r.Spec.Target)); record.Clean(r) != (flaw == nil) || record.MayGoOn(r) != (flaw == nil) || record.Leaking(r) != (flaw != nil) {
			t.Errorf("with the flaw %v it has the gaps %v", flaw, record.OpenGaps(r))
		}
	}
}

func TestCopiesCountOnce(t *testing.T) {
	original, copied, restored := leaky(), leaky(), leaky()
	copied.Name, copied.Spec.Keep = "backup", &v1alpha1.Keep{Asked: []v1alpha1.Wish{v1alpha1.WishIdentities}}
	copied.Annotations = map[string]string{v1alpha1.OptOutAnnotation: "true"}
	restored.Name, restored.Spec.Server = "restored", "https://another"

	got := record.Distinct([]*record.Record{copied, restored, original})
	if len(got) != 2 || got[0].Name != original.Name || got[1] != restored || copied.Name != "backup" {
		t.Fatalf("got %v", got)
	}
	if r := got[0]; r.Status.Leaks != 1 || !r.Spec.Keep.Has(v1alpha1.WishIdentities) || r.Annotations[v1alpha1.OptOutAnnotation] == "" {
		t.Errorf("the copies merge to %+v", r)
	}
	if got := record.Originals([]*record.Record{copied, original}); len(got) != 1 || got[0] != original {
		t.Errorf("the originals are %v", got)
	}
}

func TestWhichNamesMayBeAboutACluster(t *testing.T) {
	long := strings.Repeat("n", 60)
	for _, c := range []struct {
		asked, stored v1alpha1.Ref
		want          bool
	}{
		{objectNamed("", "", "larch"), objectNamed("HostedCluster", "ns", "larch"), true},
		{objectNamed("", "ns", "larch"), objectNamed("Cluster", "ns", "larch"), true},
		{objectNamed("", "ns-larch", "larch-1"), objectNamed("HostedCluster", "ns", "larch"), true},
		{objectNamed("", "ns", "larch"), objectNamed("Machine", "ns", "m"), true},
		{objectNamed("", "", long), objectNamed("HostedCluster", long, long), true},
		{objectNamed("", "", "larch"), objectNamed("Namespace", "", "other"), true},
		{objectNamed("", "ns", "larch"), objectNamed("Namespace", "", "ns-larch"), true},
		{objectNamed("", "ns-larch", "larch-1"), objectNamed("Namespace", "", "ns"), true},
		{objectNamed("Namespace", "", "ns"), objectNamed("Namespace", "", "ns"), true},
		{objectNamed("Namespace", "", "ns"), objectNamed("Namespace", "", "ns2"), false},
		{objectNamed("", "ns", "larch"), objectNamed("Namespace", "", "other"), false},
		{objectNamed("", "", "larch"), objectNamed("Cluster", "ns", "larch2"), false},
		{objectNamed("", "ns", "larch"), objectNamed("Cluster", "other", "larch"), false},
	} {
		if got := record.MayBeAbout([]v1alpha1.Ref{c.asked})(record.Name(c.stored)); got != c.want {
			t.Errorf("asked about %s, the record of %s passes: %t", c.asked, c.stored, got)
		}
	}
}

func TestAHoldEndsWithWhatItHeld(t *testing.T) {
	for name, c := range map[string]struct {
		hold       string
		state      v1alpha1.State
		swept, yes bool
	}{
		"a deletion under way": {hold: v1alpha1.ConditionHeld, state: v1alpha1.StateStuck, yes: true},
		"a finished deletion":  {hold: v1alpha1.ConditionHeld, state: v1alpha1.StateGone},
		"a sweep of a leak":    {hold: v1alpha1.ConditionSweepHeld, state: v1alpha1.StateGone, yes: true},
		"a sweep of none":      {hold: v1alpha1.ConditionSweepHeld, state: v1alpha1.StateGone, swept: true},
	} {
		// The controller's copy is the newer, and knows nothing of what another has done.
		held, other := leaky(), leaky()
		held.Status.State, held.Status.UpdatedAt = v1alpha1.StateStuck, new(metav1.NowMicro())
		held.Status.Conditions = []metav1.Condition{{Type: c.hold, Status: metav1.ConditionTrue, Reason: v1alpha1.HeldNoPolicy}}
		other.Status.State = c.state
		if c.swept {
			other.Status.Resources[0].State, other.Status.Resources[0].CheckedAt = v1alpha1.ResourceAbsent, new(metav1.Now())
		}
		if got := meta.IsStatusConditionTrue(record.Merge(held, other).Status.Conditions, c.hold); got != c.yes {
			t.Errorf("%s: after a merge the hold stands: %t", name, got)
		}
		// An earlier release stored it so.
		other.Status.Conditions = held.Status.Conditions
		if got := record.Held(other); (got != nil) != c.yes {
			t.Errorf("%s: as stored it is held by %v", name, got)
		}
	}
}
