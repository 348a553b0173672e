package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// Kin returns, for each record, the others whose deletions took in one of the same objects, such as a cluster's and
// its Namespace's, or a part of its cluster. An id alone is no tie, because clouds let a name be used again.
func Kin(records []*Record) map[*Record][]*Record {
	kin, tied := map[*Record][]*Record{}, map[[2]*Record]bool{}
	tie := func(a, b *Record) {
		// A restored backup of etcd has the same UIDs.
		if a.Name != b.Name && SameCluster(a.Spec.Server, a.Spec.ClusterID, b.Spec.Server, b.Spec.ClusterID) && !tied[[2]*Record{a, b}] {
			kin[a], kin[b] = append(kin[a], b), append(kin[b], a)
			tied[[2]*Record{a, b}], tied[[2]*Record{b, a}] = true, true
		}
	}
	byTarget := lo.GroupBy(records, func(r *Record) types.UID { return r.Spec.Target.UID })
	holders := map[types.UID][]*Record{}
	for _, r := range records {
		for _, object := range r.Status.Inventory {
			for _, other := range holders[object.UID] {
				tie(r, other)
			}
			holders[object.UID] = append(holders[object.UID], r)
		}
		for _, cluster := range clustersNamed(r) {
			for _, other := range byTarget[cluster] {
				tie(r, other)
			}
		}
	}
	return kin
}

// clustersNamed lists the other clusters that a record's objects were part of.
func clustersNamed(r *Record) []types.UID {
	uids := lo.Map(r.Spec.Clusters, func(held v1alpha1.HeldCluster, _ int) types.UID { return held.Cluster.UID })
	for _, resource := range r.Status.Resources {
		uids = append(uids, lo.FromPtr(resource.Cluster).UID)
	}
	return lo.Compact(lo.Uniq(uids))
}

// Learn takes in what a record's Kin know, so that one resource has one state.
// It also lets the searches of whole clusters close the gaps of their parts, and of their Namespace.
func (l *Ledger) Learn(kin []*Record) {
	// What this release does not know must not spread to the records that it does.
	kin = lo.Filter(kin, func(other *Record, _ int) bool { return other.Flaw == nil })
	for _, other := range kin {
		l.learn(other)
	}
	r := l.record
	wholes := lo.Filter(kin, func(other *Record, _ int) bool { return covers(other, r) })
	if len(wholes) == 0 || len(wholes) < len(r.Spec.Clusters) || Unwinding(r) {
		return
	}
	if least := lo.MinBy(wholes, func(a, b *Record) bool { return searched(a) < searched(b) }); searched(least) > searched(r) {
		l.Condition(*meta.FindStatusCondition(least.Status.Conditions, v1alpha1.ConditionSearchedByTags), time.Time{})
	}
}

// covers reports whether one record is that of a whole cluster which another's target was part of, or held.
func covers(whole, part *Record) bool {
	is := func(object v1alpha1.Ref) bool { return object.UID == part.Spec.Target.UID }
	return upstream.IsCluster(whole.Spec.Target.GroupKind()) &&
		(slices.ContainsFunc(whole.Status.Inventory, is) || slices.Contains(clustersNamed(part), whole.Spec.Target.UID))
}

func (l *Ledger) learn(other *Record) {
	status := &l.record.Status
	released := map[string]bool{}
	for _, release := range other.Status.Releases {
		if !l.inventory[release.Object.UID] {
			continue
		}
		released[release.Finalizer] = released[release.Finalizer] || !release.Refused()
		i, known := l.releases[keyOfRelease(release)]
		if !known {
			l.releases[keyOfRelease(release)], status.Releases, l.unsaved = len(status.Releases), append(status.Releases, release), true
		} else if merged := mergeRelease(status.Releases[i], release); merged.Refused() != status.Releases[i].Refused() {
			status.Releases[i], l.unsaved = merged, true
		}
	}
	if slices.Contains(clustersNamed(l.record), other.Spec.Target.UID) && len(l.record.Spec.Clusters) > 0 {
		l.adoptFound(other)
	}
	for _, gap := range OpenGaps(other) {
		if released[gap.Finalizer] {
			l.Gap(gap)
		}
	}
	for _, theirs := range other.Status.Resources {
		if i, known := l.resources[Key(theirs.CloudResource)]; known {
			merged := mergeResource(status.Resources[i], theirs)
			merged.Cluster = status.Resources[i].Cluster
			if !equality.Semantic.DeepEqual(merged, status.Resources[i]) {
				status.Resources[i], l.unsaved = merged, true
			}
		} else if theirs.Object != nil && l.inventory[theirs.Object.UID] {
			l.Add(theirs)
		} else if theirs.Cluster != nil && theirs.Cluster.UID == l.record.Spec.Target.UID && (theirs.IsLeak() || theirs.IsUnverified()) {
			// What one of its machines left earlier is still the cluster's.
			theirs.Cluster = nil
			l.Add(theirs)
		}
	}
}
