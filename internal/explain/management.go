package explain

import (
	"context"
	"slices"
	"sync"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// findManagement looks for the Cluster on which force would be refused, and whose deletion would stop its own controllers.
// A fleet has hundreds of live ones, so one list of Nodes says which of those is worth asking about.
func (e *Explainer) findManagement(ctx context.Context, report *Report) (found bool) {
	if e.IsManagement == nil {
		return false
	}
	own := sync.OnceValue(func() map[string]struct{} { return lo.Keyify(e.OwnMachines(ctx)) })
	isOwn := func(id string) bool { return lo.HasKey(own(), id) }
	for _, a := range report.Assessments {
		for _, top := range a.Graph.TouchedClusters() {
			if top.Kind != upstream.Cluster || slices.Contains(e.asked, top.UID) {
				continue
			}
			if !top.Deleting() && (a.Target().Deleting() || !a.Graph.InScope(top) || !slices.ContainsFunc(providerIDs(a.Graph, top), isOwn)) {
				continue
			}
			e.asked = append(e.asked, top.UID)
			if e.IsManagement(ctx, top) {
				e.Options.Management, found = append(e.Options.Management, top.UID), true
			}
		}
	}
	return found
}

// providerIDs returns those of a Cluster's Machines and MachinePools.
func providerIDs(g *waitgraph.Graph, cluster *snapshot.Object) []string {
	var ids []string
	for _, n := range g.Nodes {
		o := n.Object
		if o.Kind != upstream.Machine && o.Kind != upstream.MachinePool || o.Namespace != cluster.Namespace || g.ClusterName(o) != cluster.Name {
			continue
		}
		ids = append(ids, o.Text("spec.providerID"))
		for _, id := range o.Field("spec.providerIDList").Array() {
			ids = append(ids, id.Str)
		}
	}
	return lo.Compact(ids)
}
