package engine

import (
	"maps"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/internal/record"
)

func TestConsentToLoseData(t *testing.T) {
	resource := func(id string, state v1alpha1.ResourceState, data bool) v1alpha1.RecordedResource {
		return v1alpha1.RecordedResource{Origin: v1alpha1.OriginGuest, CloudResource: v1alpha1.CloudResource{ID: id, State: state, Data: data}}
	}
	destroy := Request{Destroy: true}
	skipped := func(j *Job) {
		j.ledger.Condition(metav1.Condition{Type: v1alpha1.ConditionCloudResourcesDestroyed, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonCleanupSkipped}, time.Now())
	}
	for name, c := range map[string]struct {
		request Request
		arrange func(*Job)
		want    bool
	}{
		"destroy, of what went with clean-up on":  {request: destroy, arrange: skipped, want: true},
		"destroy, of what went with clean-up off": {request: destroy},
		"finish":                     {arrange: skipped},
		"finish with the flag":       {request: Request{Guest: Guest{Cleanup: new(true)}}, want: true},
		"finish with the annotation": {arrange: func(j *Job) { j.guest.duties = guestDuties{whole: true, on: true} }, want: true},
		"the flag is false":          {request: Request{Destroy: true, Guest: Guest{Cleanup: new(false)}}},
		"an earlier wish": {request: Request{Guest: Guest{Cleanup: new(true)}},
			arrange: func(j *Job) { j.ledger.Ask(v1alpha1.WishWorkloadResources) }},
		"restored":     {request: destroy, arrange: func(j *Job) { skipped(j); j.ledger.MayLiveOn(v1alpha1.ElsewhereRestored) }},
		"no record":    {request: destroy, arrange: func(j *Job) { j.ledger = nil }},
		"switched off": {request: destroy, arrange: func(j *Job) { j.guest.duties = guestDuties{whole: true} }},
	} {
		target := v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "clusters", Name: "a", UID: "u"}
		j := &Job{request: c.request, target: target, ledger: record.Open(record.New(target), true)}
		j.ledger.Add(resource("recorded", v1alpha1.ResourceUnknown, true))
		j.ledger.Add(resource("once-retained", v1alpha1.ResourceRetained, true))
		j.ledger.Add(resource("now-retained", v1alpha1.ResourceUnknown, true))
		j.guest.inventory.Resources = []v1alpha1.RecordedResource{
			resource("read", v1alpha1.ResourceUnknown, true), resource("balancer", v1alpha1.ResourceUnknown, false),
			resource("once-retained", v1alpha1.ResourceUnknown, true), resource("now-retained", v1alpha1.ResourceRetained, true),
		}
		if c.arrange != nil {
			c.arrange(j)
		}
		var want []string
		if c.want {
			want = []string{"read", "recorded"}
		}
		if got := slices.Sorted(maps.Keys(j.consentedData())); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
