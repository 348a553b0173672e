package waitgraph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func (g *Graph) expandHostedCluster(n *Node) {
	hc := n.Object
	name, infraID := upstream.ControlPlaneNamespace(hc), hc.Text("spec.infraID")
	contents := g.survey(name)
	shared := g.sharing(hc, infraID, contents)
	// A neighbour would show among HyperShift's and Cluster API's kinds. Only the Namespace itself needs the rest.
	exclusive := shared == "" || shared == unchecked && g.clusterKindsListed(name)
	ns, presence := g.Snapshot.Get(snapshot.Namespace, "", name)
	if presence == snapshot.Absent {
		ns = VanishedNamespace(g.Snapshot, name)
	}
	// Nothing is written on a dump's word, and many a dump lacks the Namespace that bears the label.
	proven := g.IsControlPlaneOf(ns, hc) || !g.Live() && presence == snapshot.Unknown
	for _, o := range contents.objects {
		if g.deletedByOperator(hc, infraID, o, exclusive && proven) {
			g.connect(n, o, linked, "")
		}
	}

	if !proven {
		shared = "only its name ties it to the cluster"
	} else if shared == "" {
		shared = g.strangersData(ns, contents)
	}
	switch {
	case ns == nil:
	case upstream.KeepsNamespace(hc):
		g.Notes = append(g.Notes, fmt.Sprintf("Namespace %s stays: the HostedCluster has the annotation %s.", name, upstream.KeepNamespaceAnnotation))
	case shared != "":
		g.Notes = append(g.Notes, fmt.Sprintf("Namespace %s is left alone: %s.", name, shared))
		if hc.Deleting() && !ns.Vanished {
			g.await(n, ns)
		}
	default:
		g.ControlPlanes = append(g.ControlPlanes, ns.UID)
		g.connect(n, ns, linked, "")
	}
}

// deletedByOperator reports whether an object in the control plane namespace is
// the cluster's own, whatever becomes of the namespace. It follows labels as
// well as names, because a Cluster or NodePool may be gone before its Machines.
func (g *Graph) deletedByOperator(hc *snapshot.Object, infraID string, o *snapshot.Object, exclusive bool) bool {
	annotated := o.HasAnnotation(upstream.HostedClusterAnnotation)
	switch {
	case upstream.OfAnotherHostedCluster(o, hc):
		return false
	case o.Kind == upstream.Cluster:
		return annotated || o.Name == infraID
	case o.Kind == upstream.HostedControlPlane:
		return annotated || o.Name == hc.Name
	case o.Kind.Group == upstream.ClusterAPIGroup, g.Role(o) != "" && g.Role(o) != catalog.RoleIdentity:
		return annotated || infraID != "" && o.Labels[upstream.ClusterNameLabel] == infraID
	case o.Kind.Group == upstream.HyperShiftGroup, o.Kind.Group == upstream.OpenStackImageGroup, o.HasFinalizer(upstream.ComponentFinalizer):
		// Private-link objects, images and the Cluster API Deployments are tied to the cluster only by where they live.
		return len(o.Finalizers) > 0 && (annotated || exclusive)
	default:
		return false
	}
}

const unchecked = "whether another cluster uses it could not be checked"

// clusterKindsListed reports whether all HostedClusters were read, and all of HyperShift's and Cluster API's kinds in a surveyed namespace.
func (g *Graph) clusterKindsListed(namespace string) bool {
	ofClusters := func(group string) bool {
		return group == upstream.HyperShiftGroup || group == upstream.ClusterAPIGroup
	}
	if slices.ContainsFunc(lo.Keys(g.Snapshot.API().Broken), ofClusters) {
		return false
	}
	for _, question := range g.Snapshot.Unanswered() {
		q := question.Query
		here := q.Namespace == namespace || q.Namespace == "" && g.Snapshot.Scanned()
		if here && q.Name == "" && ofClusters(q.Kind.Group) {
			return false
		}
	}
	_, covered := g.hostedClustersAt(namespace)
	return covered
}

// sharing says why a control plane namespace may not be the cluster's alone, or nothing when it is.
func (g *Graph) sharing(hc *snapshot.Object, infraID string, contents *contents) string {
	name := upstream.ControlPlaneNamespace(hc)
	others, covered := g.hostedClustersAt(name)
	for _, other := range others {
		if upstream.QualifiedName(other) != upstream.QualifiedName(hc) {
			return other.String() + " maps to it too"
		}
	}
	for _, o := range contents.objects {
		annotated := o.HasAnnotation(upstream.HostedClusterAnnotation)
		pool, pooled := o.Annotations[upstream.NodePoolAnnotation]
		if upstream.OfAnotherHostedCluster(o, hc) || pooled && !strings.HasPrefix(pool, hc.Namespace+"/") ||
			o.Kind == upstream.HostedCluster || o.Kind == upstream.Cluster && !annotated && o.Name != infraID {
			return "it holds " + o.String() + ", which belongs to another cluster"
		}
	}
	if g.Live() && (!covered || !contents.listed) {
		return unchecked
	}
	return ""
}

// hostedClustersAt returns the HostedClusters that map to a control plane namespace.
func (g *Graph) hostedClustersAt(namespace string) (found []*snapshot.Object, covered bool) {
	keys := func(hc *snapshot.Object) []string { return []string{upstream.ControlPlaneNamespace(hc)} }
	return g.Snapshot.SelectMetadata(upstream.HostedCluster, "", snapshot.Keyed("control plane namespace", keys, namespace))
}

// ofAnotherHostedCluster catches a neighbour's object that a stray ownerReference or label leads to.
func (g *Graph) ofAnotherHostedCluster(o *snapshot.Object) bool {
	hc := g.Target.Object
	if hc.Kind != upstream.HostedCluster {
		return false
	}
	if o.Kind == upstream.NodePool {
		name := g.Whole(o).Text("spec.clusterName")
		return name != "" && name != hc.Name
	}
	return upstream.OfAnotherHostedCluster(o, hc)
}
