package record

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
)

// WorkloadState returns the part of the record that guest clean-up continues from.
func (l *Ledger) WorkloadState() workload.State {
	status := l.record.Status
	state := workload.State{Conditions: slices.Clone(status.Conditions), Progress: status.Cleanup}
	if c := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionCloudResourcesDestroyed); c != nil && c.Reason == v1alpha1.ReasonCleanupUndone {
		state = workload.State{}
	}
	for _, r := range status.Resources {
		if r.Origin == v1alpha1.OriginGuest {
			state.Inventory.Resources = append(state.Inventory.Resources, r)
		}
	}
	return state
}

// OweNode notes the Node that is to be deleted after the target, for a run that finds the target gone.
func (l *Ledger) OweNode(node v1alpha1.MachineNode) {
	if was := l.record.Spec.Node; was == nil || *was != node {
		l.record.Spec.Node, l.unsaved = &node, true
	}
}

// EnterWorkload writes guest clean-up's state into the record, and reports whether its outcome changed.
func (l *Ledger) EnterWorkload(state workload.State, now time.Time) (changed bool) {
	for _, c := range state.Conditions {
		if c.Type == v1alpha1.ConditionCloudResourcesDestroyed || c.Type == v1alpha1.ConditionCVOScaledDown {
			changed = (l.Condition(c, now) && c.Type == v1alpha1.ConditionCloudResourcesDestroyed) || changed
		}
	}
	if was := l.record.Status.Cleanup; state.Progress != nil && (was == nil || *was != *state.Progress) {
		l.record.Status.Cleanup, l.unsaved = state.Progress, true
	}
	for _, gap := range state.Inventory.Gaps {
		l.Gap(gap)
	}
	for _, r := range state.Inventory.Resources {
		entry := l.Add(r)
		switch {
		case !entry.IsPending():
		case r.Left:
			l.leave(entry, r.Reason)
		case r.State == v1alpha1.ResourceAbsent:
			l.settle(entry, r.State, r.Reason)
		}
	}
	return changed
}

// ReopenWorkload makes the next clean-up start afresh, whatever the last one came to.
func (l *Ledger) ReopenWorkload(why string, now time.Time) {
	for _, conditionType := range []string{v1alpha1.ConditionCloudResourcesDestroyed, v1alpha1.ConditionCVOScaledDown} {
		// The outcome is always set, since that is what restarts the clock.
		if conditionType == v1alpha1.ConditionCloudResourcesDestroyed || meta.FindStatusCondition(l.record.Status.Conditions, conditionType) != nil {
			l.Condition(metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonCleanupUndone, Message: why}, now)
		}
	}
}

// WorkloadRead notes a whole reading of the workload cluster, which closes the gap of a run that had none.
func (l *Ledger) WorkloadRead(now time.Time) {
	l.Condition(metav1.Condition{Type: v1alpha1.ConditionWorkloadRead, Status: metav1.ConditionTrue, Reason: "Read"}, now)
}

// ForgetWorkloadRead takes back a reading from long before the deletion began.
func (l *Ledger) ForgetWorkloadRead(now time.Time) {
	if meta.IsStatusConditionTrue(l.record.Status.Conditions, v1alpha1.ConditionWorkloadRead) {
		l.Condition(metav1.Condition{Type: v1alpha1.ConditionWorkloadRead, Status: metav1.ConditionFalse, Reason: "Outdated"}, now)
	}
}

// WorkloadCleaned reports whether guest clean-up has left nothing.
func (l *Ledger) WorkloadCleaned() bool {
	return meta.IsStatusConditionTrue(l.record.Status.Conditions, v1alpha1.ConditionCloudResourcesDestroyed)
}
