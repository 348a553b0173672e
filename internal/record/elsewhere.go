package record

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
)

// reasonStaleCopy is the reason of DeleteSent for a Cluster that was deleted while paused, so as to leave its cloud resources alone.
const reasonStaleCopy = "StaleCopy"

// WhichLiveOn returns what LivesOn says of each record's target, where it says anything.
func WhichLiveOn(records []*Record) map[types.UID]string {
	return lo.FilterSliceToMap(records, func(r *Record) (types.UID, string, bool) {
		why := LivesOn(r)
		return r.Spec.Target.UID, why, why != ""
	})
}

// LivesOn says what a record knows against repairing its cluster's deletion, as a predicate, or nothing.
// A pause alone is the very thing to repair, unless a person has chosen force so that it stays.
func LivesOn(r *Record) string {
	sent := meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionDeleteSent)
	forced := func(release v1alpha1.RecordedRelease) bool { return release.Grounds == v1alpha1.GroundsForced }
	switch sign := r.Spec.Elsewhere; {
	case sign == "":
		return ""
	case sign != v1alpha1.ElsewherePaused:
		return judge.Sign(sign)
	case sent != nil && sent.Reason == reasonStaleCopy, slices.ContainsFunc(r.Status.Releases, forced):
		return "was being removed with --force while paused, as a stale copy is, and may run elsewhere"
	}
	return ""
}
