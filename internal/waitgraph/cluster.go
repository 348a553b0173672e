package waitgraph

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// maxClimb bounds the walk up ownerReferences, which can form a cycle.
const maxClimb = 6

// ClusterOf returns the Cluster API Cluster and the HostedCluster that an
// object belongs to. Each is nil when it is absent or unknown.
func (g *Graph) ClusterOf(o *snapshot.Object) (cluster, hosted *snapshot.Object) {
	type key struct{ *snapshot.Object }
	both := Memo(g, key{o}, func() lo.Tuple2[*snapshot.Object, *snapshot.Object] { return lo.T2(g.findCluster(o)) })
	return both.Unpack()
}

func (g *Graph) findCluster(o *snapshot.Object) (cluster, hosted *snapshot.Object) {
	switch o.Kind {
	case upstream.HostedCluster:
		hosted = o
	case upstream.NodePool:
		hosted, _ = g.Get(upstream.HostedCluster, o.Namespace, g.Whole(o).Text("spec.clusterName"))
	default:
		cluster, _ = g.Get(upstream.Cluster, o.Namespace, g.ClusterName(o))
		hosted = g.hostedOf(o, cluster)
		if cluster != nil || g.ClusterName(o) != "" {
			return cluster, hosted
		}
	}
	if hosted != nil && g.Serves(upstream.Cluster) {
		cluster, _ = g.Get(upstream.Cluster, upstream.ControlPlaneNamespace(hosted), hosted.Text("spec.infraID"))
		if cluster != nil && upstream.OfAnotherHostedCluster(cluster, hosted) {
			cluster = nil
		}
	}
	return cluster, hosted
}

// ClusterName names the Cluster that an object says it belongs to, whether or not that exists.
func (g *Graph) ClusterName(o *snapshot.Object) string {
	for range maxClimb {
		if o.Kind == upstream.Cluster {
			return o.Name
		}
		if name := o.Labels[upstream.ClusterNameLabel]; name != "" {
			return name
		}
		if o.Kind.Group == upstream.ClusterAPIGroup {
			return o.Text("spec.clusterName")
		}
		i := slices.IndexFunc(o.Owners, func(ref snapshot.Owner) bool { return upstream.InClusterAPI(ref.Kind) })
		if i < 0 {
			break
		}
		if o.Owners[i].Kind == upstream.Cluster {
			return o.Owners[i].Name
		}
		o, _ = g.Owner(o, o.Owners[i])
		if o == nil {
			break
		}
	}
	return ""
}

func (g *Graph) hostedOf(o, cluster *snapshot.Object) *snapshot.Object {
	reference := o.Annotations[upstream.HostedClusterAnnotation]
	if reference == "" && cluster != nil {
		reference = cluster.Annotations[upstream.HostedClusterAnnotation]
	}
	if namespace, name, ok := strings.Cut(reference, "/"); ok {
		if hc, _ := g.Get(upstream.HostedCluster, namespace, name); hc != nil && upstream.ControlPlaneNamespace(hc) == o.Namespace {
			return hc
		}
		return nil
	}
	if !g.Serves(upstream.HostedCluster) || !g.InControlPlane(o) {
		return nil
	}
	type key struct{ namespace, cluster string }
	clusterName := g.ClusterName(o)
	return Memo(g, key{o.Namespace, clusterName}, func() *snapshot.Object {
		candidates, _ := g.hostedClustersAt(o.Namespace)
		for _, hc := range candidates {
			hc = g.Whole(hc)
			if clusterName == "" && len(candidates) == 1 || clusterName != "" && clusterName == hc.Text("spec.infraID") {
				return hc
			}
		}
		return nil
	})
}

// InControlPlane reports whether an object lives in a HyperShift control plane namespace.
func (g *Graph) InControlPlane(o *snapshot.Object) bool {
	if o.Namespace == "" || o.Kind == upstream.HostedCluster || o.Kind == upstream.NodePool {
		return false
	}
	if o.HasAnnotation(upstream.NodePoolAnnotation) || o.Kind.Group == upstream.HyperShiftGroup {
		return true
	}
	if hc := g.Target.Object; hc.Kind == upstream.HostedCluster && upstream.ControlPlaneNamespace(hc) == o.Namespace {
		return true
	}
	type key string
	return Memo(g, key(o.Namespace), func() bool { return len(g.Snapshot.Search(o.Namespace, marksControlPlane)) > 0 })
}

var marksControlPlane = snapshot.Matching("marks a control plane", func(o *snapshot.Object) bool {
	return o.Kind == upstream.HostedControlPlane || o.HasFinalizer(upstream.ComponentFinalizer) ||
		o.Kind == upstream.Cluster && o.HasAnnotation(upstream.HostedClusterAnnotation)
})

// OfCluster picks the objects that Cluster API has labelled as a cluster's.
func OfCluster(name string) snapshot.Selector {
	return snapshot.Labelled(upstream.ClusterNameLabel, name)
}

// InfraClusterOf returns the infrastructure cluster of an object's Cluster, or nil.
func (g *Graph) InfraClusterOf(o *snapshot.Object) *snapshot.Object {
	if g.Role(o) == catalog.RoleInfraCluster {
		return o
	}
	type key struct{ namespace, cluster string }
	name := g.ClusterName(o)
	find := func() *snapshot.Object {
		if cluster, _ := g.ClusterOf(o); cluster != nil {
			for _, ref := range References(cluster.Field("spec.infrastructureRef"), schema.GroupKind{}, cluster.Namespace) {
				infra, _ := g.Get(ref.Kind, ref.Namespace, ref.Name)
				return infra
			}
		}
		if name == "" {
			return nil
		}
		// The Cluster may have gone first.
		for _, other := range g.Snapshot.Search(o.Namespace, OfCluster(name)) {
			if g.Role(other) == catalog.RoleInfraCluster {
				return g.Whole(other)
			}
		}
		return nil
	}
	if name == "" {
		return find()
	}
	return Memo(g, key{o.Namespace, name}, find)
}

// Role is the part that an object plays: by the catalog, or else by Cluster API's naming.
func (g *Graph) Role(o *snapshot.Object) catalog.Role { return g.kindRole(o.Kind) }

func (g *Graph) kindRole(kind schema.GroupKind) catalog.Role {
	if known := g.Catalog.Kind(kind); known != nil && known.Role != "" {
		return known.Role
	}
	switch {
	case kind.Group == upstream.ControlPlaneGroup && strings.HasSuffix(kind.Kind, "ControlPlane"):
		return catalog.RoleControlPlane
	case upstream.IsInfrastructure(kind, "Machine"):
		return catalog.RoleInfraMachine
	case upstream.IsInfrastructure(kind, "Cluster"):
		return catalog.RoleInfraCluster
	case upstream.IsInfrastructure(kind, "MachinePool"):
		return catalog.RoleInfraPool
	case upstream.IsInfrastructure(kind, "Identity"):
		return catalog.RoleIdentity
	default:
		return ""
	}
}

// IsInfraMachine reports whether an object stands for one machine at a provider.
func (g *Graph) IsInfraMachine(o *snapshot.Object) bool {
	if role := g.Role(o); role != "" {
		return role == catalog.RoleInfraMachine
	}
	machine := g.MachineOf(o)
	return machine != nil && slices.Contains(
		References(machine.Field("spec.infrastructureRef"), schema.GroupKind{}, o.Namespace),
		Reference(o.ID()))
}

// MachineOf returns the Cluster API Machine that owns an object, or nil.
func (g *Graph) MachineOf(o *snapshot.Object) *snapshot.Object {
	for _, ref := range o.Owners {
		if ref.Kind == upstream.Machine {
			machine, _ := g.Owner(o, ref)
			return machine
		}
	}
	return nil
}

// ProviderFinalizers returns those of an object's finalizers that its own provider set.
func (g *Graph) ProviderFinalizers(o *snapshot.Object) []string {
	return lo.Filter(o.Finalizers, func(finalizer string, _ int) bool {
		entry := g.Catalog.Kind(o.Kind).Entry(finalizer)
		return entry != nil && !entry.Standalone || entry == nil && finalizer == catalog.ContractFinalizer(o.Kind)
	})
}
