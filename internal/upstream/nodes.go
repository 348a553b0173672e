package upstream

import (
	"cmp"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
)

// The annotations that Cluster API writes on a Node that it has matched.
const (
	NodeClusterName      = ClusterNameLabel
	NodeClusterNamespace = "cluster.x-k8s.io/cluster-namespace"
	NodeMachine          = "cluster.x-k8s.io/machine"
	NodeOwnerKind        = "cluster.x-k8s.io/owner-kind"
)

// MachineControlPlaneLabel marks a control plane Machine, whatever its value.
const MachineControlPlaneLabel = "cluster.x-k8s.io/control-plane"

// CountsAsControlPlane goes by that label alone, as Cluster API does when it decides whether to delete a Node.
func CountsAsControlPlane(o *snapshot.Object) bool {
	_, labelled := o.Labels[MachineControlPlaneLabel]
	return labelled && o.Kind == Machine
}

// ExternallyManaged reports whether a control plane, which may be nil, says that it has no Machines.
func ExternallyManaged(controlPlane *snapshot.Object) bool {
	return controlPlane != nil && controlPlane.Field("status.externalManagedControlPlane").Bool()
}

// MachineCluster names the Cluster of a Machine or MachinePool.
func MachineCluster(o *snapshot.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: o.Namespace, Name: cmp.Or(o.Text("spec.clusterName"), o.Labels[ClusterNameLabel])}
}

// MachinesOf picks the Machines or MachinePools of a Cluster.
func MachinesOf(cluster string) snapshot.Selector {
	return snapshot.Keyed("cluster of a machine", func(o *snapshot.Object) []string { return []string{MachineCluster(o).Name} }, cluster)
}

// NodeName is the Node that Cluster API has matched to a Machine, or empty.
func NodeName(machine *snapshot.Object) string { return machine.Text("status.nodeRef.name") }

// NodeNames are the Nodes of a Machine or MachinePool.
func NodeNames(o *snapshot.Object) []string {
	return lo.Compact(append(o.Strings("status.nodeRefs.#.name"), NodeName(o)))
}

// ProviderIDs are those of a Machine or MachinePool.
func ProviderIDs(o *snapshot.Object) []string {
	return lo.Compact(append(o.Strings("spec.providerIDList"), o.Text("spec.providerID")))
}
