// Package kinds names the upstream kinds, finalizers and platforms that the
// harness deals in. It is kept apart from the product's catalog, so that a
// mistake in one is not repeated in the other.
//
//	machines := kinds.Azure.Machine()          // AzureMachine
//	finalizer := kinds.ProviderFinalizer(machines)
//	for _, platform := range kinds.Platforms { ... }
package kinds

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Prefixes of labels, annotations and finalizers.
const (
	H    = "hypershift.openshift.io/"
	CAPI = "cluster.x-k8s.io/"
)

// Finalizers, other than the providers'.
const (
	HyperShiftFinalizer        = H + "finalizer"
	ComponentFinalizer         = H + "component-finalizer"
	AWSOIDCFinalizer           = "hypershift.io/aws-oidc-discovery"
	GCPOIDCFinalizer           = "hypershift.io/gcp-oidc-discovery"
	KarpenterFinalizer         = H + "karpenter-finalizer"
	AzureEndpointFinalizer     = H + "azure-pls-endpoint-cleanup"
	DestroyFinalizer           = "openshift.io/destroy-cluster"
	ClusterFinalizer           = "cluster.cluster.x-k8s.io"
	MachineDeploymentFinalizer = CAPI + "machinedeployment"
	MachineSetFinalizer        = CAPI + "machineset"
	MachineFinalizer           = "machine.cluster.x-k8s.io"
	LoadBalancerFinalizer      = "service.kubernetes.io/load-balancer-cleanup"
)

var (
	core       = schema.GroupVersion{Version: "v1"}
	rbac       = schema.GroupVersion{Group: "rbac.authorization.k8s.io", Version: "v1"}
	hypershift = schema.GroupVersion{Group: "hypershift.openshift.io", Version: "v1beta1"}
	capi       = schema.GroupVersion{Group: "cluster.x-k8s.io", Version: "v1beta2"}
)

// Kinds, at the version in which they are stored.
var (
	Namespace          = core.WithKind("Namespace")
	Node               = core.WithKind("Node")
	Secret             = core.WithKind("Secret")
	ConfigMap          = core.WithKind("ConfigMap")
	Service            = core.WithKind("Service")
	Claim              = core.WithKind("PersistentVolumeClaim")
	Deployment         = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}
	ClusterRole        = rbac.WithKind("ClusterRole")
	ClusterRoleBinding = rbac.WithKind("ClusterRoleBinding")

	HostedCluster            = hypershift.WithKind("HostedCluster")
	HostedControlPlane       = hypershift.WithKind("HostedControlPlane")
	NodePool                 = hypershift.WithKind("NodePool")
	AWSEndpointService       = hypershift.WithKind("AWSEndpointService")
	AzurePrivateLinkService  = hypershift.WithKind("AzurePrivateLinkService")
	GCPPrivateServiceConnect = hypershift.WithKind("GCPPrivateServiceConnect")

	Cluster           = capi.WithKind("Cluster")
	MachineDeployment = capi.WithKind("MachineDeployment")
	MachineSet        = capi.WithKind("MachineSet")
	Machine           = capi.WithKind("Machine")

	AzureClusterIdentity = infrastructure("v1beta1").WithKind("AzureClusterIdentity")
	OpenStackServer      = infrastructure("v1alpha1").WithKind("OpenStackServer")
)

// PrivateLink is a private-link kind with the finalizers of its two owners.
type PrivateLink struct {
	Kind                           schema.GroupVersionKind
	Operator, ControlPlaneOperator string
}

// PrivateLinks holds the platforms that have one.
var PrivateLinks = map[Platform]PrivateLink{
	AWS:   {AWSEndpointService, H + "hypershift-operator-finalizer", H + "control-plane-operator-finalizer"},
	Azure: {AzurePrivateLinkService, H + "azure-pls-cleanup", H + "azure-private-link-service"},
	GCP:   {GCPPrivateServiceConnect, H + "gcp-private-service-connect", H + "gcp-psc-customer"},
}

// ProviderFinalizer is the finalizer that a provider puts on its own kind.
func ProviderFinalizer(kind schema.GroupVersionKind) string {
	switch kind.Kind {
	case "AgentCluster":
		return "agentclustercapi-provider.agent-install.openshift.io/deprovision"
	case "AgentMachine":
		return "agentmachine.agent-install.openshift.io/deprovision"
	}
	return strings.ToLower(kind.Kind) + "." + kind.Group
}

// ControlPlaneNamespace is where HyperShift runs a HostedCluster's control plane.
func ControlPlaneNamespace(namespace, name string) string {
	return namespace + "-" + strings.ReplaceAll(name, ".", "-")
}

// Custom lists the HyperShift and provider kinds that a control plane serves.
func Custom() []schema.GroupVersionKind {
	all := []schema.GroupVersionKind{
		HostedCluster, HostedControlPlane, NodePool,
		AWSEndpointService, AzurePrivateLinkService, GCPPrivateServiceConnect,
		AzureClusterIdentity, OpenStackServer,
	}
	for _, p := range Platforms {
		if p.HasCluster() {
			all = append(all, p.Cluster())
		}
		if p.HasMachines() {
			all = append(all, p.Machine(), p.MachineTemplate())
		}
	}
	return all
}
