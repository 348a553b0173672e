package waitgraph

import (
	"cmp"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// TopCluster returns the object whose deletion ends the cluster that o belongs
// to: its HostedCluster, or else its Cluster. It is nil when there is none.
func (g *Graph) TopCluster(o *snapshot.Object) *snapshot.Object {
	if o.Namespace == "" {
		return nil
	}
	cluster, hosted := g.ClusterOf(o)
	if role := g.Role(o); cluster == nil && hosted == nil && (role == catalog.RoleInfraCluster || role == catalog.RoleControlPlane) {
		// Until Cluster API has adopted it, only the Cluster's reference ties the two.
		cluster = g.clusterNaming(o)
		if cluster != nil {
			_, hosted = g.ClusterOf(cluster)
		}
	}
	return cmp.Or(hosted, cluster)
}

// NamedCluster names the TopCluster of an object, also when that has gone: then without a UID. It is nil if the object names none.
func (g *Graph) NamedCluster(o *snapshot.Object) *v1alpha1.Ref {
	top := g.TopCluster(o)
	if name := g.ClusterName(o); top == nil && name != "" {
		top = &snapshot.Object{Kind: upstream.Cluster, Namespace: o.Namespace, Name: name}
	}
	if namespace, name, hosted := strings.Cut(cmp.Or(top, o).Annotations[upstream.HostedClusterAnnotation], "/"); hosted {
		top = &snapshot.Object{Kind: upstream.HostedCluster, Namespace: namespace, Name: name}
	}
	if top == nil {
		return nil
	}
	return new(top.Ref())
}

// OwnCluster is the TopCluster of the target.
func (g *Graph) OwnCluster() *snapshot.Object { return g.TopCluster(g.Target.Object) }

func (g *Graph) clusterNaming(o *snapshot.Object) *snapshot.Object {
	if !g.Serves(upstream.Cluster) {
		return nil
	}
	named := func(cluster *snapshot.Object) []string {
		return []string{cluster.Field("spec.controlPlaneRef").Get("name").Str, cluster.Field("spec.infrastructureRef").Get("name").Str}
	}
	clusters, _ := g.Select(upstream.Cluster, o.Namespace, snapshot.Keyed("control plane and infrastructure", named, o.Name))
	return lo.FindOrElse(clusters, nil, func(cluster *snapshot.Object) bool {
		return Names(cluster, "spec.controlPlaneRef", o) || Names(cluster, "spec.infrastructureRef", o)
	})
}

// Names reports whether a reference on from, which may be nil, points at o in the same namespace.
func Names(from *snapshot.Object, path string, o *snapshot.Object) bool {
	if from == nil || from.Namespace != o.Namespace {
		return false
	}
	ref := from.Field(path)
	return ref.Get("kind").Str == o.Kind.Kind && ref.Get("name").Str == o.Name
}

// TouchedClusters returns the TopCluster of each cluster, machine or piece of infrastructure in the scope.
func (g *Graph) TouchedClusters() []*snapshot.Object {
	var touched []*snapshot.Object
	for _, n := range g.Nodes {
		o, role := n.Object, g.Role(n.Object)
		part := upstream.IsCluster(o.Kind) || o.Kind == upstream.NodePool || o.Kind == upstream.Machine || role != "" && role != catalog.RoleIdentity
		if n.InScope && part {
			touched = append(touched, g.TopCluster(o))
		}
	}
	return lo.UniqBy(lo.Compact(touched), keyOf)
}
