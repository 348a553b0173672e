package explain

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// AddRecorded adds the conditions that only the record still knows, such as the outcome of the workload
// cluster's clean-up. What the cluster says now comes first, unless the record's condition is final.
func AddRecorded(d *v1alpha1.Deletion, r *record.Record) {
	for _, c := range r.Status.Conditions {
		derived := slices.Contains([]string{v1alpha1.ConditionFinished, v1alpha1.ConditionStuck, v1alpha1.ConditionClean}, c.Type)
		idle := (c.Type == v1alpha1.ConditionHeld || c.Type == v1alpha1.ConditionSweepHeld) && c.Status != metav1.ConditionTrue
		if !derived && !idle && (meta.FindStatusCondition(d.Conditions, c.Type) == nil || record.Closed(c)) {
			meta.SetStatusCondition(&d.Conditions, c)
		}
	}
}

// recallSigns asks the records whether a cluster may live on elsewhere, and reports whether the answer is new.
// Only a report that advises a repair needs to know.
func (e *Explainer) recallSigns(ctx context.Context, report *Report) (learned bool) {
	repairs := func(b v1alpha1.Blocker) bool { return b.Remedy.Repair != nil }
	advises := func(d v1alpha1.Deletion) bool {
		return slices.ContainsFunc(slices.Concat(d.Blockers, d.Awaiting, d.Above), repairs)
	}
	if e.Records == nil || !slices.ContainsFunc(report.Diagnosis.Deletions, advises) {
		return false
	}
	known := e.Options.LiveOn
	e.Options.LiveOn = record.WhichLiveOn(e.Records(ctx))
	return !maps.Equal(known, e.Options.LiveOn)
}
