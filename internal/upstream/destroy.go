package upstream

import (
	"slices"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// DestroyFinalizer holds a HostedCluster until its infrastructure is removed.
	DestroyFinalizer = "openshift.io/destroy-cluster"
	// MadeForLabel marks the Secrets that HyperShift's CLI made for one infraID.
	MadeForLabel = "hypershift.openshift.io/auto-created-for-infra"
	// PowerVS is a platform on which HyperShift's CLI makes infrastructure, and for which there is no driver.
	PowerVS = "PowerVS"

	// MachineFinalizer is that of Cluster API's Machine controller.
	MachineFinalizer = "machine.cluster.x-k8s.io"
)

// IsControlPlaneMachine reports whether a Machine is part of its cluster's control plane.
func IsControlPlaneMachine(o *snapshot.Object) bool {
	_, labelled := o.Labels[MachineControlPlaneLabel]
	return o.Kind == Machine && (labelled || slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool {
		return owner.Kind.Group == ControlPlaneGroup
	}))
}

// IsHosted reports whether a HostedCluster or Cluster is HyperShift's.
func IsHosted(cluster *snapshot.Object) bool {
	return cluster.Kind == HostedCluster || cluster.HasAnnotation(HostedClusterAnnotation) ||
		cluster.Text("spec.controlPlaneRef.kind") == HostedControlPlane.Kind
}
