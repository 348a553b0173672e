package diagnose

import (
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// pausedBeneath notes the paused Cluster of a live HostedCluster. Whether that would block depends on HyperShift's release, which is not known.
func pausedBeneath(g *waitgraph.Graph) (notes []string) {
	if hc := g.Target.Object; hc.Kind != upstream.HostedCluster || hc.Deleting() {
		return nil
	}
	for _, child := range g.Target.Children {
		if o := child.Object; o.Kind == upstream.Cluster && g.Whole(o).Field("spec.paused").Bool() {
			notes = append(notes, o.String()+" is paused. Newer HyperShift operators unpause it when the HostedCluster is deleted; with an older one the deletion would hang.")
		}
	}
	return notes
}
