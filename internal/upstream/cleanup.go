package upstream

import "github.com/teardown/teardown/internal/snapshot"

// CleanupAnnotation, set to "true" on a HostedCluster, asks HyperShift to clean the workload cluster.
const CleanupAnnotation = "hypershift.openshift.io/cleanup-cloud-resources"

// CleanupRequested reports whether the object bears HyperShift's annotation.
func CleanupRequested(o *snapshot.Object) bool {
	return o != nil && o.Annotations[CleanupAnnotation] == "true"
}

// CleanupDeclined reports whether the object's owner has set that annotation to anything else.
func CleanupDeclined(o *snapshot.Object) bool {
	return o != nil && o.HasAnnotation(CleanupAnnotation) && !CleanupRequested(o)
}

// ClusterVersionOperator is the Deployment that puts OpenShift's own objects back.
const ClusterVersionOperator = "cluster-version-operator"
