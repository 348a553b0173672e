package engine

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
)

// consentedData returns the ids of the workload cluster's data that guest clean-up, being on, may delete.
func (j *Job) consentedData() map[string]bool {
	on := j.request.Destroy
	if asked := j.request.Guest.Cleanup; asked != nil {
		on = *asked
	}
	spec := j.ledger.Record().Spec
	if !on || spec.MayHaveMoved || spec.Keep.Has(v1alpha1.WishWorkloadResources) {
		return nil
	}
	consented := map[string]bool{}
	for _, r := range slices.Concat(j.guest.inventory.Resources, j.ledger.GuestState().Inventory.Resources) {
		consented[r.ID] = r.State != v1alpha1.ResourceRetained
	}
	return consented
}
