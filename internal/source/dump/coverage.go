package dump

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

const backupGap = "a Velero backup leaves out every object that is being deleted"

// holding is what a dump has of one scope.
type holding struct {
	objects []*snapshot.Object
	// doubt says why there may be more, or is empty.
	doubt string
	// byName is true if the objects were picked one by one.
	byName bool
}

type holdings map[scope]*holding

func compareScopes(a, b scope) int {
	return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.kind.Group, b.kind.Group), cmp.Compare(a.kind.Kind, b.kind.Kind))
}

func (g *gathering) snapshot(brokenArchives archiveSet, gaps *gapList) *snapshot.Snapshot {
	g.assignUIDs()
	held := holdings{}
	for at, w := range g.witnesses {
		held[at] = w.proves(brokenArchives)
		if w.backup {
			gaps.add(backupGap)
		}
	}
	for id, o := range g.objects {
		if !o.gone {
			held[id.scope].objects = append(held[id.scope].objects, o.Object)
		}
	}
	kinds := newKindTable(held.sorted(snapshot.CRD))
	for at := range held {
		kinds.see(at, g.plurals[at.kind])
	}
	for _, empty := range g.empties {
		held.addEmpty(empty, kinds)
	}
	g.applyLosses(held, kinds)
	held.addFromNamespaces(kinds, gaps)
	if g.moved {
		gaps.add("clusterctl move pauses the clusters that it saves, so spec.paused may not be their usual state")
	}

	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}}
	var lists []*snapshot.List
	for _, at := range slices.SortedFunc(maps.Keys(held), compareScopes) {
		resource := kinds.resources[at.kind]
		api.Resources[at.kind] = resource
		if resource.Namespaced && at.namespace == "" {
			gaps.add(fmt.Sprintf("%s: %d without a namespace were left out", at.kind, len(held[at].objects)))
			continue
		}
		lists = append(lists, held[at].lists(at)...)
	}
	return snapshot.New(api, lists)
}

func (w *witness) proves(brokenArchives archiveSet) *holding {
	h := &holding{byName: len(w.archives) == 0 && !w.backup}
	if w.backup {
		h.doubt = backupGap
	}
	for _, archive := range slices.Sorted(maps.Keys(w.archives)) {
		if !brokenArchives.reaches(archive) {
			return &holding{}
		}
		h.doubt = archive + " is damaged"
	}
	return h
}

// sorted returns the objects of a cluster-scoped kind.
func (held holdings) sorted(kind schema.GroupKind) []*snapshot.Object {
	if h := held[scope{kind: kind}]; h != nil {
		return slices.SortedFunc(slices.Values(h.objects), snapshot.Compare)
	}
	return nil
}

// addEmpty counts an empty list, if it is known what it is a list of and where.
func (held holdings) addEmpty(empty emptyList, kinds *kindTable) {
	at := scope{empty.kind, empty.place.namespace}
	switch at.kind {
	case schema.GroupKind{}:
		if at.kind = kinds.byName[empty.place.resource]; at.kind.Kind == "" || empty.place.single {
			return
		}
	case newEvent:
		at.kind = snapshot.Event
	}
	resource, known := kinds.resources[at.kind]
	switch {
	case known && !resource.Namespaced:
		at.namespace = ""
	case at.namespace == "" && (known || !empty.place.clusterScoped):
		return
	}
	if held[at] == nil {
		held[at] = &holding{}
		kinds.see(at, "")
	}
}

func (g *gathering) applyLosses(held holdings, kinds *kindTable) {
	// Losses are indexed by what they reach, because there can be one for every file.
	type reach struct{ kind, resource, namespace string }
	const everywhere = "*"
	reasons := map[reach]string{}
	folders := map[string]bool{}
	for _, l := range slices.Backward(g.losses) {
		where := cmp.Or(l.namespace, everywhere)
		reasons[reach{resource: l.resource.String(), namespace: where}] = l.reason
		for _, kind := range l.kinds {
			reasons[reach{kind: cmp.Or(kind, "List"), namespace: where}] = l.reason
		}
		for at := range l.scopes {
			reasons[reach{resource: nameOf(kinds.resources[at.kind]).String(), namespace: at.namespace}] = l.reason
			if l.anyKind {
				reasons[reach{kind: everywhere, namespace: at.namespace}] = l.reason
			}
		}
		if !folders[l.folder] {
			folders[l.folder] = true
			for at := range g.perObject[l.folder] {
				reasons[reach{resource: nameOf(kinds.resources[at.kind]).String(), namespace: at.namespace}] = l.reason
			}
		}
	}
	for at, h := range held {
		resource := nameOf(kinds.resources[at.kind]).String()
		for _, namespace := range []string{at.namespace, everywhere} {
			h.doubt = cmp.Or(h.doubt,
				reasons[reach{resource: resource, namespace: namespace}],
				reasons[reach{kind: at.kind.Kind, namespace: namespace}],
				reasons[reach{kind: everywhere, namespace: namespace}])
		}
	}
}

func (h *holding) lists(at scope) (lists []*snapshot.List) {
	q := snapshot.Query{Kind: at.kind, Namespace: at.namespace, MetadataOnly: snapshot.MetadataOnly(at.kind)}
	if h.doubt == "" && !h.byName {
		return []*snapshot.List{snapshot.NewList(q, h.objects)}
	}
	if h.doubt != "" {
		lists = append(lists, &snapshot.List{Query: q, Failure: h.doubt})
	}
	if at.namespace == "" {
		for _, o := range h.objects {
			q.Name = o.Name
			lists = append(lists, snapshot.NewList(q, []*snapshot.Object{o}))
		}
		return lists
	}
	// A failed list holds nothing, so the objects go in its twin: the snapshot
	// then serves them, and lets the failure deny that they are all.
	q.MetadataOnly = !q.MetadataOnly
	return append(lists, snapshot.NewList(q, h.objects))
}
