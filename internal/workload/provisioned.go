package workload

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Provisioned reports whether a cluster may ever have had a workload cluster, and so load balancers and volumes.
// It goes by the cluster's status, its control plane's, and its Machines in the graph. A control plane that
// could not be read counts as a sign. Either of cluster and hosted may be nil.
func Provisioned(g *waitgraph.Graph, cluster, hosted *snapshot.Object) bool {
	t := Target{Cluster: cluster, Hosted: hosted}
	if t.Top() == nil {
		return false
	}
	shows := func(o *snapshot.Object) bool { return o != nil && upstream.ShowsWorkloadCluster(g.Whole(o)) }
	if shows(hosted) || shows(cluster) || t.hadNodes(g) {
		return true
	}
	return slices.ContainsFunc(t.controlPlanes(g), func(ref waitgraph.Reference) bool {
		controlPlane, presence := g.Get(ref.Kind, ref.Namespace, ref.Name)
		return presence == snapshot.Unknown || shows(controlPlane)
	})
}

func (t Target) hadNodes(g *waitgraph.Graph) bool {
	name := t.ClusterName()
	return slices.ContainsFunc(g.Nodes, func(n *waitgraph.Node) bool {
		o := n.Object
		return (o.Kind == upstream.Machine || o.Kind == upstream.MachinePool) && o.Namespace == name.Namespace &&
			g.ClusterName(o) == name.Name && (len(upstream.NodeNames(g.Whole(o))) > 0 || g.Whole(o).Text("spec.providerID") != "")
	})
}

func (t Target) controlPlanes(g *waitgraph.Graph) []waitgraph.Reference {
	if name, hosted := t.HostedControlPlane(); hosted {
		return []waitgraph.Reference{{Kind: upstream.HostedControlPlane, Namespace: name.Namespace, Name: name.Name}}
	}
	return waitgraph.References(g.Whole(t.Cluster).Field("spec.controlPlaneRef"), schema.GroupKind{}, t.Cluster.Namespace)
}
