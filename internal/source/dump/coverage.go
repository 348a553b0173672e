package dump

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const backupGap = "a Velero backup leaves out every object that is being deleted"

// holding is what a dump has of one scope.
type holding struct {
	objects []*snapshot.Object
	// doubt says why there may be more, or is empty.
	doubt string
	// whole is true if some sound file vouches for the scope, rather than for objects picked by name.
	whole bool
}

type holdings map[scope]*holding

func compareScopes(a, b scope) int {
	return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.kind.Group, b.kind.Group), cmp.Compare(a.kind.Kind, b.kind.Kind))
}

func (g *gathering) snapshot(gaps *gapList) *snapshot.Snapshot {
	g.assignUIDs()
	held := holdings{}
	plurals := map[schema.GroupKind]string{}
	for _, file := range g.sources {
		for _, at := range file.scopes {
			held.witness(at, file, g.broken, gaps)
			if r := file.place.resource; r.Group == at.kind.Group && isPluralOf(r.Resource, at.kind.Kind) {
				plurals[at.kind] = r.Resource
			}
		}
	}
	for _, o := range g.objects {
		if h := held[scopeOf(o.Object)]; !o.gone {
			h.objects = append(h.objects, o.Object)
		}
	}
	kinds := newKindTable(held.sorted(snapshot.CRD))
	for at := range held {
		kinds.see(at, plurals[at.kind])
	}
	for _, empty := range g.empties {
		held.addEmpty(empty, kinds)
	}
	g.applyLosses(held, kinds)
	held.addFromNamespaces(kinds, gaps)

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

// witness notes what a file that held some of a scope's objects proves about the rest.
func (held holdings) witness(at scope, file *source, broken archiveSet, gaps *gapList) {
	h := cmp.Or(held[at], &holding{})
	held[at] = h
	doubt := h.doubt
	switch {
	case file.place.tool == velero:
		gaps.caveat(backupGap)
		doubt = backupGap
	case file.place.tool == bundleKit && at.kind == snapshot.Secret:
		doubt = "the support bundle holds only some Secrets"
	case at.namespace == "" && file.place.single:
	case broken.reaches(file.archive):
		doubt = file.archive + " is damaged"
	default:
		h.whole = true
	}
	h.doubt = lo.Ternary(h.whole, "", doubt)
	if file.place.tool == clusterctlMove && at.kind == upstream.Cluster {
		gaps.caveat("clusterctl move pauses the clusters that it saves, so spec.paused may not be their usual state")
	}
}

func isPluralOf(plural, kind string) bool {
	stem := len(kind) - 1
	return len(plural) >= len(kind) && len(plural) <= len(kind)+2 && strings.EqualFold(plural[:stem], kind[:stem])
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
		at.kind = kinds.byName[empty.place.resource]
		if at.kind.Kind == "" || empty.place.single {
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
		held[at] = &holding{whole: true}
		kinds.see(at, "")
	}
}

func (g *gathering) applyLosses(held holdings, kinds *kindTable) {
	for _, l := range g.losses {
		for at, h := range held {
			if h.doubt == "" && l.reaches(at, nameOf(kinds.resources[at.kind])) {
				h.doubt = l.reason
			}
		}
	}
	// Where a folder keeps one object to a file, a damaged file may have held any of its siblings' sort.
	byFolder := lo.KeyBy(g.losses, func(l loss) string { return l.folder })
	for _, file := range g.sources {
		if l, lost := byFolder[path.Dir(file.path)]; lost && file.objects == 1 && !file.listed {
			for _, at := range file.scopes {
				held[at].doubt = cmp.Or(held[at].doubt, l.reason)
			}
		}
	}
}

func (h *holding) lists(at scope) (lists []*snapshot.List) {
	q := snapshot.Query{Kind: at.kind, Namespace: at.namespace, MetadataOnly: snapshot.MetadataOnly(at.kind)}
	if h.doubt == "" && h.whole {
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
