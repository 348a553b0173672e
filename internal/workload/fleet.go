package workload

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Fleet is every Machine and MachinePool in a cluster's namespace, deleting ones included.
type Fleet struct {
	cluster types.NamespacedName
	// members are the cluster's own; claims of the others still protect a Node.
	members      []*snapshot.Object
	byName       map[string]*snapshot.Object
	byProviderID map[string]*snapshot.Object
	byNode       map[string]*snapshot.Object
}

// NewFleet indexes Machines and MachinePools.
func NewFleet(cluster types.NamespacedName, objects []*snapshot.Object) *Fleet {
	f := &Fleet{
		cluster: cluster,
		byName:  map[string]*snapshot.Object{}, byProviderID: map[string]*snapshot.Object{}, byNode: map[string]*snapshot.Object{},
	}
	for _, o := range objects {
		if upstream.MachineCluster(o).Name == cluster.Name {
			f.members = append(f.members, o)
			// Node names repeat from one cluster to the next.
			for _, name := range upstream.NodeNames(o) {
				f.byNode[name] = o
			}
		}
		if o.Kind == upstream.Machine {
			f.byName[o.Name] = o
		}
		for _, id := range upstream.ProviderIDs(o) {
			// On some clouds an id differs in case from one writer to the next.
			f.byProviderID[strings.ToLower(id)] = o
		}
	}
	return f
}

// claimant is the Machine or pool that has any claim on the Node, or nil.
func (f *Fleet) claimant(node *corev1.Node) *snapshot.Object {
	named := f.byName[node.Annotations[upstream.NodeMachine]]
	return cmp.Or(named, f.byProviderID[strings.ToLower(node.Spec.ProviderID)], f.byNode[node.Name])
}

// Runs reports whether a providerID, the one thing about a Node that is not a name, is one of the cluster's machines.
func (f *Fleet) Runs(providerID string) bool {
	o := f.byProviderID[strings.ToLower(providerID)]
	return o != nil && upstream.MachineCluster(o).Name == f.cluster.Name
}

func (f *Fleet) runs(node *corev1.Node) bool { return f.Runs(node.Spec.ProviderID) }

func (f *Fleet) hasNodes() bool { return len(f.byNode) > 0 }

func (f *Fleet) hasControlPlane() bool {
	return slices.ContainsFunc(f.members, upstream.CountsAsControlPlane)
}

func matchedByClusterAPI(node *corev1.Node) bool {
	return node.Annotations[upstream.NodeClusterName] != "" && node.Annotations[upstream.NodeClusterNamespace] != ""
}

func annotatedFor(node *corev1.Node, cluster types.NamespacedName) bool {
	return matchedByClusterAPI(node) && node.Annotations[upstream.NodeClusterName] == cluster.Name &&
		node.Annotations[upstream.NodeClusterNamespace] == cluster.Namespace
}

// IsNodeOf reports whether the Node is the one that the Machine ran. A name alone
// never proves that: Nodes are named after addresses, which get reused.
func IsNodeOf(node *corev1.Node, machine *snapshot.Object) bool {
	annotated := annotatedFor(node, upstream.MachineCluster(machine)) && node.Annotations[upstream.NodeMachine] == machine.Name
	if matchedByClusterAPI(node) && !annotated {
		return false
	}
	if id := machine.Text("spec.providerID"); id != "" && node.Spec.ProviderID != "" {
		return strings.EqualFold(id, node.Spec.ProviderID)
	}
	return annotated
}
