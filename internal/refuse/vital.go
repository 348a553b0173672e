package refuse

import (
	"slices"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// vitalPart stops destroy from taking what a cluster that stays cannot live without.
func vitalPart(a *assess.Assessment) error {
	g, target := a.Graph, a.Target()
	if own := g.OwnCluster(); own != nil && !own.Deleting() && upstream.IsControlPlaneMachine(target) {
		return lostQuorum(a, own)
	}
	for _, n := range g.Nodes {
		top := g.TopCluster(n.Object)
		if n.InScope && top != nil && outlasts(a, top) && vital(g, n.Object) {
			return wouldBreak(a, top)
		}
	}
	if !runsControlPlane(g, target) {
		return nil
	}
	for _, tenant := range g.Hosts(target) {
		if outlasts(a, tenant) {
			return wouldBreak(a, tenant)
		}
	}
	return nil
}

// outlasts reports whether a cluster is live, and would be so after the run.
func outlasts(a *assess.Assessment, cluster *snapshot.Object) bool {
	n := a.Graph.Node(cluster.UID)
	return !cluster.Deleting() && (n == nil || !n.InScope)
}

// lostQuorum lets a control plane Machine be replaced while at least half
// of them stay. Those that are being deleted, or that the run also names, do not.
func lostQuorum(a *assess.Assessment, cluster *snapshot.Object) error {
	g, target := a.Graph, a.Target()
	machines, _ := g.Select(upstream.Machine, target.Namespace, upstream.MachinesOf(g.ClusterName(target)))
	total, staying := 0, 0
	for _, m := range machines {
		if !upstream.IsControlPlaneMachine(m) {
			continue
		}
		total++
		if m.UID != target.UID && !m.Deleting() && !slices.Contains(a.Options.Fellows, m.UID) {
			staying++
		}
	}
	if staying > 0 && 2*staying >= total {
		return nil
	}
	return Because(LiveCluster, "deleting %s would leave %s, which is live, with %d of its %d control plane Machines; "+
		"replace one at a time while others run, or destroy that cluster", target, cluster, staying, total)
}

// vital reports whether a cluster cannot live without the object.
func vital(g *waitgraph.Graph, o *snapshot.Object) bool {
	if _, labelled := o.Labels[upstream.MachineControlPlaneLabel]; labelled || o.Kind == upstream.Cluster || upstream.IsControlPlaneMachine(o) || wholeRole(g, o) {
		return true
	}
	if cluster, _ := g.ClusterOf(o); waitgraph.Names(cluster, "spec.controlPlaneRef", o) || waitgraph.Names(cluster, "spec.infrastructureRef", o) {
		return true
	}
	// Not every provider copies the label from the Machine.
	if machine := g.MachineOf(o); machine != nil {
		return upstream.IsControlPlaneMachine(machine)
	}
	// What those two own is the cluster's network, resource group or keys.
	worker := o.Kind.Group == upstream.Cluster.Group || g.Role(o) != ""
	return !worker && slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool {
		return owner.Kind != upstream.HostedControlPlane && wholeRole(g, &snapshot.Object{Kind: owner.Kind})
	})
}

// wholeRole reports whether an object stands for a cluster's whole control plane or infrastructure.
func wholeRole(g *waitgraph.Graph, o *snapshot.Object) bool {
	role := g.Role(o)
	return o.Kind == upstream.HostedControlPlane || role == catalog.RoleControlPlane || role == catalog.RoleInfraCluster
}

// runsControlPlane reports whether an object is of a kind that a hosted control
// plane runs on. Pods and ReplicaSets are not, since their owners replace them.
func runsControlPlane(g *waitgraph.Graph, o *snapshot.Object) bool {
	if o.HasAnnotation(upstream.NodePoolAnnotation) || o.Kind == upstream.HostedCluster || o.Kind == upstream.NodePool || o.Namespace == "" {
		return false
	}
	kinds := []string{"PersistentVolumeClaim", "StatefulSet.apps", "Deployment.apps", "Service", "Secret", "ConfigMap", "Route.route.openshift.io"}
	return slices.Contains(kinds, o.Kind.String()) || o.Kind.Group == upstream.HostedCluster.Group || g.Role(o) == catalog.RoleIdentity || wholeRole(g, o)
}
