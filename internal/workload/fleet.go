package workload

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// What Cluster API writes on a Node that it has matched, and on its own objects.
const (
	clusterNameKey      = "cluster.x-k8s.io/cluster-name"
	clusterNamespaceKey = "cluster.x-k8s.io/cluster-namespace"
	machineKey          = "cluster.x-k8s.io/machine"
	ownerKindKey        = "cluster.x-k8s.io/owner-kind"
	controlPlaneLabel   = "cluster.x-k8s.io/control-plane"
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

func NewFleet(cluster types.NamespacedName, objects []*snapshot.Object) *Fleet {
	f := &Fleet{
		cluster: cluster,
		byName:  map[string]*snapshot.Object{}, byProviderID: map[string]*snapshot.Object{}, byNode: map[string]*snapshot.Object{},
	}
	for _, o := range objects {
		member := ClusterNameOf(o) == cluster.Name
		if member {
			f.members = append(f.members, o)
			// Node names repeat from one cluster to the next.
			for _, name := range nodeNamesOf(o) {
				f.byNode[name] = o
			}
		}
		if o.Kind == upstream.Machine {
			f.byName[o.Name] = o
		}
		for _, id := range append(o.Strings("spec.providerIDList"), o.Text("spec.providerID")) {
			if id != "" {
				// On some clouds an id differs in case from one writer to the next.
				f.byProviderID[strings.ToLower(id)] = o
			}
		}
	}
	return f
}

// claimant is the Machine or pool that has any claim on the Node, or nil.
func (f *Fleet) claimant(node *corev1.Node) *snapshot.Object {
	for _, o := range []*snapshot.Object{
		f.byName[node.Annotations[machineKey]], f.byProviderID[strings.ToLower(node.Spec.ProviderID)], f.byNode[node.Name],
	} {
		if o != nil {
			return o
		}
	}
	return nil
}

// Runs reports whether the Node is one of the cluster's machines, by the one thing that is not a name.
func (f *Fleet) Runs(node *corev1.Node) bool {
	o := f.byProviderID[strings.ToLower(node.Spec.ProviderID)]
	return o != nil && ClusterNameOf(o) == f.cluster.Name
}

// Has reports whether the Machine itself, and not a namesake, still exists.
func (f *Fleet) Has(machine *snapshot.Object) bool {
	o := f.byName[machine.Name]
	return o != nil && o.UID == machine.UID
}

func (f *Fleet) hasNodes() bool { return len(f.byNode) > 0 }

func (f *Fleet) hasControlPlane() bool { return slices.ContainsFunc(f.members, isControlPlane) }

func ClusterNameOf(o *snapshot.Object) string {
	if name := o.Text("spec.clusterName"); name != "" {
		return name
	}
	return o.Labels[clusterNameKey]
}

func nodeNamesOf(o *snapshot.Object) []string {
	names := o.Strings("status.nodeRefs.#.name")
	if name := o.Text("status.nodeRef.name"); name != "" {
		names = append(names, name)
	}
	return names
}

func isControlPlane(o *snapshot.Object) bool {
	_, ok := o.Labels[controlPlaneLabel]
	return ok && o.Kind == upstream.Machine
}

func matchedByClusterAPI(node *corev1.Node) bool {
	return node.Annotations[clusterNameKey] != "" && node.Annotations[clusterNamespaceKey] != ""
}

func annotatedFor(node *corev1.Node, cluster types.NamespacedName) bool {
	return matchedByClusterAPI(node) &&
		node.Annotations[clusterNameKey] == cluster.Name && node.Annotations[clusterNamespaceKey] == cluster.Namespace
}

// IsNodeOf reports whether the Node is the one that the Machine ran. A name alone
// never proves that: Nodes are named after addresses, which get reused.
func IsNodeOf(node *corev1.Node, machine *snapshot.Object) bool {
	cluster := types.NamespacedName{Namespace: machine.Namespace, Name: ClusterNameOf(machine)}
	annotated := annotatedFor(node, cluster) && node.Annotations[machineKey] == machine.Name
	if matchedByClusterAPI(node) && !annotated {
		return false
	}
	if id := machine.Text("spec.providerID"); id != "" && node.Spec.ProviderID != "" {
		return strings.EqualFold(id, node.Spec.ProviderID)
	}
	return annotated
}
