package dump

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// remainder counts the objects of one resource that the namespace controller last found.
type remainder struct {
	resource schema.GroupResource
	count    int
}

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
		remaining, ok := remainingIn(ns)
		if !ok {
			continue
		}
		for _, r := range remaining {
			held.checkRemainder(ns.Name, r, kinds, gaps)
		}
		if !countedAll(ns, remaining) {
			continue
		}
		for kind := range candidates {
			at := scope{kind, ns.Name}
			if h := held[at]; (h == nil || len(h.objects) == 0) && !ns.Undiscovered(kind.Group) && !mayRemain(kind, remaining, kinds) {
				held[at] = &holding{whole: true}
			}
		}
	}
}

// remainingIn reads "Some resources are remaining: pods. has 2 resource instances, …".
func remainingIn(ns *snapshot.Object) (remaining []remainder, ok bool) {
	if !ns.Deleting() {
		return nil, false
	}
	condition := ns.Condition("NamespaceContentRemaining")
	list, ok := strings.CutPrefix(strings.TrimSpace(condition.Message), "Some resources are remaining: ")
	if !condition.True() || !ok {
		return nil, condition.False()
	}
	for entry := range strings.SplitSeq(list, ", ") {
		var name string
		var r remainder
		if _, err := fmt.Sscanf(entry, "%s has %d resource instances", &name, &r.count); err != nil {
			return nil, false
		}
		r.resource = schema.ParseGroupResource(name)
		remaining = append(remaining, r)
	}
	return remaining, true
}

// countedAll reports whether the controller got through every kind. It counts
// none whose deletion failed, and since Kubernetes 1.33 it stops at Pods while any remain.
func countedAll(ns *snapshot.Object, remaining []remainder) bool {
	return !ns.Condition("NamespaceDeletionContentFailure").True() &&
		!ns.Condition("NamespaceDeletionGroupVersionParsingFailure").True() &&
		!slices.ContainsFunc(remaining, func(r remainder) bool { return r.resource == schema.GroupResource{Resource: "pods"} })
}

func mayRemain(kind schema.GroupKind, remaining []remainder, kinds *kindTable) bool {
	return slices.ContainsFunc(remaining, func(r remainder) bool {
		named, ok := kinds.resolve(r.resource)
		// A name that nothing explains may be the real plural of a kind whose own was guessed.
		return named == kind || (!ok && kinds.guessed[kind] && r.resource.Group == kind.Group)
	})
}

func (held holdings) checkRemainder(namespace string, r remainder, kinds *kindTable, gaps *gapList) {
	kind, _ := kinds.resolve(r.resource)
	h, have := held[scope{kind, namespace}], 0
	if h != nil {
		have = len(h.objects)
	}
	if have >= r.count || kind == snapshot.Event {
		return
	}
	gap := fmt.Sprintf("Namespace %s reports %d %s remaining, and the dump holds %d", namespace, r.count, r.resource, have)
	gaps.add(gap)
	if h != nil && h.doubt == "" {
		h.doubt = fmt.Sprintf("the dump holds %d of %d", have, r.count)
	}
}
