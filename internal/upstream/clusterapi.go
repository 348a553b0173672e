package upstream

import (
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
)

// Cluster API's labels and annotations.
const (
	// ClusterNameLabel names the Cluster that an object belongs to.
	ClusterNameLabel = "cluster.x-k8s.io/cluster-name"
	// ControlPlaneLabel marks the Machines of a control plane.
	ControlPlaneLabel = "cluster.x-k8s.io/control-plane"
	// ManagedByAnnotation makes a provider ignore an infrastructure cluster.
	ManagedByAnnotation = "cluster.x-k8s.io/managed-by"
	// WatchFilterLabel chooses among copies of a controller that were started with --watch-filter.
	WatchFilterLabel = "cluster.x-k8s.io/watch-filter"
	// ContractLabel and OldContractLabel, on a provider's CRD, name its versions that Cluster API can use.
	ContractLabel    = "cluster.x-k8s.io/v1beta2"
	OldContractLabel = "cluster.x-k8s.io/v1beta1"
)

// Conditions of a Cluster.
const (
	InfrastructureReady   = "InfrastructureReady"
	RemoteConnectionProbe = "RemoteConnectionProbe"
)

// InstalledProviders is the resource in which clusterctl lists what it has installed.
const InstalledProviders = "providers.clusterctl.cluster.x-k8s.io"

// ProviderLabel names the provider that clusterctl installed an object with.
const ProviderLabel = "cluster.x-k8s.io/provider"

// ProviderOf reads the label of a provider's Deployment: infrastructure-hetzner is hetzner, which serves InfrastructureGroup.
// Both are empty for anything else.
func ProviderOf(labels map[string]string) (name, group string) {
	groups := map[string]string{
		"infrastructure-": InfrastructureGroup, "control-plane-": ControlPlaneGroup, "bootstrap-": "bootstrap." + ClusterAPIGroup,
	}
	for prefix, group := range groups {
		if name, ok := strings.CutPrefix(labels[ProviderLabel], prefix); ok && name != "" {
			return name, group
		}
	}
	return "", ""
}

// InfrastructureGone returns the condition by which a Cluster says that its infrastructure cluster no longer exists.
func InfrastructureGone(cluster *snapshot.Object) (snapshot.Condition, bool) {
	c := cluster.Condition(InfrastructureReady)
	return c, c.Status != "" && !c.True() && (c.Reason == "Deleted" || c.Reason == "DoesNotExist")
}

// IsOwnKey reports whether a label or annotation is Cluster API's, a provider's or HyperShift's.
func IsOwnKey(key string) bool {
	return strings.Contains(key, ClusterAPIGroup+"/") || strings.HasPrefix(key, HyperShiftGroup+"/")
}
