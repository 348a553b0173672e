package diagnose

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// WouldDrain returns the Machines whose Nodes the deletion of a live target would drain with no time limit.
// Only their workload cluster knows whether a disruption budget would refuse that.
func WouldDrain(g *waitgraph.Graph) (cluster workload.Target, machines []*snapshot.Object) {
	if g.Target.Object.Deleting() {
		return cluster, nil
	}
	machines = lo.FilterMap(g.Nodes, func(n *waitgraph.Node, _ int) (*snapshot.Object, bool) {
		return n.Object, n.InScope && !n.Object.Deleting() && newSubject(g, n, Options{}).drainsWithoutLimit()
	})
	if len(machines) > 0 {
		cluster.Cluster, cluster.Hosted = g.ClusterOf(machines[0])
	}
	return cluster, machines
}

func (s subject) drainsWithoutLimit() bool {
	return s.object.Kind == upstream.Machine && len(s.object.Finalizers) > 0 && s.wouldReachNode() && upstream.NodeName(s.object) != "" &&
		!s.object.HasAnnotation(upstream.SkipDrainAnnotation) && upstream.DrainTimeout(s.object) == 0
}

// wouldReachNode reports whether Cluster API would run a live Machine's pre-drain hooks, and drain its Node. It does
// neither while the cluster or its control plane is being deleted, nor once no control plane Machine is left.
func (s subject) wouldReachNode() bool {
	if s.skipsNode() {
		return false
	}
	cluster, hosted := s.graph.ClusterOf(s.object)
	if cluster == nil || hosted != nil {
		return true
	}
	type key struct{ *snapshot.Object }
	return waitgraph.Memo(s.graph, key{cluster}, func() bool {
		controlPlane := s.ifServed(s.controlPlane())
		if controlPlane != nil && (controlPlane.Deleting() || s.goes(controlPlane)) {
			return false
		}
		// A dump may hold only some of a cluster's Machines.
		machines, covered := s.graph.Select(upstream.Machine, cluster.Namespace, waitgraph.OfCluster(cluster.Name))
		return upstream.ExternallyManaged(controlPlane) || !covered || !s.graph.Live() ||
			slices.ContainsFunc(machines, func(m *snapshot.Object) bool { return upstream.CountsAsControlPlane(m) && !m.Deleting() && !s.goes(m) })
	})
}

// waitEndsWithCluster reports whether a deleting Machine waits on its Node, which it stops doing once its Cluster is deleted.
func (s subject) waitEndsWithCluster() bool {
	if s.object.Kind != upstream.Machine || !s.clusterGoes() {
		return false
	}
	step, _ := s.nodeStep()
	return step != "" && len(upstream.Hooks(s.object, upstream.PreTerminateHookPrefix)) == 0
}

// foreseenDrain finds a drain that could not end: Cluster API has lost the workload cluster, or a budget there allows no eviction.
func foreseenDrain(s subject) *finding {
	if !s.drainsWithoutLimit() {
		return nil
	}
	if cluster, _ := s.graph.ClusterOf(s.object); cluster != nil {
		if probe := cluster.Condition(upstream.RemoteConnectionProbe); probe.False() {
			return guestUnreachable(s, probe.Evidence(cluster))
		}
	}
	refusals := s.Drains[s.object.UID].Refusals
	if len(refusals) == 0 {
		return nil
	}
	f := found(v1alpha1.CauseDrainBlocked, "A disruption budget would keep its Node from draining, and the drain has no time-out.")
	for _, refusal := range lo.Subset(refusals, 0, mostQuoted) {
		f.evidence = append(f.evidence, refusal.Evidence)
	}
	f.likely = refusals[0].Passing
	return s.skipDrain(f.blame(refusals[0].Evidence.Object), relaxBudget)
}

// uncheckedDrains names the workload clusters whose budgets bear on the forecast, and were not read.
func uncheckedDrains(g *waitgraph.Graph, o Options) (unchecked []string) {
	_, machines := WouldDrain(g)
	for _, machine := range machines {
		if drain, asked := o.Drains[machine.UID]; !asked || drain.Unread != "" {
			why := cmp.Or(drain.Unread, lo.Ternary(g.Live(), "not read", "not read from a dump"))
			unchecked = append(unchecked, "disruption budgets in the workload cluster of Cluster "+upstream.MachineCluster(machine).String()+": "+why)
		}
	}
	return lo.Uniq(unchecked)
}
