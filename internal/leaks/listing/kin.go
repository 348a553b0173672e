package listing

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/upstream"
)

// Held is the record of a cluster, with that of the target which it went with.
type Held struct{ Cluster, Holder *record.Record }

// Include selects the records of clusters that went with a selected record's target, as far as the arguments name either.
func (s *Selection) Include(clusters []Held) {
	if len(clusters) == 0 {
		return
	}
	selected := lo.KeyBy(s.Records, func(r *record.Record) string { return r.Name })
	s.included, s.Records = slices.Clip(s.included), slices.Clip(s.Records)
	for _, held := range clusters {
		cluster := held.Cluster
		if s.NamesWhole(held.Holder) {
			s.included = append(s.included, cluster.Name)
		}
		if selected[cluster.Name] == nil && (!s.Named() || s.NamesWhole(cluster) || len(s.selected(cluster, true)) > 0) {
			s.Records, selected[cluster.Name] = append(s.Records, cluster), cluster
		}
	}
	s.assign()
}

// assign leaves each resource that kindred records name to the one that knows most of its cluster, so that it is listed and swept once.
func (s *Selection) assign() {
	s.listed = map[string]map[record.ResourceKey]bool{}
	for r, kin := range record.Kin(s.Records) {
		own := lo.KeyBy(record.Leaks(r, true), keyOf)
		s.listed[r.Name] = map[record.ResourceKey]bool{}
		for _, other := range kin {
			if cmp.Or(cmp.Compare(rank(other), rank(r)), cmp.Compare(r.Name, other.Name)) <= 0 {
				continue
			}
			for _, theirs := range s.selected(other, true) {
				// Until the two agree, each speaks for itself.
				s.listed[r.Name][keyOf(theirs)] = s.listed[r.Name][keyOf(theirs)] || own[keyOf(theirs)].IsLeak() == theirs.IsLeak()
			}
		}
	}
}

func keyOf(leak v1alpha1.Leak) record.ResourceKey { return record.Key(leak.CloudResource) }

func rank(r *record.Record) int {
	kind := r.Spec.Target.GroupKind()
	return lo.Count([]bool{r.Spec.Site != nil, record.Searchable(r), upstream.IsCluster(kind), kind == upstream.HostedCluster}, true)
}
