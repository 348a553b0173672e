package engine

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/upstream"
)

// consentedData returns the ids of the workload cluster's data that guest clean-up, being on, may delete.
func (j *Job) consentedData() map[string]bool {
	if j.ledger == nil || !j.cleanupIsOn() {
		return nil
	}
	return consented(slices.Concat(j.guest.inventory.Resources, j.ledger.GuestState().Inventory.Resources))
}

// cleanupIsOn reports whether this request has clean-up on, with no wish or sign against it.
func (j *Job) cleanupIsOn() bool {
	d, spec := j.guest.duties, j.ledger.Record().Spec
	on := d.on
	if !d.whole {
		// The target is gone. Volumes that its deletion left with clean-up off were said to stay, so it takes the flag to lose them.
		wasOn := meta.FindStatusCondition(j.ledger.GuestState().Conditions, v1alpha1.ConditionCloudResourcesDestroyed) != nil
		on = wasOn && j.request.Destroy && j.target.GroupKind() == upstream.HostedCluster
		if asked := j.request.Guest.Cleanup; asked != nil {
			on = *asked
		}
	}
	return on && !spec.MayHaveMoved && !spec.Keep.Has(v1alpha1.WishWorkloadResources)
}

// consented returns the data whose policy was read as Delete, and never as anything
// else. Each id is given as it was read and in its cloud's one spelling.
func consented(resources []v1alpha1.RecordedResource) map[string]bool {
	retained := map[string]bool{}
	for _, r := range resources {
		if r.State == v1alpha1.ResourceRetained {
			retained[cloud.Key(r.Provider, r.ID)] = true
		}
	}
	ids := map[string]bool{}
	for _, r := range resources {
		if key := cloud.Key(r.Provider, r.ID); r.Data && !retained[key] {
			ids[r.ID], ids[key] = true, true
		}
	}
	return ids
}
