package diagnose

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

func volumeAttached(s subject) *finding {
	step, c := s.nodeStep()
	if step != upstream.StepDetach {
		return nil
	}
	return found(v1alpha1.CauseVolumeAttached, "Volumes are still attached to its Node.", c.Evidence(s.object)).at(c.Changed).routineIf(true).
		ask("In the workload cluster, stop the Pods that use them and check the CSI driver. If nothing writes to them, skip the wait.",
			s.Commands.KubectlOn("annotate", s.object.Ref(), upstream.SkipDetachAnnotation+"=true"))
}
