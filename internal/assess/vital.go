package assess

import (
	"slices"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// vitalParts finds the clusters that stay, and cannot live without something that would go.
func (a *Assessment) vitalParts() []Harm {
	g, target := a.Graph, a.Target()
	if own := g.OwnCluster(); own != nil && !own.Deleting() && upstream.IsControlPlaneMachine(target) {
		return a.lostQuorum(own)
	}
	var harms []Harm
	for _, n := range g.Nodes {
		if !n.InScope {
			continue
		}
		if top := g.TopCluster(n.Object); top != nil && a.outlasts(top) && vital(g, n.Object) {
			harms = append(harms, a.harmTo(top, TakesVitalPart, n.Object))
		}
	}
	if runsControlPlane(g, target) {
		for _, tenant := range g.Hosts(target) {
			if a.outlasts(tenant) {
				harms = append(harms, a.harmTo(tenant, TakesVitalPart, target))
			}
		}
	}
	return oncePerCluster(harms)
}

// infrastructureAtWork finds a deleting cluster whose machines have yet to go. Their provider
// reads the infrastructure cluster to delete them, which is why Cluster API deletes that last.
func (a *Assessment) infrastructureAtWork() []Harm {
	g, target := a.Graph, a.Target()
	own := g.OwnCluster()
	if own == nil || !own.Deleting() || g.Role(target) != catalog.RoleInfraCluster {
		return nil
	}
	machines, _ := g.Select(upstream.Machine, target.Namespace, upstream.MachinesOf(g.ClusterName(target)))
	if len(machines) == 0 {
		return nil
	}
	harm := a.harmTo(own, TakesUsed, target)
	harm.User = machines[0]
	return []Harm{harm}
}

// outlasts reports whether a cluster is live, and would be so after the run.
func (a *Assessment) outlasts(cluster *snapshot.Object) bool {
	n := a.Graph.Node(cluster.UID)
	return !cluster.Deleting() && (n == nil || !n.InScope)
}

// lostQuorum lets a control plane Machine be replaced while at least half
// of them stay. Those that are being deleted, or that the run also names, do not.
func (a *Assessment) lostQuorum(cluster *snapshot.Object) []Harm {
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
	harm := a.harmTo(cluster, TakesQuorum, target)
	harm.staying, harm.total = staying, total
	return []Harm{harm}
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
