// Package upstream holds what teardown knows of HyperShift, Cluster API and Open Cluster Management: their kinds,
// the names that they give things, and what their fields mean. It reads single objects, and decides nothing.
package upstream

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The API groups of HyperShift, Cluster API and its providers.
const (
	HyperShiftGroup     = "hypershift.openshift.io"
	ClusterAPIGroup     = "cluster.x-k8s.io"
	InfrastructureGroup = "infrastructure." + ClusterAPIGroup
	ControlPlaneGroup   = "controlplane." + ClusterAPIGroup
	// AgentGroup is the domain of the bare-metal platform, whose provider lies outside Cluster API's groups.
	AgentGroup = "agent-install.openshift.io"
	// OpenStackImageGroup holds the images that HyperShift makes in a control plane namespace.
	OpenStackImageGroup = "openstack.k-orc.cloud"
)

// Kinds that Go code refers to. What providers' kinds mean is in the catalog.
var (
	HostedCluster       = schema.GroupKind{Group: HyperShiftGroup, Kind: "HostedCluster"}
	HostedControlPlane  = schema.GroupKind{Group: HyperShiftGroup, Kind: "HostedControlPlane"}
	NodePool            = schema.GroupKind{Group: HyperShiftGroup, Kind: "NodePool"}
	Cluster             = schema.GroupKind{Group: ClusterAPIGroup, Kind: "Cluster"}
	ClusterClass        = schema.GroupKind{Group: ClusterAPIGroup, Kind: "ClusterClass"}
	Machine             = schema.GroupKind{Group: ClusterAPIGroup, Kind: "Machine"}
	MachineDeployment   = schema.GroupKind{Group: ClusterAPIGroup, Kind: "MachineDeployment"}
	MachinePool         = schema.GroupKind{Group: ClusterAPIGroup, Kind: "MachinePool"}
	MachineSet          = schema.GroupKind{Group: ClusterAPIGroup, Kind: "MachineSet"}
	KubeadmControlPlane = schema.GroupKind{Group: ControlPlaneGroup, Kind: "KubeadmControlPlane"}
	AgentMachine        = schema.GroupKind{Group: "capi-provider." + AgentGroup, Kind: "AgentMachine"}
)

// ServedKinds are namespaced kinds as discovery gives them, for where there is no server to ask. The catalog has their short names.
var ServedKinds = []schema.GroupVersionKind{
	HostedCluster.WithVersion("v1beta1"), HostedControlPlane.WithVersion("v1beta1"), NodePool.WithVersion("v1beta1"),
	Cluster.WithVersion("v1beta2"), Machine.WithVersion("v1beta2"), MachineDeployment.WithVersion("v1beta2"),
	MachinePool.WithVersion("v1beta2"), MachineSet.WithVersion("v1beta2"), KubeadmControlPlane.WithVersion("v1beta2"),
}

// UnambiguousShortNames are those that kubectl cannot take for another product's kind.
var UnambiguousShortNames = map[schema.GroupKind]string{HostedCluster: "hc", HostedControlPlane: "hcp"}

// IsCluster reports whether an object of this kind stands for a whole cluster.
func IsCluster(kind schema.GroupKind) bool { return kind == HostedCluster || kind == Cluster }

// IsPool reports whether an object of this kind keeps spec.replicas Machines.
func IsPool(kind schema.GroupKind) bool {
	return kind == NodePool || kind == MachineDeployment || kind == MachineSet || kind == MachinePool || kind == KubeadmControlPlane
}

// IsBuiltIn reports whether a kind is Kubernetes' own.
func IsBuiltIn(kind schema.GroupKind) bool {
	return !strings.Contains(kind.Group, ".") || strings.HasSuffix(kind.Group, ".k8s.io")
}

// IsCustom reports whether a CRD defines a kind. Those of Kubernetes' own projects, such as Gateway, are also IsBuiltIn.
func IsCustom(kind schema.GroupKind) bool {
	return !IsBuiltIn(kind) || strings.HasSuffix(kind.Group, ".networking.k8s.io") || strings.HasSuffix(kind.Group, ".storage.k8s.io")
}

// InClusterAPI reports whether a kind is Cluster API's own, or that of a provider in one of its groups.
func InClusterAPI(kind schema.GroupKind) bool { return strings.HasSuffix(kind.Group, ClusterAPIGroup) }

// MakesCluster reports whether a kind is HyperShift's or InClusterAPI, and so part of what a cluster is made of.
func MakesCluster(kind schema.GroupKind) bool {
	return kind.Group == HyperShiftGroup || InClusterAPI(kind)
}

// IsInfrastructure reports whether a kind is named as an infrastructure provider names its Machine, Cluster, MachinePool or Identity.
func IsInfrastructure(kind schema.GroupKind, part string) bool {
	return strings.HasSuffix(kind.Group, InfrastructureGroup) && strings.HasSuffix(kind.Kind, part)
}
