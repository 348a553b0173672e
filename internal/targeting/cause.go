package targeting

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Causes picks deletions by what holds them up. Empty, it picks all.
type Causes []v1alpha1.Cause

// CausesOf lists the causes of a deletion, those that are known before it counts as stuck included.
func CausesOf(d v1alpha1.Deletion) Causes {
	return lo.Uniq(lo.Map(d.Troubles(), func(b v1alpha1.Blocker, _ int) v1alpha1.Cause { return b.Cause }))
}

// Has reports whether a cause is among those picked.
func (c Causes) Has(cause v1alpha1.Cause) bool { return len(c) == 0 || slices.Contains(c, cause) }

// Match reports whether one of a deletion's causes is picked.
func (c Causes) Match(d v1alpha1.Deletion) bool {
	return len(c) == 0 || slices.ContainsFunc(CausesOf(d), c.Has)
}

// Others lists the causes of a deletion that are not picked.
func (c Causes) Others(d v1alpha1.Deletion) Causes { return slices.DeleteFunc(CausesOf(d), c.Has) }
