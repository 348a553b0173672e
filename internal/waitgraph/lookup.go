package waitgraph

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

type surveyKey string

// surveyed is one namespace's objects.
type surveyed struct {
	objects []*snapshot.Object
	listed  bool
}

func (g *Graph) survey(namespace string) *surveyed {
	return Memo(g, surveyKey(namespace), func() *surveyed {
		objects, listed := g.Snapshot.Survey(namespace)
		// A broken metrics API hides nothing, but a provider's group could.
		if broken := g.Snapshot.API().Broken; listed && len(broken) > 0 {
			listed = !slices.ContainsFunc(g.Catalog.Entries(), func(e *catalog.Entry) bool { return lo.HasKey(broken, e.Kind.Group) })
		}
		return &surveyed{objects: objects, listed: listed}
	})
}

// run identifies objects that the snapshot holds side by side, and so never changes.
type run struct {
	first  **snapshot.Object
	length int
}

func runOf(objects []*snapshot.Object) run {
	if len(objects) == 0 {
		return run{}
	}
	return run{&objects[0], len(objects)}
}

func (g *Graph) ofKind(objects []*snapshot.Object, kind schema.GroupKind) []*snapshot.Object {
	type key run
	return snapshot.Memo(g.Snapshot, key(runOf(objects)), func() map[schema.GroupKind][]*snapshot.Object {
		return lo.GroupBy(objects, func(o *snapshot.Object) schema.GroupKind { return o.Kind })
	})[kind]
}

// Get is the snapshot's Get, which also believes a terminating Namespace about what remains in it.
func (g *Graph) Get(kind schema.GroupKind, namespace, name string) (*snapshot.Object, snapshot.Presence) {
	if g.ClusterScoped(kind) {
		namespace = ""
	}
	if namespace == "" || name == "" {
		return g.Snapshot.Get(kind, namespace, name)
	}
	objects, covered := g.List(kind, namespace)
	found := (&snapshot.List{Objects: objects}).Find(namespace, name)
	return g.Snapshot.Conclude(snapshot.ID{Kind: kind, Namespace: namespace, Name: name}, found, covered)
}

// List is the snapshot's List, which also believes a terminating Namespace about what remains in it.
func (g *Graph) List(kind schema.GroupKind, namespace string) (objects []*snapshot.Object, covered bool) {
	if g.ClusterScoped(kind) {
		namespace = ""
	}
	objects, covered = g.Snapshot.List(kind, namespace)
	return objects, covered || g.purged(kind, namespace)
}

// Whole returns a Partial object with its spec and status, if they could be read.
func (g *Graph) Whole(o *snapshot.Object) *snapshot.Object { return g.Snapshot.Whole(o) }

// Owner looks up the object that an ownerReference names. A namesake is not the owner.
func (g *Graph) Owner(o *snapshot.Object, ref snapshot.Owner) (*snapshot.Object, snapshot.Presence) {
	if n := g.byUID[ref.UID]; n != nil && !n.Object.Partial {
		return n.Object, snapshot.Present
	}
	owner, presence := g.Get(ref.Kind, o.Namespace, ref.Name)
	if owner != nil && owner.UID != ref.UID && owner.UID != "" && ref.UID != "" {
		return nil, snapshot.Absent
	}
	return owner, presence
}

// Serves reports whether the cluster serves a kind, or the dump holds it.
// Checking first keeps an optional kind from being named as a gap in every dump.
func (g *Graph) Serves(kind schema.GroupKind) bool {
	_, served := g.Snapshot.API().Resources[kind]
	return served
}

// ClusterScoped reports whether a kind is known to have no namespace.
func (g *Graph) ClusterScoped(kind schema.GroupKind) bool {
	if known := g.Catalog.Kind(kind); known != nil && known.ClusterScoped {
		return true
	}
	resource, served := g.Snapshot.API().Resources[kind]
	return served && !resource.Namespaced
}

// Plural is a kind's resource name.
func (g *Graph) Plural(kind schema.GroupKind) string {
	if resource, served := g.Snapshot.API().Resources[kind]; served && g.Live() {
		return resource.Plural
	}
	if known := g.Catalog.Kind(kind); known != nil {
		return known.Plural
	}
	return catalog.GuessPlural(kind)
}

// purged reports whether a dumped Namespace says that none of a kind is left in it.
func (g *Graph) purged(kind schema.GroupKind, namespace string) bool {
	if g.Live() || namespace == "" || !g.Serves(snapshot.Namespace) {
		return false
	}
	ns, _ := g.Snapshot.Get(snapshot.Namespace, "", namespace)
	if ns == nil || !ns.Deleting() || Stranded(ns) || !ns.CountedAll(kind.Group) {
		return false
	}
	remaining, _ := ns.Remaining()
	return !lo.HasKey(remaining, schema.GroupResource{Group: kind.Group, Resource: g.Plural(kind)})
}
