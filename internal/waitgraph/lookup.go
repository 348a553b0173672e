package waitgraph

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

type surveyKey string

// surveyed asks for every kind in a namespace, and reports whether all that matter were read.
func (g *Graph) surveyed(namespace string) bool {
	return Memo(g, surveyKey(namespace), func() bool {
		// A broken metrics API hides nothing, but a provider's group could.
		broken := g.Snapshot.API().Broken
		return g.Snapshot.Surveyed(namespace) &&
			(len(broken) == 0 || !slices.ContainsFunc(g.Catalog.Entries(), func(e *catalog.Entry) bool { return slices.ContainsFunc(lo.Keys(broken), e.DescribesGroup) }))
	})
}

// contents is one namespace's objects.
type contents struct {
	objects []*snapshot.Object
	listed  bool
}

// survey reads a whole namespace. It is for one that goes with the target: any other may hold a fleet.
func (g *Graph) survey(namespace string) *contents {
	objects, _ := g.Snapshot.Survey(namespace)
	return &contents{objects: objects, listed: g.surveyed(namespace)}
}

// Get is the snapshot's Get, which also believes a terminating Namespace about what remains in it.
func (g *Graph) Get(kind schema.GroupKind, namespace, name string) (*snapshot.Object, snapshot.Presence) {
	if g.ClusterScoped(kind) {
		namespace = ""
	}
	if namespace == "" || name == "" {
		return g.Snapshot.Get(kind, namespace, name)
	}
	objects, covered := g.Select(kind, namespace, snapshot.Named(name))
	return g.Snapshot.Conclude(snapshot.ID{Kind: kind, Namespace: namespace, Name: name}, lo.FirstOrEmpty(objects), covered)
}

// List is the snapshot's List, which also believes a terminating Namespace about what remains in it.
func (g *Graph) List(kind schema.GroupKind, namespace string) (objects []*snapshot.Object, covered bool) {
	return g.Select(kind, namespace, snapshot.Selector{})
}

// Select returns those of List that a selector picks.
func (g *Graph) Select(kind schema.GroupKind, namespace string, sel snapshot.Selector) (objects []*snapshot.Object, covered bool) {
	if g.ClusterScoped(kind) {
		namespace = ""
	}
	objects, covered = g.Snapshot.Select(kind, namespace, sel)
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
	if known := g.Catalog.Kind(kind); known != nil && known.Plural != "" {
		return known.Plural
	}
	return catalog.GuessPlural(kind)
}

// Definition returns the CRD of a kind, or nil.
func (g *Graph) Definition(kind schema.GroupKind) *snapshot.Object {
	if !strings.Contains(kind.Group, ".") || !g.Serves(snapshot.CRD) {
		return nil
	}
	crd, _ := g.Get(snapshot.CRD, "", g.Plural(kind)+"."+kind.Group)
	return crd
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
