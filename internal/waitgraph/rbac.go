package waitgraph

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// ClusterRBAC returns the ClusterRoles and bindings that HyperShift's operator
// made for a HostedCluster target and deletes last. They hold nothing up and
// cost two cluster-wide lists, so they are not in the graph; only force asks.
func (g *Graph) ClusterRBAC() []*snapshot.Object {
	hc := g.Target.Object
	if hc.Kind != upstream.HostedCluster {
		return nil
	}
	var own []*snapshot.Object
	for _, kind := range []string{"ClusterRoleBinding", "ClusterRole"} {
		objects, _ := g.Snapshot.SelectMetadata(schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: kind}, "", upstream.ClusterRBACOf(hc))
		own = append(own, objects...)
	}
	return own
}
