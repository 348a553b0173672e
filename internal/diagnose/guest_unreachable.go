package diagnose

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// nodeOutOfReach finds a Machine that needs its Node while the workload cluster's API is down.
func nodeOutOfReach(s subject) *finding {
	step, at := s.nodeStep()
	if step == "" || step == upstream.StepPreDrainHook {
		return nil
	}
	for _, c := range s.object.Conditions() {
		m := readMessage(s.graph, c.Message)
		current := c.Type == at.Type || step.FailedBy(c)
		// A wait for a Pod times out too.
		if current && (m.guestDown() || m.noConnection() && !m.contains("* pod") || m.unreachable() && !m.contains("disruption budget", "pod")) || c.Reason == "ConnectionDown" {
			return guestUnreachable(s, c.Evidence(s.object))
		}
	}
	if cluster, _ := s.graph.ClusterOf(s.object); cluster != nil {
		if probe := cluster.Condition(upstream.RemoteConnectionProbe); probe.False() {
			return guestUnreachable(s, at.Evidence(s.object), probe.Evidence(cluster))
		}
	}
	return nil
}

func guestUnreachable(s subject, evidence ...v1alpha1.Evidence) *finding {
	f := found(v1alpha1.CauseGuestUnreachable, "Its controller cannot reach the workload cluster's API.", evidence...)
	if step, _ := s.nodeStep(); s.object.Kind == upstream.Machine && step == upstream.StepDeleteNode {
		// No annotation skips this step.
		return f.ask("Bring the workload cluster's API back. If it is gone for good, limit the wait for the Node's deletion. "+
			"Set the same in the template of the Machine's owner, which would otherwise undo it.",
			s.Commands.KubectlOn("patch", s.object.Ref(), "--type=merge", "-p", upstream.NodeDeletionLimit(s.object)))
	}
	if s.object.Kind == upstream.Machine {
		return f.ask("Bring the workload cluster's API back. If it is gone for good, skip the steps that need it.",
			s.Commands.KubectlOn("annotate", s.object.Ref(), upstream.SkipDrainAnnotation+"=true", upstream.SkipDetachAnnotation+"=true"))
	}
	return s.offerForce(f, "Bring the workload cluster's API back.", "If it is gone for good, force the deletion")
}
