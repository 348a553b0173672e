package workload

import (
	"encoding/pem"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"
)

// authorities returns the certificates that a config verifies its server against.
func authorities(config *rest.Config) sets.Set[string] {
	all := sets.New[string]()
	if config.Insecure || strings.HasPrefix(config.Host, "http://") {
		return all
	}
	for block, more := pem.Decode(config.CAData); block != nil; block, more = pem.Decode(more) {
		all.Insert(string(block.Bytes))
	}
	return all
}

// identity is the evidence on whether a kubeconfig file leads to the target.
type identity struct {
	fileCA, targetCA, managementCA sets.Set[string]
	nodes                          []*corev1.Node
	// fleet is nil when the target's Machines could not be read.
	fleet *fleet
	// ours tells the target's Nodes by their annotations.
	ours func(*corev1.Node) bool
}

// mismatch says why the file cannot be taken for the target's, or nothing.
func (id identity) mismatch() string {
	if id.fleet != nil && slices.ContainsFunc(id.nodes, id.fleet.runs) {
		return ""
	}
	annotated := slices.ContainsFunc(id.nodes, id.ours)
	if !annotated && slices.ContainsFunc(id.nodes, matchedByClusterAPI) {
		// One authority may sign a whole fleet, so this outweighs a matching CA.
		return "its Nodes belong to another cluster"
	}
	// Any one certificate of a bundle can vouch for the server, so all must be the target's.
	sameCA := id.fileCA.Len() > 0 && id.targetCA.IsSuperset(id.fileCA)
	sharedCA := id.fileCA.Intersection(id.managementCA).Len() > 0
	switch {
	case sameCA && !sharedCA:
		return ""
	case annotated && id.fleet == nil:
		return "its Nodes bear the cluster's name, but the Machines that would confirm it could not be read"
	case annotated && id.fleet.hasNodes():
		return "its Nodes bear the cluster's name, but none belongs to the cluster's Machines"
	case annotated:
		return ""
	case sameCA:
		return "the management cluster has the same CA, and none of its Nodes is the cluster's"
	}
	return "neither its CA nor any of its Nodes is the cluster's"
}
