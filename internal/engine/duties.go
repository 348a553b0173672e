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
	// whole is true when the target is the cluster itself, and live when it is not being deleted yet.
	whole, live bool

	cleaner cleaner
	// unable says why HyperShift is not the cleaner, if it should have been.
	unable string
	// insisted is true when the user asked for clean-up, or begins the deletion with it on.
	insisted bool
	// A guard's objection is a refusal of the whole run if insisted, and otherwise an excuse for skipping clean-up.
	refusal, excuse error

	machine *snapshot.Object
	node    guest.Duty
}

func dutiesOf(a *plan.Assessment, request Request) guestDuties {
	target, s := a.Target(), a.Graph.Snapshot
	cluster, hosted := a.Graph.ClusterOf(target)
	d := guestDuties{
		cluster: guest.Target{Cluster: cluster, Hosted: hosted},
		whole:   target.Kind == snapshot.HostedCluster || (target.Kind == snapshot.Cluster && hosted == nil),
		live:    !target.Deleting(),
	}
	if target.Kind == snapshot.Machine && request.Destroy && !request.Guest.NoAccess {
		d.machine, d.node = target, guest.NodeDuty(s, target)
	}

	asked, annotated := request.Guest.Cleanup, guest.CleanupRequested(hosted)
	wanted := annotated || (hosted != nil && request.Destroy)
	if asked != nil {
		wanted = *asked
	}
	if !d.whole || !wanted {
		return d
	}

	d.cleaner, d.insisted = ourselves, d.live || (asked != nil && request.Unattended == nil)
	if hosted != nil && !request.Guest.Ourselves {
		can, why := guest.HyperShiftCanClean(s, hosted)
		if can || guest.HyperShiftHasEnded(s, hosted) {
			d.cleaner = hyperShift
		} else {
			d.unable = why
		}
	}
	// Once HyperShift is at work there is nothing left to guard.
	if d.cleaner != hyperShift || !annotated || d.live {
		d.object(guest.CleanupRefusal(d.cluster, a.Now))
	}
	return d
}

// object takes in a guard's objection, if there is one.
func (d *guestDuties) object(err error) {
	switch {
	case err == nil:
	case d.insisted:
		d.refusal = plan.Refuse("%v", err)
	default:
		d.excuse = err
	}
}
