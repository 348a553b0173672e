package targeting

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/synopsis"
)

// Causes picks deletions by what holds them up, and live targets by what would. Empty, it picks all.
type Causes []v1alpha1.Cause

// Has reports whether a cause is among those picked.
func (c Causes) Has(cause v1alpha1.Cause) bool { return len(c) == 0 || slices.Contains(c, cause) }

// Match reports whether one of a deletion's causes is picked.
func (c Causes) Match(d v1alpha1.Deletion) bool {
	return len(c) == 0 || slices.ContainsFunc(synopsis.CausesOf(d), c.Has)
}

// Others lists the causes of a deletion that are not picked.
func (c Causes) Others(d v1alpha1.Deletion) Causes {
	return slices.DeleteFunc(synopsis.CausesOf(d), c.Has)
}
