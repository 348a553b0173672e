// Package synopsis condenses a diagnosis: it folds wait trees, groups like blockers and counts
// what may be left. It escapes nothing; whoever prints the words does.
package synopsis

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// Awaited says in one line what a deletion waits for:
// "waiting for 40 AzureMachines (CredentialsInvalid)".
func Awaited(d v1alpha1.Deletion) string {
	switch d.State {
	case v1alpha1.StateGone:
		return "gone"
	case v1alpha1.StateNotDeleting:
		return "not being deleted"
	}
	// A leaf that is within its time and shows no fault has no cause worth naming.
	parts := append(tally(d.Blockers, func(v1alpha1.Cause) bool { return true }),
		tally(d.Awaiting, func(c v1alpha1.Cause) bool { return c != v1alpha1.CauseUnknown })...)
	if len(parts) == 0 {
		return "waiting for the deletion to finish"
	}
	return "waiting for " + humanize.Some(parts, 3)
}

// Objects counts blockers by kind, naming their cause unless it is the given one.
func Objects(blockers []v1alpha1.Blocker, except v1alpha1.Cause) string {
	return humanize.Some(tally(blockers, func(c v1alpha1.Cause) bool { return c != except }), 3)
}

func tally(blockers []v1alpha1.Blocker, named func(v1alpha1.Cause) bool) []string {
	groups := lo.PartitionBy(blockers, func(b v1alpha1.Blocker) [2]string {
		return [2]string{b.Object.Kind, string(b.Cause)}
	})
	slices.SortStableFunc(groups, func(a, b []v1alpha1.Blocker) int { return len(b) - len(a) })
	parts := make([]string, len(groups))
	for i, g := range groups {
		parts[i] = Group(g).Label()
		var remarks []string
		if lo.EveryBy(g, func(b v1alpha1.Blocker) bool { return b.Likely }) {
			remarks = append(remarks, "likely")
		}
		if cause := g[0].Cause; cause != "" && named(cause) {
			remarks = append(remarks, string(cause))
		}
		if len(remarks) > 0 {
			parts[i] += " (" + strings.Join(remarks, " ") + ")"
		}
	}
	return parts
}
