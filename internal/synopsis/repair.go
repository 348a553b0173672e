package synopsis

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Repair says what a repair does: "unpause Cluster fleet/elm".
func Repair(r v1alpha1.Repair) string {
	return lo.Switch[v1alpha1.RepairAction, string](r.Action).Case(v1alpha1.RepairUnpause, "unpause ").Case(v1alpha1.RepairStart, "start ").
		Default("correct ") + repaired(r)
}

// Repaired is Repair in the past tense.
func Repaired(r v1alpha1.Repair) string {
	return lo.Switch[v1alpha1.RepairAction, string](r.Action).Case(v1alpha1.RepairUnpause, "unpaused ").Case(v1alpha1.RepairStart, "started ").
		Default("corrected ") + repaired(r)
}

func repaired(r v1alpha1.Repair) string {
	switch {
	case r.Action == v1alpha1.RepairGracePeriod && r.Value == "":
		return "the destroy-grace-period of " + r.Object.String() + " by removing it"
	case r.Action == v1alpha1.RepairGracePeriod:
		return "the destroy-grace-period of " + r.Object.String() + " to " + r.Value
	case r.Key != "":
		return r.Object.String() + " (annotation " + r.Key + ")"
	}
	return r.Object.String()
}

// Holding returns the leaves of a deletion that have a known cause which waiting does not end.
func Holding(d v1alpha1.Deletion) []v1alpha1.Blocker {
	// A young deletion goes through these in the ordinary way.
	passing := []v1alpha1.Cause{v1alpha1.CauseDrainBlocked, v1alpha1.CauseVolumeAttached, v1alpha1.CauseInUse, v1alpha1.CauseGuestCleanupPending}
	young := lo.Reject(d.Early(), func(b v1alpha1.Blocker, _ int) bool { return slices.Contains(passing, b.Cause) })
	return slices.DeleteFunc(slices.Concat(d.Blockers, young), func(b v1alpha1.Blocker) bool { return b.Cause == v1alpha1.CauseUnknown || b.Likely })
}
