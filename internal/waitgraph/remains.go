package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Remains are the parts of a cluster that have outlived its HostedCluster or Cluster.
type Remains struct {
	// Parts hold its machines and cloud resources, or are being deleted.
	Parts []*snapshot.Object
	// First are those of Parts that no other takes along, and that can go side by side.
	First []*snapshot.Object
	// Namespace is a control plane namespace that nobody is deleting, and Components what HyperShift still holds in it.
	Namespace  *snapshot.Object
	Components []*snapshot.Object
	// Host is the HostedCluster that a missing Cluster and its parts still belong to.
	Host *snapshot.Object
	// Unread is true if a kind that may hold parts could not be listed.
	Unread bool
}

// Any reports whether something is known to remain. A bare namespace does not count, since HyperShift can be told to keep it.
func (r Remains) Any() bool { return len(r.Parts)+len(r.Components) > 0 }

// RemainsOf finds the remains of a cluster that has gone. infraID may be empty. A namesake has taken over whatever there is.
func (g *Graph) RemainsOf(cluster v1alpha1.Ref, infraID string) Remains {
	kind := cluster.GroupKind()
	if !upstream.IsCluster(kind) {
		return Remains{}
	}
	if namesake, _ := g.Snapshot.Get(kind, cluster.Namespace, cluster.Name); namesake != nil {
		return Remains{}
	}
	var r Remains
	if kind == upstream.HostedCluster {
		r = g.hostedRemains(&snapshot.Object{Kind: kind, Namespace: cluster.Namespace, Name: cluster.Name}, infraID)
	} else {
		r.Parts, r.Unread = g.heldParts(cluster.Namespace, OfCluster(cluster.Name))
		if len(r.Parts) > 0 && g.Serves(upstream.HostedCluster) {
			hosts, covered := g.hostedClustersAt(cluster.Namespace)
			r.Host, r.Unread = lo.FirstOrEmpty(hosts), r.Unread || (!covered && g.InControlPlane(r.Parts[0]))
		}
	}
	slices.SortFunc(r.Parts, snapshot.Compare)
	// What could not be read may be what these belong to, or what has to go before them.
	if len(r.Parts) > 0 && r.Host == nil && !r.Unread {
		first := slices.Min(lo.Map(r.Parts, func(o *snapshot.Object, _ int) int { return g.turnOf(o) }))
		r.First = lo.Filter(r.Parts, func(o *snapshot.Object, _ int) bool { return g.turnOf(o) == first })
	}
	return r
}

func (g *Graph) hostedRemains(hc *snapshot.Object, infraID string) Remains {
	pools, covered := g.Select(upstream.NodePool, hc.Namespace, snapshot.WithField("spec.clusterName", hc.Name))
	r := Remains{Parts: pools, Unread: !covered}

	name := upstream.ControlPlaneNamespace(hc)
	ns, presence := g.Snapshot.Get(snapshot.Namespace, "", name)
	held, unread := g.heldParts(name, snapshot.Selector{})
	// Rights in a namespace go with it.
	r.Unread = r.Unread || (unread && presence != snapshot.Absent)
	if ns == nil && len(held) == 0 {
		return r
	}
	// Two names can map to one namespace, and what is in it is then the one's that exists.
	if tenants, covered := g.hostedClustersAt(name); len(tenants) > 0 || !covered {
		own := func(o *snapshot.Object, _ int) bool {
			return o.Annotations[upstream.HostedClusterAnnotation] == upstream.QualifiedName(hc)
		}
		r.Parts = append(r.Parts, lo.Filter(held, own)...)
		r.Unread = r.Unread || (!covered && len(held) > 0)
		return r
	}
	contents := g.survey(name)
	named := g.infraIDOf(hc, held)
	shared := g.sharing(hc, cmp.Or(infraID, named), contents)
	alone := shared == "" || shared == unchecked
	if alone {
		infraID = cmp.Or(infraID, named)
	}
	exclusive := alone && g.IsControlPlaneOf(ns, hc)
	own := func(o *snapshot.Object, _ int) bool { return g.deletedByOperator(hc, infraID, o, exclusive) }
	r.Parts = append(r.Parts, lo.Filter(held, own)...)
	switch {
	case ns == nil || !exclusive:
	case ns.Deleting():
		r.Parts = append(r.Parts, ns)
	default:
		r.Namespace = ns
		r.Components = lo.Filter(contents.objects, func(o *snapshot.Object, _ int) bool { return o.HasFinalizer(upstream.ComponentFinalizer) })
	}
	return r
}

// infraIDOf reads a HostedCluster's infraID from the objects that HyperShift made for it, or for a NodePool beside it.
func (g *Graph) infraIDOf(hc *snapshot.Object, objects []*snapshot.Object) string {
	for _, o := range objects {
		pooled := strings.HasPrefix(o.Annotations[upstream.NodePoolAnnotation], hc.Namespace+"/")
		if pooled || o.Annotations[upstream.HostedClusterAnnotation] == upstream.QualifiedName(hc) {
			if name := g.ClusterName(o); name != "" {
				return name
			}
		}
	}
	return ""
}

// Next is the object to name in advice: the first to go, or else any that remains.
func (r Remains) Next() *snapshot.Object {
	return cmp.Or(lo.FirstOrEmpty(r.First), lo.FirstOrEmpty(r.Parts), r.Namespace)
}

// heldParts selects among the objects in a namespace that clusters are made of, and that a finalizer holds.
func (g *Graph) heldParts(namespace string, sel snapshot.Selector) (held []*snapshot.Object, unread bool) {
	api := g.Snapshot.API()
	for _, kind := range api.NamespacedKinds() {
		role := g.kindRole(kind)
		part := kind.Group == upstream.ClusterAPIGroup || kind.Group == upstream.HyperShiftGroup || (role != "" && role != catalog.RoleIdentity)
		if !part || kind == upstream.HostedCluster || kind == upstream.NodePool {
			continue
		}
		objects, covered := g.Snapshot.SelectMetadata(kind, namespace, sel)
		unread = unread || !covered
		held = append(held, lo.Filter(objects, func(o *snapshot.Object, _ int) bool { return len(o.Finalizers) > 0 })...)
	}
	for group := range api.Broken {
		unread = unread || upstream.MakesCluster(schema.GroupKind{Group: group})
	}
	return held, unread
}

// turnOf orders a cluster's parts as their owners would delete them: each before what it takes along, and machines before networks.
func (g *Graph) turnOf(o *snapshot.Object) int {
	role := g.Role(o)
	order := []bool{
		o.Kind == snapshot.Namespace,
		o.Kind == upstream.Cluster,
		o.Kind == upstream.NodePool,
		o.Kind == upstream.MachineDeployment || o.Kind == upstream.MachinePool,
		o.Kind == upstream.MachineSet,
		role == catalog.RoleControlPlane && o.Kind != upstream.HostedControlPlane,
		o.Kind == upstream.Machine,
		role == catalog.RoleInfraMachine || role == catalog.RoleInfraPool,
		true,
	}
	return slices.Index(order, true)
}
