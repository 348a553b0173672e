package engine

import (
	"github.com/teardown/teardown/internal/guest"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
)

// cleaner is who removes a guest's cloud resources.
type cleaner int

const (
	nobody cleaner = iota
	hyperShift
	ourselves
)

// guestDuties is what a request calls for inside the workload cluster.
type guestDuties struct {
	cluster guest.Target
	// whole is true when the target is the cluster itself.
	whole   bool
	cleaner cleaner
	// why says why HyperShift is not the cleaner.
	why string
	// refusal stops the run; excuse only skips the clean-up that nobody asked this run for.
	refusal, excuse error
	// insisted is true when the user asked for clean-up, or began the deletion with it on.
	insisted bool

	machine *snapshot.Object
	node    guest.Duty
}

func dutiesOf(a *plan.Assessment, request Request) guestDuties {
	target, s := a.Target(), a.Graph.Snapshot
	var d guestDuties
	d.cluster.Cluster, d.cluster.Hosted = a.Graph.ClusterOf(target)
	if target.Kind == snapshot.Machine && request.Destroy && !request.Guest.NoAccess {
		d.machine, d.node = target, guest.NodeDuty(s, target)
	}
	if d.whole = target.Kind == snapshot.HostedCluster || (target.Kind == snapshot.Cluster && d.cluster.Hosted == nil); !d.whole {
		return d
	}

	hosted, asked := d.cluster.Hosted, request.Guest.Cleanup
	wanted := hosted != nil && (request.Destroy || guest.CleanupRequested(hosted))
	if asked != nil {
		wanted = *asked
	}
	if !wanted {
		return d
	}
	d.insisted = !target.Deleting() || (asked != nil && request.Unattended == nil)
	d.cleaner = ourselves
	if hosted != nil && !request.Guest.Ourselves {
		var can bool
		if can, d.why = guest.HyperShiftCanClean(s, hosted); can {
			d.cleaner = hyperShift
		}
	}
	// HyperShift's own annotation has decided already.
	if d.cleaner == hyperShift && guest.CleanupRequested(hosted) && target.Deleting() {
		return d
	}
	if err := guest.CleanupRefusal(d.cluster, a.Now); err != nil {
		d.refuse(err)
	}
	return d
}

// refuse stops the run if the user wanted clean-up, and otherwise only the clean-up.
func (d *guestDuties) refuse(err error) {
	if d.insisted {
		d.refusal = plan.Refuse("%v", err)
	} else {
		d.excuse = err
	}
}
