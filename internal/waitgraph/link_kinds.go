package waitgraph

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// matchKinds is match for each served kind that fits a pattern. It names nothing as missing.
func (g *Graph) matchKinds(link *catalog.Link, pattern schema.GroupKind, namespace, value string, required bool) Found {
	api := g.Snapshot.API()
	// A group that discovery could not read may hold more such kinds.
	hides := func(group string) bool {
		return catalog.Matches(pattern, schema.GroupKind{Group: group, Kind: pattern.Kind})
	}
	found := Found{Covered: !slices.ContainsFunc(lo.Keys(api.Broken), hides)}
	for kind := range api.Resources {
		if !catalog.Matches(pattern, kind) {
			continue
		}
		one := *link
		one.GroupKind, one.AllNamespaces = kind, namespace == ""
		each := g.match(&one, namespace, value, required)
		found.Objects, found.Covered = append(found.Objects, each.Objects...), found.Covered && each.Covered
	}
	slices.SortFunc(found.Objects, snapshot.Compare)
	return found
}
