package diagnose

import (
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/upstream"
)

const relaxBudget = "In the workload cluster, add a replica or relax the budget that the evidence names."

func drainBlocked(s subject) *finding {
	step, c := s.nodeStep()
	if step != upstream.StepDrain {
		return nil
	}
	summary, fix := "Its Node does not drain.", "In the workload cluster, let the Pods that the evidence names go."
	if strings.Contains(c.Message, "disruption budget") {
		summary, fix = "A disruption budget keeps its Node from draining.", relaxBudget
	}
	refused := strings.Contains(c.Message, "disruption budget") || statement.Complains(c.Message)
	return s.skipDrain(found(v1alpha1.CauseDrainBlocked, summary, c.Evidence(s.object)).at(c.Changed).routineIf(!refused), fix)
}

// skipDrain gives a fix, and the command that does without it.
func (s subject) skipDrain(f *finding, fix string) *finding {
	return f.ask(fix+" To stop those Pods regardless, skip the drain.", s.Commands.KubectlOn("annotate", s.object.Ref(), upstream.SkipDrainAnnotation+"=true"))
}

func reportedDrain(s subject, r report) *finding {
	command := s.Commands.KubectlOn("describe", s.object.Ref())
	if s.object.Kind == snapshot.Node {
		command = s.Commands.Kubectl("get", "pods", "-A", "--field-selector=spec.nodeName="+s.object.Name)
	}
	return found(v1alpha1.CauseDrainBlocked, "Its controller cannot drain the Node.", r.evidence).
		look("Let the Pods that remain on it go: add a replica, or relax their disruption budget.", command)
}
