package record

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Kin returns, for each record, the others whose deletions took in one of the same objects, such as a
// cluster's and its Namespace's. An id alone is no tie, because clouds let a name be used again.
func Kin(records []*Record) map[*Record][]*Record {
	holders := map[types.UID][]*Record{}
	for _, r := range records {
		for _, object := range r.Status.Inventory {
			holders[object.UID] = append(holders[object.UID], r)
		}
	}
	kin := map[*Record][]*Record{}
	for _, sharing := range holders {
		for _, r := range sharing {
			for _, other := range sharing {
				// A restored backup of etcd has the same UIDs.
				same := SameCluster(r.Spec.Server, r.Spec.ClusterID, other.Spec.Server, other.Spec.ClusterID)
				if other.Name != r.Name && same && !slices.Contains(kin[r], other) {
					kin[r] = append(kin[r], other)
				}
			}
		}
	}
	for _, others := range kin {
		slices.SortFunc(others, func(a, b *Record) int { return strings.Compare(a.Name, b.Name) })
	}
	return kin
}

// MayBeKin returns a test of a record's name, so that a run need not read every record. It passes
// those of the objects in r's inventory, and of the Namespaces that hold them.
func MayBeKin(r *Record) func(name string) bool {
	names := lo.SliceToMap(r.Status.Inventory, func(object v1alpha1.Ref) (string, bool) { return Name(object), true })
	namespaces := lo.Compact(lo.Uniq(lo.Map(r.Status.Inventory, func(object v1alpha1.Ref, _ int) string { return object.Namespace })))
	return func(name string) bool {
		holds := func(namespace string) bool {
			return strings.HasPrefix(name, Prefix(v1alpha1.Ref{Kind: snapshot.Namespace.Kind, Name: namespace}))
		}
		return name != r.Name && (names[name] || slices.ContainsFunc(namespaces, holds))
	}
}

// Learn takes in what a record of Kin knows of this one's objects and resources, so that one resource has one state.
func (l *Ledger) Learn(other *Record) {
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
		}
	}
}
