package controller

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
)

// uncheckedReason is the gravest reason for which a cluster was not fully checked.
type uncheckedReason string

// The reasons, from the gravest. The chart's default roles give the last two, and an alert on those would never end.
const (
	// reasonUnread is a read or a rule that failed, or one of the cluster's own kinds that is forbidden.
	reasonUnread uncheckedReason = "Unread"
	// reasonSecretsForbidden means that the cluster needs a Secret or ConfigMap, which may be missing.
	reasonSecretsForbidden uncheckedReason = "SecretsForbidden"
	// reasonOtherKindsForbidden means that an object of some other kind may hold the deletion up.
	reasonOtherKindsForbidden uncheckedReason = "OtherKindsForbidden"
)

// mostUnread bounds the examples in the log.
const mostUnread = 3

// prospect is the little that is kept of one cluster's forecast.
type prospect struct {
	// deletion holds only what a summary of the fleet counts.
	deletion v1alpha1.Deletion
	// unchecked is empty for a cluster that was fully checked.
	unchecked uncheckedReason
	// unread says what lies behind reasonUnread.
	unread []string
}

// prospectOf needs a snapshot that has served only this cluster.
func prospectOf(a *assess.Assessment) prospect {
	d := a.Deletion
	blockers := lo.Map(d.Causes(), func(cause v1alpha1.Cause, _ int) v1alpha1.Blocker { return v1alpha1.Blocker{Cause: cause} })
	p := prospect{deletion: v1alpha1.Deletion{State: d.State, Forecast: v1alpha1.Forecast{Outlook: d.Outlook, WouldBlock: blockers}}}
	p.unchecked, p.unread = whyUnchecked(d.Unchecked, a.BlindSpots(), a.Graph.Snapshot.Failed())
	return p
}

// whyUnchecked takes any gap for a fault unless it is known to be a refusal.
func whyUnchecked(gaps, blindSpots []string, failed []snapshot.Question) (reason uncheckedReason, unread []string) {
	faults := lo.Reject(gaps, func(gap string, _ int) bool { return strings.HasSuffix(gap, ": "+kube.Forbidden) })
	secret := func(q snapshot.Question) bool {
		return q.Demand == snapshot.Needed && snapshot.MetadataOnly(q.Query.Kind)
	}
	switch {
	case len(gaps) == 0:
		return "", nil
	case len(faults) > 0 || len(blindSpots) > 0:
		return reasonUnread, slices.Concat(blindSpots, faults)
	case slices.ContainsFunc(failed, secret):
		return reasonSecretsForbidden, nil
	default:
		return reasonOtherKindsForbidden, nil
	}
}

// tally is the outcome of one check of the live clusters.
type tally struct {
	v1alpha1.Fleet
	unchecked map[uncheckedReason]int
	// unread holds a few examples of what lies behind reasonUnread.
	unread []string
}

func tallyOf(prospects []prospect) tally {
	return tally{
		Fleet:     synopsis.Fleet(lo.Map(prospects, func(p prospect, _ int) v1alpha1.Deletion { return p.deletion })),
		unchecked: lo.CountValuesBy(prospects, func(p prospect) uncheckedReason { return p.unchecked }),
		unread:    slices.Clone(lo.Slice(lo.Uniq(lo.FlatMap(prospects, func(p prospect, _ int) []string { return p.unread })), 0, mostUnread)),
	}
}
