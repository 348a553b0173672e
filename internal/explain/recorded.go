package explain

import (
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
