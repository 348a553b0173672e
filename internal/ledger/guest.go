package ledger

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
)

// GuestState returns the part of the record that guest clean-up continues from.
func (l *Ledger) GuestState() guest.State {
	status := l.record.Status
	state := guest.State{Conditions: slices.Clone(status.Conditions), Progress: status.Cleanup}
	for _, r := range status.Resources {
		if r.Origin == v1alpha1.OriginGuest {
			state.Inventory.Resources = append(state.Inventory.Resources, r)
		}
	}
	return state
}

// EnterGuest writes guest clean-up's state into the record, and reports whether its outcome changed.
func (l *Ledger) EnterGuest(state guest.State, now time.Time) (changed bool) {
	for _, c := range state.Conditions {
		if c.Type == v1alpha1.ConditionCloudResourcesDestroyed || c.Type == v1alpha1.ConditionCVOScaledDown {
			changed = (l.Condition(c, now) && c.Type == v1alpha1.ConditionCloudResourcesDestroyed) || changed
		}
	}
	if was := l.record.Status.Cleanup; state.Progress != nil && (was == nil || *was != *state.Progress) {
		l.Cleanup(state.Progress)
	}
	for _, gap := range state.Inventory.Gaps {
		l.Gap(gap)
	}
	for _, r := range state.Inventory.Resources {
		switch entry := l.Add(r); {
		case !Pending(*entry):
		case r.Left:
			l.leave(entry, r.Reason)
		case r.State == v1alpha1.ResourceAbsent:
			l.settle(entry, r.State, r.Reason)
		}
	}
	return changed
}

func (l *Ledger) guestCleaned() bool {
	return meta.IsStatusConditionTrue(l.record.Status.Conditions, v1alpha1.ConditionCloudResourcesDestroyed)
}
