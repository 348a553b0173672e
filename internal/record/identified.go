package record

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
)

// Identified returns the releases whose identifiers help to settle an open gap, or with all set every one that has any.
// They are of no help where the record has the ids of what the finalizer guarded.
func Identified(r *Record, all bool) []v1alpha1.IdentifiedRelease {
	gaps := OpenGaps(r)
	named := map[assess.ObjectFinalizer]bool{}
	for i := range r.Status.Resources {
		named[guardOf(&r.Status.Resources[i])] = true
	}
	var found []v1alpha1.IdentifiedRelease
	for _, release := range releasesMade(r) {
		opened := func(gap v1alpha1.Gap) bool {
			// The gap of a rule that failed, and one that stands for many, name no finalizer.
			return gap.Finalizer == release.Finalizer || (gap.Finalizer == "" && slices.Contains(gapsOfReleases, gap.Kind))
		}
		helps := !named[assess.ObjectFinalizer{UID: release.Object.UID, Finalizer: release.Finalizer}] && slices.ContainsFunc(gaps, opened)
		if len(release.Identifiers) > 0 && (all || helps) {
			found = append(found, v1alpha1.IdentifiedRelease{
				Target: r.Spec.Target, Record: r.Name, Object: release.Object, Finalizer: release.Finalizer, Identifiers: release.Identifiers,
			})
		}
	}
	return found
}

var gapsOfReleases = []v1alpha1.GapKind{v1alpha1.GapFinalizerForced, v1alpha1.GapIncomplete, v1alpha1.GapRuleFailed}
