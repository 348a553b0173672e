package diagnose

import (
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func machineWait(s subject) *finding {
	if s.object.Kind != upstream.Machine || s.entry == nil || s.entry.Kind != upstream.Machine {
		return nil
	}
	return s.first(preDrainHook, nodeOutOfReach, drainBlocked, volumeAttached, lifecycleHook)
}

// nodeStep is upstream.NodeStep, unless Cluster API will not touch the Node.
func (s subject) nodeStep() (upstream.Step, snapshot.Condition) {
	if s.skipsNode() {
		return "", snapshot.Condition{}
	}
	return upstream.NodeStep(s.object)
}

// skipsNode reports whether Cluster API leaves a Machine's Node alone, as it does while the whole Cluster is being deleted.
func (s subject) skipsNode() bool {
	cluster, _ := s.graph.ClusterOf(s.object)
	return cluster != nil && cluster.Deleting() || !s.object.Deleting() && s.clusterGoes()
}

// clusterGoes reports whether the object's whole cluster would be deleted with the target. HyperShift deletes
// the Cluster in the same pass as the NodePools, so a hosted cluster's Nodes are not drained either.
func (s subject) clusterGoes() bool {
	cluster, hosted := s.graph.ClusterOf(s.object)
	return s.goes(cluster) || s.goes(hosted)
}
