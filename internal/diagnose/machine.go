package diagnose

import (
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// The steps of a Machine's deletion, by the reason of its Deleting condition.
const (
	stepPreDrainHook = "WaitingForPreDrainHook"
	stepDrain        = "DrainingNode"
	stepDetach       = "WaitingForVolumeDetach"
	stepDeleteNode   = "DeletingNode"

	skipDrainAnnotation  = "machine.cluster.x-k8s.io/exclude-node-draining"
	skipDetachAnnotation = "machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach"
)

func machineWait(s subject) *finding {
	if s.object.Kind != upstream.Machine || s.entry == nil || s.entry.Kind != upstream.Machine {
		return nil
	}
	return s.first(preDrainHook, nodeOutOfReach, drainBlocked, volumeAttached, lifecycleHook)
}

// nodeStep returns the step that a Machine is at on its Node, and the condition
// that says so. It is empty when there is none, or the condition is stale.
func (s subject) nodeStep() (string, snapshot.Condition) {
	if s.skipsNode() {
		return "", snapshot.Condition{}
	}
	skipped := func(step string) bool {
		return step == stepDrain && s.object.HasAnnotation(skipDrainAnnotation) || step == stepDetach && s.object.HasAnnotation(skipDetachAnnotation)
	}
	if c := s.object.Condition("Deleting"); c.True() && c.Reason != "Deleting" && c.Reason != "InternalError" {
		if (c.Reason == stepPreDrainHook || c.Reason == stepDrain || c.Reason == stepDetach || c.Reason == stepDeleteNode) && !skipped(c.Reason) {
			return c.Reason, c
		}
		return "", snapshot.Condition{}
	}
	for _, legacy := range [][2]string{{"DrainingSucceeded", stepDrain}, {"VolumeDetachSucceeded", stepDetach}} {
		if c := s.object.Condition(legacy[0]); c.False() && !skipped(legacy[1]) {
			return legacy[1], c
		}
	}
	return "", snapshot.Condition{}
}

// Cluster API leaves a Machine's Node alone while the whole Cluster is being deleted.
func (s subject) skipsNode() bool {
	cluster, hosted := s.graph.ClusterOf(s.object)
	target := s.graph.Target.Object
	return cluster != nil && (cluster.Deleting() || !s.object.Deleting() && (cluster == target || hosted == target))
}
