package gate

import (
	"fmt"
	"strings"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/synopsis"
)

// Held is the record's condition for what a policy has withheld, which may be nothing.
func Held(withheld []Withheld) metav1.Condition {
	if len(withheld) == 0 {
		return metav1.Condition{Type: v1alpha1.ConditionHeld, Status: metav1.ConditionFalse, Reason: "NothingHeld"}
	}
	would := lo.Uniq(lo.Map(withheld, func(w Withheld, _ int) string { return describe(w.Changes) }))
	return metav1.Condition{
		Type: v1alpha1.ConditionHeld, Status: metav1.ConditionTrue, Reason: withheld[0].Reason,
		Message: withheld[0].Message + "; would " + strings.Join(would, "; would "),
	}
}

// describe says what changes would do.
func describe(changes []plan.Change) string {
	var parts []string
	var deletes int
	var releases []v1alpha1.Release
	for _, c := range changes {
		if c.Override != nil && !c.Override.Withdraw {
			parts = append(parts, "override the guard on "+c.Override.Object.String())
		}
		switch w := c.Write.(type) {
		case plan.Delete:
			deletes++
		case plan.Release:
			releases = append(releases, w.Releases...)
		case plan.EmptyNamespace:
			parts = append(parts, "empty and finalize "+w.Namespace.String())
		case plan.FinalizeNamespace:
			parts = append(parts, "empty and finalize "+w.Object.String())
		case plan.RepairNamespace:
			parts = append(parts, "repair "+w.Namespace.String())
		case plan.StopCleanup:
			parts = append(parts, "switch HyperShift's clean-up off")
		case plan.RequestCleanup, plan.CleanWorkload:
			parts = append(parts, "remove the workload cluster's cloud resources")
		}
	}
	if deletes > 0 {
		parts = append(parts, "delete "+humanize.Count(deletes, "object"))
	}
	for _, alike := range lo.PartitionBy(releases, func(r v1alpha1.Release) v1alpha1.Grounds { return r.Grounds }) {
		parts = append(parts, fmt.Sprintf("release %s (%s)", humanize.Count(len(alike), "finalizer"), alike[0].Grounds))
	}
	leaves := lo.FlatMap(releases, func(r v1alpha1.Release, _ int) []v1alpha1.CloudResource { return r.Leaves })
	if left := synopsis.MayLeave(leaves); left != "" {
		return humanize.List(parts) + ", which may leave " + left
	}
	return humanize.List(parts)
}
