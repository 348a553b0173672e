package plan

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// freshInventory is how long before a deletion's start an inventory still counts as taken for it.
const freshInventory = time.Minute

// noteLateStart makes a gap of the machines that may have gone between the start of the deletion and the first look at it.
func noteLateStart(t *turn) {
	target, status := t.a.Target(), t.ledger.Record().Status
	began := target.DeletingSince()
	if !target.Deleting() || t.workload.live || status.DeletingSince != nil {
		return
	}
	watched := !t.request.WatchedSince.IsZero() && t.request.WatchedSince.Before(began.Add(time.Second))
	justListed := status.UpdatedAt != nil && len(status.Inventory) > 0 && began.Sub(status.UpdatedAt.Time) < freshInventory
	if justListed {
		return
	}
	t.ledger.ForgetWorkloadRead(t.in.Now)
	if !watched && machinesMayHaveGone(t.a.Graph) {
		const message = "the deletion had begun before the first look, so machines that went earlier are not in the record"
		t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMachinesMissed, Message: message})
	}
}

// machinesMayHaveGone is false only where the objects show that every machine is still there. A pool that
// has gone leaves no trace, so for a cluster that takes a deletion which has yet to reach its machines.
func machinesMayHaveGone(g *waitgraph.Graph) bool {
	objects := lo.FilterMap(g.Nodes, func(n *waitgraph.Node, _ int) (*snapshot.Object, bool) { return n.Object, n.InScope })
	machines := lo.Filter(objects, func(o *snapshot.Object, _ int) bool { return o.Kind == upstream.Machine })
	if target := g.Target.Object; upstream.IsPool(target.Kind) {
		return int(target.Field("spec.replicas").Int()) > len(machines)
	}
	reached := slices.ContainsFunc(objects, func(o *snapshot.Object) bool {
		return o.Deleting() && (o.Kind == upstream.Machine || upstream.IsPool(o.Kind))
	})
	hasWorker := slices.ContainsFunc(machines, func(o *snapshot.Object) bool { return !lo.HasKey(o.Labels, upstream.ControlPlaneLabel) })
	// A control plane namespace is deleted last, when its Cluster has gone already.
	couldHave := upstream.IsControlPlaneNamespace(g.Target.Object) || slices.ContainsFunc(objects, upstream.RunsMachines)
	return couldHave && (reached || !hasWorker)
}

// noteUnaskedWorkloads makes a gap of each workload cluster that goes with the target, and that the run does not read.
func noteUnaskedWorkloads(t *turn) {
	if t.passed["unasked"] || (t.workload.whole && !t.request.Workload.NoAccess) {
		return
	}
	t.passed["unasked"] = true
	g := t.a.Graph
	for _, n := range g.Nodes {
		if !n.InScope || !upstream.IsCluster(n.Object.Kind) {
			continue
		}
		if cluster, hosted := g.ClusterOf(n.Object); workload.Provisioned(g, cluster, hosted) {
			const message = "workload cluster: it was not read, so its load balancers and volumes are not known"
			t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapWorkloadUnread, Message: message})
		}
	}
}
