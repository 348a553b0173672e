package waitgraph

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Mark is a wish to keep, and the object that bears it.
type Mark struct {
	Object *snapshot.Object
	Wish   v1alpha1.Wish
}

func (m Mark) String() string { return m.Object.String() + " is marked " + marks.Key(m.Wish) }

// Marks returns the marks that working on the target would override: those of
// the cluster that it is or belongs to, or else those of whatever it holds.
func (g *Graph) Marks() []Mark {
	type key struct{}
	return Memo(g, key{}, g.findMarks)
}

func (g *Graph) findMarks() []Mark {
	found := g.MarksOver(g.Target.Object)
	if g.OwnCluster() != nil {
		return found
	}
	for _, n := range g.Nodes[1:] {
		if n.InScope {
			found = append(found, g.MarksOver(n.Object)...)
		}
	}
	for _, cluster := range g.appliedClusters() {
		found = append(found, g.MarksOver(cluster)...)
	}
	return found
}

// appliedClusters returns the clusters that go with a target that is an
// AppliedManifestWork. The graph lacks the dependents of most cluster-scoped owners.
func (g *Graph) appliedClusters() (owned []*snapshot.Object) {
	target := g.Target.Object
	for _, kind := range []schema.GroupKind{upstream.HostedCluster, upstream.Cluster} {
		if target.Kind != upstream.AppliedManifestWork || !g.Serves(kind) {
			continue
		}
		clusters, _ := g.Snapshot.SelectMetadata(kind, "", snapshot.OwnedBy(target.UID))
		owned = append(owned, clusters...)
	}
	return owned
}

// MarksOf is Marks for a target that has no graph yet. A cluster needs none, which spares a fleet many reads.
func MarksOf(s *snapshot.Snapshot, c *catalog.Catalog, target *snapshot.Object) []Mark {
	g := Unrooted(s, c)
	if upstream.IsCluster(target.Kind) || g.TopCluster(target) != nil {
		return g.MarksOver(target)
	}
	return Build(s, c, target).Marks()
}

// MarksOver returns the marks of an object and of the clusters that it belongs to.
func (g *Graph) MarksOver(o *snapshot.Object) []Mark {
	var found []Mark
	for _, bearer := range lo.Compact(append([]*snapshot.Object{o}, g.clustersOver(o)...)) {
		for _, wish := range marks.Of(bearer.Annotations, bearer.Labels) {
			found = append(found, Mark{Object: bearer, Wish: wish})
		}
	}
	return found
}

// clustersOver returns the other objects that stand for o's cluster. Some may be nil.
func (g *Graph) clustersOver(o *snapshot.Object) []*snapshot.Object {
	switch o.Kind {
	case upstream.HostedCluster:
		if !g.Serves(upstream.Cluster) {
			return nil
		}
		clusters, _ := g.Snapshot.ListMetadata(upstream.Cluster, upstream.ControlPlaneNamespace(o))
		return slices.DeleteFunc(slices.Clone(clusters), func(c *snapshot.Object) bool {
			return c.Annotations[upstream.HostedClusterAnnotation] != upstream.QualifiedName(o)
		})
	case upstream.Cluster:
		namespace, name, hosted := strings.Cut(o.Annotations[upstream.HostedClusterAnnotation], "/")
		if !hosted {
			return nil
		}
		hc, _ := g.Get(upstream.HostedCluster, namespace, name)
		return []*snapshot.Object{hc}
	case snapshot.Namespace:
		return g.Tenants(o.Name)
	case snapshot.Volume:
		if namespace := g.Whole(o).Text("spec.claimRef.namespace"); namespace != "" {
			return g.Tenants(namespace)
		}
	}
	if top := g.TopCluster(o); top != nil {
		cluster, _ := g.ClusterOf(o)
		return []*snapshot.Object{top, cluster}
	}
	// Late in a deletion, only the namespace's label is left to tie an object to its cluster.
	return g.Hosts(o)
}
