// Package upstream holds what teardown knows of HyperShift and Cluster API: their kinds, the names that
// they give things, and what their fields mean. It reads single objects, and decides nothing.
package upstream

import "k8s.io/apimachinery/pkg/runtime/schema"

// Kinds that Go code refers to. What providers' kinds mean is in the catalog.
var (
	HostedCluster      = schema.GroupKind{Group: "hypershift.openshift.io", Kind: "HostedCluster"}
	HostedControlPlane = schema.GroupKind{Group: "hypershift.openshift.io", Kind: "HostedControlPlane"}
	NodePool           = schema.GroupKind{Group: "hypershift.openshift.io", Kind: "NodePool"}
	Cluster            = schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Cluster"}
	Machine            = schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"}
	MachinePool        = schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "MachinePool"}
)
