package dump

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// addFromNamespaces uses what terminating Namespaces say remains in them.
// Nothing can be created there, so a kind that was empty stays empty.
func (held holdings) addFromNamespaces(kinds *kindTable, gaps *gapList) {
	// Controllers depend on these kinds, and dumps often lack them.
	candidates := map[schema.GroupKind]bool{
		snapshot.Secret: true, snapshot.ConfigMap: true, snapshot.Deployment: true,
		snapshot.Pod: true, snapshot.Service: true, snapshot.Lease: true,
	}
	for at := range held {
		candidates[at.kind] = kinds.resources[at.kind].Namespaced
	}
	maps.DeleteFunc(candidates, func(_ schema.GroupKind, namespaced bool) bool { return !namespaced })

	for _, ns := range held.sorted(snapshot.Namespace) {
		if !ns.Deleting() {
			continue
		}
		counts, _ := ns.Remaining()
		remaining := slices.SortedFunc(maps.Keys(counts), func(a, b schema.GroupResource) int { return cmp.Compare(a.String(), b.String()) })
		for _, resource := range remaining {
			held.checkRemainder(ns.Name, resource, counts[resource], kinds, gaps)
		}
		for kind := range candidates {
			at := scope{kind, ns.Name}
			if h := held[at]; (h == nil || len(h.objects) == 0) && ns.CountedAll(kind.Group) && !mayRemain(kind, remaining, kinds) {
				held[at] = &holding{whole: true}
			}
		}
	}
}

func mayRemain(kind schema.GroupKind, remaining []schema.GroupResource, kinds *kindTable) bool {
	return slices.ContainsFunc(remaining, func(resource schema.GroupResource) bool {
		named, ok := kinds.resolve(resource)
		// A name that nothing explains may be the real plural of a kind whose own was guessed.
		return named == kind || (!ok && kinds.guessed[kind] && resource.Group == kind.Group)
	})
}

func (held holdings) checkRemainder(namespace string, resource schema.GroupResource, count int, kinds *kindTable, gaps *gapList) {
	kind, _ := kinds.resolve(resource)
	h := cmp.Or(held[scope{kind, namespace}], &holding{})
	if have := len(h.objects); have < count && kind != snapshot.Event {
		gaps.caveat(fmt.Sprintf("Namespace %s reports %d %s remaining, and the dump holds %d", namespace, count, resource, have))
		h.doubt = cmp.Or(h.doubt, fmt.Sprintf("the dump holds %d of %d", have, count))
	}
}
