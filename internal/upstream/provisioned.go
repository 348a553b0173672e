package upstream

import (
	"slices"

	"github.com/teardown/teardown/internal/snapshot"
)

// What Cluster API's contract, in v1beta1 and v1beta2, and HyperShift write once a workload cluster has an API server.
var (
	provisionedFlags = []string{"status.initialized", "status.controlPlaneReady", "status.initialization.controlPlaneInitialized"}
	provisionedNames = []string{
		"spec.controlPlaneEndpoint.host", "status.controlPlaneEndpoint.host", "status.kubeconfig.name", "status.kubeConfig.name",
	}
	provisionedConditions = []string{"ControlPlaneInitialized", "Initialized", "Available", "KubeAPIServerAvailable"}
	versionHistories      = []string{"status.version.history.#.state", "status.versionStatus.history.#.state"}
)

// ShowsWorkloadCluster reports whether a cluster or a control plane says that its workload cluster has been up.
func ShowsWorkloadCluster(o *snapshot.Object) bool {
	return slices.ContainsFunc(provisionedFlags, func(path string) bool { return o.Field(path).Bool() }) ||
		slices.ContainsFunc(provisionedNames, func(path string) bool { return o.Text(path) != "" }) ||
		slices.ContainsFunc(provisionedConditions, func(name string) bool { return o.Condition(name).True() }) ||
		slices.ContainsFunc(versionHistories, func(path string) bool { return slices.Contains(o.Strings(path), "Completed") })
}
