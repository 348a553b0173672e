package diagnose

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// The HyperShift operator stops at a grace period that it cannot parse, before it deletes anything.
func badGracePeriod(s subject) *finding {
	value := s.object.Annotations[upstream.DestroyGraceAnnotation]
	if _, err := time.ParseDuration(value); s.object.Kind != upstream.HostedCluster || value == "" || err == nil {
		return nil
	}
	return found(v1alpha1.CauseLifecycleHook, "Its destroy-grace-period is not a duration, so HyperShift does not start the deletion.",
		citeAnnotation(s.object, upstream.DestroyGraceAnnotation)).
		change("Remove the annotation, or set a duration such as 10m.", s.Commands.KubectlOn("annotate", s.object.Ref(), upstream.DestroyGraceAnnotation+"-"))
}
