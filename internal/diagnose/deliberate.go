package diagnose

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var noTime time.Time

// deliberateWait finds a wait that was asked for, or will time out, and is not yet over.
func deliberateWait(s subject) *finding {
	var f *finding
	switch s.object.Kind {
	case snapshot.Pod:
		f = found(v1alpha1.CauseLifecycleHook, "Its containers are within their grace period.",
			cite(s.object, "metadata.deletionGracePeriodSeconds", s.object.GracePeriod.String()))
		f.until = s.object.Deleted
	case upstream.HostedCluster:
		f = destroyGrace(s)
	case upstream.HostedControlPlane:
		f = guestCleanupWait(s)
	case upstream.Machine:
		f = machineTimeout(s)
	}
	if f == nil || s.reached(f.until) {
		return nil
	}
	return f.look("Wait; this ends by itself.", "")
}

func destroyGrace(s subject) *finding {
	period, err := time.ParseDuration(s.object.Annotations[upstream.DestroyGraceAnnotation])
	c := s.object.Condition(upstream.HostedClusterDestroyed)
	if err != nil || !c.True() {
		return nil
	}
	f := found(v1alpha1.CauseLifecycleHook, "HyperShift holds it for its destroy-grace-period.",
		citeAnnotation(s.object, upstream.DestroyGraceAnnotation), c.Evidence(s.object))
	f.until = c.Changed.Add(period)
	return f
}

func guestCleanupWait(s subject) *finding {
	c := s.object.Condition(v1alpha1.ConditionCloudResourcesDestroyed)
	if c.Status == "" {
		c = s.object.Condition(v1alpha1.ConditionCVOScaledDown)
	} else if !c.False() {
		return nil
	}
	// A condition that keeps being rewritten must not put the end off for ever.
	if c.Status == "" || c.Changed.Sub(s.object.Deleted) > upstream.CleanupTimeout {
		return nil
	}
	f := found(v1alpha1.CauseGuestCleanupPending,
		"HyperShift is removing the workload cluster's cloud resources, and gives up after ten minutes.", c.Evidence(s.object))
	f.until = c.Changed.Add(upstream.CleanupWait)
	return f
}

func machineTimeout(s subject) *finding {
	step, c := s.nodeStep()
	var f *finding
	switch step {
	case upstream.StepDrain:
		f = drainBlocked(s)
	case upstream.StepDetach:
		f = volumeAttached(s)
	default:
		return nil
	}
	limit, began := upstream.StepTimeout(s.object, step)
	if _, isPaused := Paused(s.graph, s.object); limit <= 0 || isPaused {
		return nil
	}
	if began.IsZero() {
		began = c.Changed
	}
	f.summary += " Cluster API gives up after " + limit.String() + "."
	f.until = began.Add(limit)
	return f
}
