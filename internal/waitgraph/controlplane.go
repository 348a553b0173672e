package waitgraph

import (
	"slices"

	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// IsControlPlaneOf reports whether the namespace that a HostedCluster maps to
// is a control plane's. Anyone can make a namespace of that name, so the proof
// is HyperShift's label or the cluster's own objects. ns is nil if it was not read.
func (g *Graph) IsControlPlaneOf(ns, hc *snapshot.Object) bool {
	if ns != nil && (upstream.IsControlPlaneNamespace(ns) || ns.UID != "" && slices.Contains(g.proven, ns.UID)) {
		return true
	}
	infraID := g.Whole(hc).Text("spec.infraID")
	return slices.ContainsFunc(g.survey(upstream.ControlPlaneNamespace(hc)).objects, func(o *snapshot.Object) bool {
		// An image is not of HyperShift's kinds, so it could be anyone's.
		return o.Annotations[upstream.HostedClusterAnnotation] == upstream.QualifiedName(hc) ||
			o.Kind.Group != upstream.OpenStackImageGroup && g.deletedByOperator(hc, infraID, o, true)
	})
}

// Tenants returns the HostedClusters whose control plane runs in a namespace.
func (g *Graph) Tenants(namespace string) []*snapshot.Object {
	type key string
	return Memo(g, key(namespace), func() (tenants []*snapshot.Object) {
		if !g.Live() && !g.Serves(upstream.HostedCluster) {
			return nil
		}
		candidates, _ := g.hostedClustersAt(namespace)
		for _, hc := range candidates {
			ns, _ := g.Snapshot.Get(snapshot.Namespace, "", namespace)
			// The proof may be among what could not be read.
			if g.IsControlPlaneOf(ns, hc) || g.Live() && !g.surveyed(namespace) {
				tenants = append(tenants, hc)
			}
		}
		return tenants
	})
}

// Hosts returns the Tenants of an object's namespace. It looks at the namespace
// first, so that work in an ordinary one needs no right to list every HostedCluster.
func (g *Graph) Hosts(o *snapshot.Object) []*snapshot.Object {
	if !g.Serves(upstream.HostedCluster) {
		return nil
	}
	ns, _ := g.Snapshot.Get(snapshot.Namespace, "", o.Namespace)
	if upstream.IsControlPlaneNamespace(ns) || g.InControlPlane(o) {
		return g.Tenants(o.Namespace)
	}
	return nil
}

// StrangersData is strangersData for an object that may be a labelled control plane namespace.
func (g *Graph) StrangersData(ns *snapshot.Object) string {
	if !upstream.IsControlPlaneNamespace(ns) {
		return ""
	}
	return g.strangersData(ns, g.survey(ns.Name))
}

// strangersData says what in a control plane namespace is somebody else's to
// lose, or nothing. What is being deleted already is past saving.
func (g *Graph) strangersData(ns *snapshot.Object, contents *contents) string {
	for _, o := range contents.objects {
		switch {
		case ns == nil || o.Deleting():
		case o.Kind == snapshot.Claim && !upstream.IsControlPlaneClaim(o):
			return "it holds " + o.String() + ", which is not known to be the cluster's and whose data would be lost"
		case !upstream.MakesCluster(o.Kind) && len(marks.Of(o.Annotations, o.Labels)) > 0:
			return "it holds " + o.String() + ", which is marked to be kept"
		}
	}
	return ""
}
