package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

var target = v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "clusters", Name: "larch", UID: "larch"}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// randomRecord draws from few keys, so that two records overlap and disagree.
func randomRecord(random *rand.Rand) *Record {
	at := func() *metav1.Time { return new(metav1.NewTime(time.Unix(1.8e9+random.Int64N(4), 0))) }
	r := New(target)
	s := &r.Status
	r.Spec.MayHaveMoved, r.Spec.TargetLabels = pick(random, true, false), pick(random, nil, map[string]string{"ci": "true"})
	r.Spec.Keep = pick(random, nil, &v1alpha1.Keep{}, &v1alpha1.Keep{Asked: []v1alpha1.Wish{pick(random, v1alpha1.WishIdentities, v1alpha1.WishResourceGroup)}})
	r.Spec.Elsewhere = pick(random, "", v1alpha1.ElsewherePaused, v1alpha1.ElsewhereSelf)
	s.State = pick(random, v1alpha1.StateStuck, v1alpha1.StateProgressing, v1alpha1.StateGone)
	s.UpdatedAt, s.LastActedAt = &metav1.MicroTime{Time: at().Time}, pick(random, nil, at())
	s.Conditions = []metav1.Condition{{
		Type: v1alpha1.ConditionInfrastructureDestroyed, Status: pick(random, metav1.ConditionTrue, metav1.ConditionFalse), Reason: "Any",
	}}
	for _, i := range random.Perm(6)[:random.IntN(6)] {
		name := fmt.Sprint("m", i)
		ref := v1alpha1.Ref{Kind: "AzureMachine", Name: name, UID: types.UID(name)}
		s.Inventory, s.Gaps, s.Failures = append(s.Inventory, ref), append(s.Gaps, name), append(s.Failures, name)
		s.Releases = append(s.Releases, v1alpha1.RecordedRelease{Object: ref, Finalizer: "f", Grounds: pick(random, v1alpha1.GroundsGone, v1alpha1.GroundsForced)})
		resource := v1alpha1.RecordedResource{
			CloudResource: v1alpha1.CloudResource{
				Provider: v1alpha1.ProviderAzure, ID: "/subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/" + pick(random, "disks/", "DISKS/") + name, Data: pick(random, true, false),
				State: pick(random, v1alpha1.ResourceUnknown, v1alpha1.ResourcePresent, v1alpha1.ResourceAbsent, v1alpha1.ResourceRetained),
			},
			Origin: pick(random, v1alpha1.OriginObject, v1alpha1.OriginInfrastructure), Dismissed: pick(random, nil, nil, nil, &v1alpha1.Dismissal{By: "someone"}),
		}
		if resource.Origin == v1alpha1.OriginObject {
			resource.Object = &v1alpha1.Ref{APIVersion: "infrastructure.cluster.x-k8s.io/v1beta1", Kind: pick(random, "AzureCluster", "AzureMachine")}
		}
		switch resource.State {
		case v1alpha1.ResourcePresent:
			resource.Left, resource.CheckedAt = true, at()
		case v1alpha1.ResourceAbsent:
			resource.CheckedAt = pick(random, nil, at())
		case v1alpha1.ResourceUnknown:
			resource.Left = pick(random, true, false)
		}
		s.Resources = append(s.Resources, resource)
	}
	return r
}

func resourceIn(r *Record, like v1alpha1.RecordedResource) v1alpha1.RecordedResource {
	for _, resource := range r.Status.Resources {
		if Key(resource.CloudResource) == Key(like.CloudResource) {
			return resource
		}
	}
	return v1alpha1.RecordedResource{}
}

// lost names something that from holds and merged does not.
func lost(from, other, merged *Record) any {
	was, now := from.Status, merged.Status
	destroyed := func(s v1alpha1.RecordStatus) bool {
		return meta.IsStatusConditionTrue(s.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
	}
	if (from.Spec.MayHaveMoved && !merged.Spec.MayHaveMoved) || len(merged.Spec.TargetLabels) < len(from.Spec.TargetLabels) ||
		(was.State == v1alpha1.StateGone && now.State != was.State) || (destroyed(was) && !destroyed(now)) ||
		(was.LastActedAt != nil && (now.LastActedAt == nil || now.LastActedAt.Before(was.LastActedAt))) {
		return "a field of the head"
	}
	if sign := from.Spec.Elsewhere; sign != "" && merged.Spec.Elsewhere != sign && merged.Spec.Elsewhere != v1alpha1.ElsewhereSelf {
		return sign
	}
	for _, wish := range from.Spec.Keep.Wishes() {
		if !merged.Spec.Keep.Has(wish) {
			return wish
		}
	}
	for i, ref := range was.Inventory {
		if !slices.Contains(now.Inventory, ref) || !slices.Contains(now.Gaps, was.Gaps[i]) || !slices.Contains(now.Failures, was.Failures[i]) ||
			!slices.ContainsFunc(now.Releases, func(r v1alpha1.RecordedRelease) bool { return cmp.Equal(r, was.Releases[i]) }) {
			return ref
		}
	}
	for _, r := range was.Resources {
		kept, rival := resourceIn(merged, r), resourceIn(other, r)
		// Only the cloud's word, a dismissal or a reason to keep it closes a leak.
		closed := rival.Dismissed != nil || (rival.State == v1alpha1.ResourceAbsent && rival.CheckedAt != nil) ||
			(rival.State == v1alpha1.ResourceRetained && (r.Origin != v1alpha1.OriginInfrastructure || rival.Origin == r.Origin || rival.Object.Kind == "AzureMachine"))
		if kept.ID == "" || (r.Data && !kept.Data) || (r.Dismissed != nil && kept.Dismissed == nil) || (r.IsLeak() && !kept.IsLeak() && !closed) {
			return r
		}
	}
	return nil
}

func TestMergeProperties(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		a, b := randomRecord(random), randomRecord(random)
		copies := []*Record{a.DeepCopy(), b.DeepCopy()}
		merged := Merge(a, b)
		if diff := cmp.Diff(copies, []*Record{a, b}); diff != "" {
			t.Fatalf("seed %d: Merge changed its input:\n%s", seed, diff)
		}
		for _, pair := range [][2]*Record{{a, b}, {b, a}} {
			if what := lost(pair[0], pair[1], merged); what != nil {
				t.Fatalf("seed %d: Merge lost %+v", seed, what)
			}
		}
		for _, again := range []*Record{Merge(merged, merged), Merge(merged, b), Merge(nil, merged)} {
			if diff := cmp.Diff(merged, again); diff != "" {
				t.Fatalf("seed %d: Merge is not idempotent:\n%s", seed, diff)
			}
		}
	}
}
