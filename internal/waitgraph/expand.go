package waitgraph

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const foregroundDeletion = "foregroundDeletion"

// expand adds a node's downward edges and its waits.
func (g *Graph) expand(n *Node) {
	o := n.Object
	// An orphaning delete asks for the dependents to stay.
	if !o.Deleting() || !o.HasFinalizer("orphan") {
		for _, dependent := range g.DependentsOf(o) {
			g.connect(n, dependent, owned, "")
		}
	}
	if kind := g.Catalog.Kind(o.Kind); kind != nil {
		for _, link := range kind.Children {
			found := g.Follow(o, link)
			for _, child := range found.Objects {
				if link.Ref == "" || !strays(o, child) {
					g.connect(n, child, linked, link.DespiteOwner)
				}
			}
		}
	}
	switch o.Kind {
	case snapshot.Namespace:
		g.expandNamespace(n)
	case snapshot.CRD:
		g.expandDefinition(n)
	case upstream.HostedCluster:
		g.expandHostedCluster(n)
	case upstream.ManifestWork:
		g.expandWork(n)
	case upstream.AppliedManifestWork:
		g.expandAppliedWork(n)
	}
	if o.Deleting() {
		g.addWaits(n)
	}
}

// strays reports whether a reference leads out of its own namespace or cluster.
// Whoever can edit an object can point it anywhere, so that is no proof of belonging.
func strays(o, child *snapshot.Object) bool {
	own, other := o.Labels[upstream.ClusterNameLabel], child.Labels[upstream.ClusterNameLabel]
	if o.Kind == upstream.Cluster {
		own = o.Name
	}
	return o.Namespace != "" && child.Namespace != o.Namespace || own != "" && other != "" && own != other
}

func (g *Graph) connect(parent *Node, child *snapshot.Object, by bond, despite string) {
	n := g.add(child)
	if n != parent {
		parent.edges = append(parent.edges, edge{to: n, by: by, despite: despite})
	}
}

// DependentsOf returns the objects that name o in their ownerReferences.
func (g *Graph) DependentsOf(o *snapshot.Object) []*snapshot.Object {
	// A cluster-scoped owner's dependents can be anywhere. Reading every kind in
	// every namespace is worth it only when the owner is known to wait for them.
	if o.UID == "" || o.Namespace == "" && g.Live() && !o.HasFinalizer(foregroundDeletion) {
		return nil
	}
	g.surveyed(o.Namespace)
	return g.Snapshot.Search(o.Namespace, snapshot.OwnedBy(o.UID))
}

func (g *Graph) expandDefinition(n *Node) {
	kind := schema.GroupKind{Group: n.Object.Text("spec.group"), Kind: n.Object.Text("spec.names.kind")}
	if kind.Kind == "" {
		return
	}
	instances, _ := g.Snapshot.ListMetadata(kind, "")
	for _, instance := range instances {
		g.connect(n, instance, contained, "")
	}
}

func (g *Graph) addWaits(n *Node) {
	o := n.Object
	if Stranded(o) {
		return
	}
	for _, finalizer := range o.AllFinalizers() {
		entry := g.Catalog.Entry(o.Kind, finalizer)
		for _, e := range n.edges {
			switch {
			case !e.to.Object.Deleting():
			case entry == nil && e.by == owned:
				// Nothing is known of this controller, and most wait for what they own.
				n.presumed = append(n.presumed, e.to)
			case entry != nil && awaited(o, entry, e):
				n.WaitsFor = append(n.WaitsFor, e.to)
			}
		}
		if entry == nil {
			continue
		}
		for _, link := range entry.Awaits {
			found := g.Follow(o, link)
			for _, other := range found.Objects {
				g.await(n, other)
			}
		}
	}
	g.guessWaits(n)
}

func awaited(o *snapshot.Object, entry *catalog.Entry, e edge) bool {
	if entry.Finalizer == foregroundDeletion {
		return slices.ContainsFunc(e.to.Object.Owners, func(owner snapshot.Owner) bool { return owner.UID == o.UID && owner.Blocks })
	}
	return e.by != owned && !entry.Standalone
}

func (g *Graph) await(n *Node, other *snapshot.Object) {
	if !other.Deleting() {
		return
	}
	to := g.add(other)
	if to != n {
		n.WaitsFor = append(n.WaitsFor, to)
	}
}
