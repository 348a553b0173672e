package assess

import (
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	// UsualGrace is the grace period of most targets.
	UsualGrace = 10 * time.Minute
	// flapWindow is how long a run looks at a delete that is in flight before
	// it concludes that no failure will show.
	flapWindow = 15 * time.Second
)

// Grace says how long the run may wait.
type Grace struct {
	// Ends is when the period ends if nothing changes.
	Ends    time.Time
	Expired bool
}

// Moments are the times in a run that the grace period depends on. Zero means never.
type Moments struct {
	Began time.Time
	// Released is the last release that was not forced.
	Released time.Time
	// Progressed is the last progress that the run saw for itself.
	Progressed time.Time
	// Outages do not count towards the period.
	Outages []Outage
}

// Grace works out the grace period, which counts from the deletion and again from each release.
func (a *Assessment) Grace(run Moments) Grace {
	target := a.Target()
	from := skipping(lo.Latest(target.DeletingSince(), run.Released), run.Outages)
	if given := a.Options.GracePeriod; given != nil {
		ends := from.Add(*given)
		return Grace{Ends: ends, Expired: a.Reached(ends)}
	}

	ends := lo.Latest(from.Add(DefaultGrace(target)), a.Countdown)
	// When its last child goes, an old parent looks stuck until its controller's next pass.
	ends = lo.Latest(ends, run.Progressed.Add(diagnose.NextPass))
	for _, n := range a.Graph.Roots() {
		// A run that ends just before HyperShift abandons a machine could not record the leak.
		ends = lo.Latest(ends, a.stillWorking(n.Object, run.Began), diagnose.AbandonedBy(a.Graph, n.Object))
	}
	if a.Deletion.State == v1alpha1.StateProgressing {
		for _, awaited := range a.Deletion.Awaiting {
			ends = lo.Latest(ends, a.stuckAt(awaited, run))
		}
	}
	return Grace{Ends: ends, Expired: a.Reached(ends)}
}

func (a *Assessment) stuckAt(awaited v1alpha1.Blocker, run Moments) time.Time {
	var at time.Time
	if n := a.Graph.Node(awaited.Object.UID); n != nil {
		at = n.Object.DeletingSince().Add(a.Options.StuckAfter)
	}
	switch {
	case awaited.Until == nil:
		return at
	case awaited.Cause == v1alpha1.CauseUnknown:
		// A status that keeps being rewritten must not stretch the period for ever.
		return lo.Latest(at, Earliest(awaited.Until.Time, run.Began.Add(diagnose.NextPass)))
	default:
		return lo.Latest(at, awaited.Until.Time)
	}
}

// DefaultGrace is the grace period of a target when none is given.
func DefaultGrace(target *snapshot.Object) time.Duration {
	for _, driver := range cloud.Drivers() {
		if grace := driver.Traits().HostedGrace; grace != nil && target.Kind == upstream.HostedCluster && grace(target) > 0 {
			return grace(target)
		}
	}
	return UsualGrace
}

// stillWorking says until when a root blocker's running controller deserves more time.
func (a *Assessment) stillWorking(o *snapshot.Object, watchingSince time.Time) time.Time {
	if o.Kind == upstream.HostedControlPlane {
		c := o.Condition(v1alpha1.ConditionCloudResourcesDestroyed)
		switch {
		case c.True(), c.Reason == v1alpha1.ReasonCleanupSkipped, c.Reason == v1alpha1.ReasonCleanupTimedOut:
			// The last word on the clean-up comes before the write that removes the finalizer.
			return c.Changed.Add(diagnose.NextPass)
		case c.False():
			// A condition that is rewritten on each retry must not stretch the period for ever.
			return Earliest(c.Changed, o.DeletingSince().Add(upstream.CleanupWait)).Add(upstream.CleanupWait)
		}
	}
	if !a.Graph.IsInfraMachine(o) || !a.Options.Allows(v1alpha1.GroundsProviderFailed) {
		return time.Time{}
	}
	for _, c := range o.Conditions() {
		if !c.False() || !strings.EqualFold(c.Reason, "Deleting") {
			continue
		}
		for _, finalizer := range a.Graph.ProviderFinalizers(o) {
			if diagnose.Controller(a.Graph, o, finalizer, a.Now).State != diagnose.ControllerAbsent {
				return watchingSince.Add(flapWindow)
			}
		}
	}
	return time.Time{}
}
