package explain

import (
	"context"
	"maps"

	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/workload"
)

// askDrains reads the workload cluster of each live target whose deletion would drain Nodes.
// A whole cluster's drains none, so a check of the fleet reads no workload cluster.
func (e *Explainer) askDrains(ctx context.Context, report *Report) (asked bool) {
	if e.ReadDrains == nil {
		return false
	}
	drains := workload.Drains{}
	for _, a := range report.Assessments {
		if cluster, machines := diagnose.WouldDrain(a.Graph); len(machines) > 0 {
			maps.Copy(drains, e.ReadDrains(ctx, cluster, machines))
		}
	}
	e.Options.Drains = drains
	return len(drains) > 0
}
