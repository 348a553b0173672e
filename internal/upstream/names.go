package upstream

import (
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
)

// How HyperShift and Cluster API mark what belongs to a cluster.
const (
	HostedClusterAnnotation = "hypershift.openshift.io/cluster"
	NodePoolAnnotation      = "hypershift.openshift.io/nodePool"
	ClusterNameLabel        = "cluster.x-k8s.io/cluster-name"
)

// ControlPlaneNamespace is where a HostedCluster's control plane runs. Two clusters can map to one name.
func ControlPlaneNamespace(hc *snapshot.Object) string {
	return hc.Namespace + "-" + strings.ReplaceAll(hc.Name, ".", "-")
}
