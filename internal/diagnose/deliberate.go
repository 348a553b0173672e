package diagnose

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	destroyGraceAnnotation = "hypershift.openshift.io/destroy-grace-period"
	// guestCleanupLimit is how long HyperShift waits for the workload cluster's cloud resources.
	guestCleanupLimit = 10 * time.Minute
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
	if f == nil || !s.Now.Before(f.until) {
		return nil
	}
	return f.fix("Wait; this ends by itself.", "")
}

func destroyGrace(s subject) *finding {
	period, err := time.ParseDuration(s.object.Annotations[destroyGraceAnnotation])
	c := s.object.Condition("HostedClusterDestroyed")
	if err != nil || !c.True() {
		return nil
	}
	f := found(v1alpha1.CauseLifecycleHook, "HyperShift holds it for its destroy-grace-period.",
		citeAnnotation(s.object, destroyGraceAnnotation), c.Evidence(s.object))
	f.until = c.Changed.Add(period)
	return f
}

func guestCleanupWait(s subject) *finding {
	c := s.object.Condition(cloudResourcesDestroyed)
	if c.Status == "" {
		c = s.object.Condition("CVOScaledDown")
	} else if !c.False() {
		return nil
	}
	// A condition that keeps being rewritten must not put the end off for ever.
	if c.Status == "" || c.Changed.Sub(s.object.Deleted) > guestCleanupLimit {
		return nil
	}
	f := found(v1alpha1.CauseGuestCleanupPending,
		"HyperShift is removing the workload cluster's cloud resources, and gives up after ten minutes.", c.Evidence(s.object))
	f.until = c.Changed.Add(guestCleanupLimit)
	return f
}

func machineTimeout(s subject) *finding {
	step, c := s.nodeStep()
	var f *finding
	var setting, start string
	switch step {
	case stepDrain:
		f, setting, start = drainBlocked(s), "nodeDrainTimeout", "nodeDrainStartTime"
	case stepDetach:
		f, setting, start = volumeAttached(s), "nodeVolumeDetachTimeout", "waitForNodeVolumeDetachStartTime"
	default:
		return nil
	}
	limit, err := time.ParseDuration(s.object.Text("spec." + setting))
	if err != nil {
		limit = time.Duration(s.object.Field("spec.deletion."+setting+"Seconds").Int()) * time.Second
	}
	if _, isPaused := Paused(s.graph, s.object); limit <= 0 || isPaused {
		return nil
	}
	began := s.object.Field("status.deletion." + start).Time()
	if began.IsZero() {
		began = c.Changed
	}
	f.summary += " Cluster API gives up after " + limit.String() + "."
	f.until = began.Add(limit)
	return f
}
