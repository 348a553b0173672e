package upstream

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// InClusterGroups reports whether a kind is HyperShift's, Cluster API's or a provider's.
func InClusterGroups(kind schema.GroupKind) bool {
	return kind.Group == HostedCluster.Group || strings.HasSuffix(kind.Group, Cluster.Group)
}
