package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Identity is the evidence on whether a kubeconfig file leads to the target.
type Identity struct {
	FileCA, TargetCA, ManagementCA sets.Set[string]
	Nodes                          []*corev1.Node
	// fleet is nil when the target's Machines could not be read.
	Fleet *Fleet
	// Cluster is the name that the target's Nodes are annotated with.
	Cluster types.NamespacedName
}

// Mismatch says why the file cannot be taken for the target's, or nothing.
func (id Identity) Mismatch() string {
	if id.Fleet != nil && slices.ContainsFunc(id.Nodes, id.Fleet.runs) {
		return ""
	}
	annotated := slices.ContainsFunc(id.Nodes, func(node *corev1.Node) bool { return annotatedFor(node, id.Cluster) })
	if !annotated && slices.ContainsFunc(id.Nodes, matchedByClusterAPI) {
		// One authority may sign a whole fleet, so this outweighs a matching CA.
		return "its Nodes belong to another cluster"
	}
	// Any one certificate of a bundle can vouch for the server, so all must be the target's.
	sameCA := id.FileCA.Len() > 0 && id.TargetCA.IsSuperset(id.FileCA)
	sharedCA := id.FileCA.Intersection(id.ManagementCA).Len() > 0
	switch {
	case sameCA && !sharedCA:
		return ""
	case annotated && id.Fleet == nil:
		return "its Nodes bear the cluster's name, but the Machines that would confirm it could not be read"
	case annotated && id.Fleet.hasNodes():
		return "its Nodes bear the cluster's name, but none belongs to the cluster's Machines"
	case annotated:
		return ""
	case sameCA:
		return "the management cluster has the same CA, and none of its Nodes is the cluster's"
	}
	return "neither its CA nor any of its Nodes is the cluster's"
}
