package upstream

import (
	"time"

	"github.com/teardown/teardown/internal/snapshot"
)

// CleanupAnnotation, set to "true" on a HostedCluster, asks HyperShift to clean the workload cluster.
const CleanupAnnotation = "hypershift.openshift.io/cleanup-cloud-resources"

const (
	// CleanupTimeout is how long the control-plane-operator gives that clean-up.
	CleanupTimeout = 10 * time.Minute
	// CleanupWait is how long it may take to give up: it checks the time once a minute, and a pass is not instant.
	CleanupWait = CleanupTimeout + time.Minute + 30*time.Second
)

// CleanupRequested reports whether the object bears HyperShift's annotation.
func CleanupRequested(o *snapshot.Object) bool {
	return o != nil && o.Annotations[CleanupAnnotation] == "true"
}

// CleanupDeclined reports whether the object's owner has set that annotation to anything else.
func CleanupDeclined(o *snapshot.Object) bool {
	return o != nil && o.HasAnnotation(CleanupAnnotation) && !CleanupRequested(o)
}

// The Deployments of a hosted control plane that take part in clean-up.
const (
	ControlPlaneOperator = "control-plane-operator"
	// ConfigOperator does HyperShift's clean-up inside the workload cluster.
	ConfigOperator = "hosted-cluster-config-operator"
	// ClusterVersionOperator puts OpenShift's own objects back. Standalone OpenShift runs it in ClusterVersionNamespace.
	ClusterVersionOperator  = "cluster-version-operator"
	ClusterVersionNamespace = "openshift-cluster-version"
)

// DebugDeploymentsAnnotation lists the Deployments that the control-plane-operator keeps at
// zero. It scales every other one back until the HostedControlPlane is deleting.
const DebugDeploymentsAnnotation = "hypershift.openshift.io/debug-deployments"

// RegistryPolicyBinding lets only HyperShift's own operator set the image registry to Removed, on the
// platforms that have it. HyperShift deletes it for its own clean-up, and restores it on a live cluster.
const RegistryPolicyBinding = "deny-removed-managementstate-binding"
