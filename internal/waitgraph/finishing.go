package waitgraph

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// needsToFinish reports whether a user's deletion, or its cluster's, is under way and would hang without an object.
func (g *Graph) needsToFinish(user, needed *snapshot.Object) bool {
	// An owner's controller deletes its parts in order. A Namespace takes them in any.
	if g.InScope(user) && g.Target.Object.Kind != snapshot.Namespace {
		return false
	}
	if !g.servesDeletion(needed) || !g.reachesCloud(user) {
		return false
	}
	cluster := g.ClusterOfUser(user)
	return Unfinished(user) || cluster != nil && Unfinished(cluster)
}

// servesDeletion reports whether controllers use objects of this kind to delete, as they do not use templates.
func (g *Graph) servesDeletion(o *snapshot.Object) bool {
	kinds := []schema.GroupKind{snapshot.Secret, snapshot.ConfigMap, snapshot.Deployment, upstream.ClusterClass}
	return slices.Contains(kinds, o.Kind) || g.Role(o) == catalog.RoleIdentity
}

func (g *Graph) reachesCloud(o *snapshot.Object) bool {
	known := g.Catalog.Kind(o.Kind)
	return upstream.IsCluster(o.Kind) || g.Role(o) != "" || known != nil && len(known.Credentials) > 0
}

// Unfinished reports whether an object is being deleted, and a controller still has work to do for it.
// The hypershift destroy command is none: it deletes a cluster's Secrets before it drops its finalizer.
func Unfinished(o *snapshot.Object) bool {
	return o.Deleting() && slices.ContainsFunc(o.Finalizers, func(finalizer string) bool { return finalizer != upstream.DestroyFinalizer })
}

// ClusterOfUser is TopCluster for an object that may be in any namespace. A shared identity
// has users in hundreds, so it asks one list of all clusters and does not survey each.
func (g *Graph) ClusterOfUser(user *snapshot.Object) *snapshot.Object {
	if user.Namespace == g.Target.Object.Namespace || g.InScope(user) {
		return g.TopCluster(user)
	}
	var cluster *snapshot.Object
	switch {
	case upstream.IsCluster(user.Kind):
		cluster = user
	case !upstream.MakesCluster(user.Kind) && g.Role(user) == "":
		return nil
	case g.ClusterName(user) != "":
		cluster = g.anywhere(upstream.Cluster, user.Namespace+"/"+g.ClusterName(user))
	default:
		cluster = g.clusterNaming(user)
	}
	if hosted := cmp.Or(cluster, user).Annotations[upstream.HostedClusterAnnotation]; hosted != "" {
		return cmp.Or(g.anywhere(upstream.HostedCluster, hosted), cluster)
	}
	return cluster
}

// anywhere finds an object by namespace/name in its kind's list of all namespaces, or returns nil.
func (g *Graph) anywhere(kind schema.GroupKind, name string) *snapshot.Object {
	qualified := func(o *snapshot.Object) []string { return []string{upstream.QualifiedName(o)} }
	found, _ := g.Select(kind, "", snapshot.Keyed("qualified name", qualified, name))
	return lo.FirstOrEmpty(found)
}
