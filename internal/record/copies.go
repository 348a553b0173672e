package record

import (
	"cmp"
	"maps"
	"slices"

	"github.com/samber/lo"
)

// OwnName is the name that a record goes by, under whatever name it was stored.
func OwnName(r *Record) string {
	if r.Spec.Target.UID == "" {
		return r.Name
	}
	return Name(r.Spec.Target)
}

// Distinct merges the copies of each record, and returns the records by their OwnName, in order. It changes none.
func Distinct(stored []*Record) []*Record {
	originals, copies := lo.FilterReject(stored, func(r *Record, _ int) bool { return r.Name == OwnName(r) })
	byName := make(map[string]*Record, len(stored))
	for i, r := range slices.Concat(originals, copies) {
		if i >= len(originals) {
			// A restored backup of etcd has the same UIDs, and its record is no copy.
			if first := byName[OwnName(r)]; first == nil || SameCluster(first.Spec.Server, first.Spec.ClusterID, r.Spec.Server, r.Spec.ClusterID) {
				r = new(*r)
				r.Name = OwnName(r)
			}
		}
		if first := byName[r.Name]; first != nil {
			merged := Merge(first, r)
			// People mark a record through its metadata, and a mark on any copy counts.
			merged.Annotations, merged.Labels = lo.Assign(r.Annotations, first.Annotations), lo.Assign(r.Labels, first.Labels)
			r = merged
		}
		byName[r.Name] = r
	}
	return slices.SortedFunc(maps.Values(byName), ByName)
}

// Originals leaves out the copies of records, where a merge is not possible or not needed.
func Originals(stored []*Record) []*Record {
	originals, copies := lo.FilterReject(stored, func(r *Record, _ int) bool { return r.Name == OwnName(r) })
	if len(copies) == 0 {
		return originals
	}
	return lo.UniqBy(append(originals, copies...), OwnName)
}

// ByName orders records.
func ByName(a, b *Record) int { return cmp.Compare(a.Name, b.Name) }
