package diagnose

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// leaseSlack is how long past its term a Lease may lapse: a new leader takes a while.
const leaseSlack = 2 * time.Minute

// weighLease lets a Lease overrule a Deployment: a Pod can be ready and hung, or unready and leading.
// One that is scaled to zero is down all the same, since a Lease outlasts its holder.
func (s subject) weighLease(l Liveness, name string) Liveness {
	if name == "" || l.namespace == "" || !s.graph.Serves(snapshot.Lease) {
		return l
	}
	lease, _ := s.graph.Get(snapshot.Lease, l.namespace, name)
	if lease == nil {
		return l
	}
	return s.judgeLease(l, lease)
}

func (s subject) judgeLease(l Liveness, lease *snapshot.Object) Liveness {
	renewed := lease.Field("spec.renewTime").Time()
	if renewed.IsZero() {
		return l
	}
	lapses := lease.LeaseEnd()
	evidence := cite(lease, "spec.renewTime", "Lease "+lease.Name+" was last renewed at "+renewed.UTC().Format(time.RFC3339))
	switch {
	// A live source tells of a lapse, so the end of a term that will be renewed is no threshold.
	case lapses.After(s.Now) && lease.Text("spec.holderIdentity") != "" && renewed.After(l.Since) && (l.workload == nil || !upstream.ScaledToZero(l.workload)):
		l.State, l.Since, l.Evidence = ControllerRunning, noTime, []v1alpha1.Evidence{evidence}
	case l.State == ControllerAbsent:
		// By the end of this term, a holder that lives has renewed it.
		s.reached(lapses)
		l.Evidence, l.unfound = append(slices.Clip(l.Evidence), evidence), false
		l.Since = lo.Latest(l.Since, renewed)
	case s.witnessed(lease, lo.Latest(lapses, upSince(l.workload)).Add(leaseSlack)):
		l.State, l.Since, l.Evidence = ControllerAbsent, renewed, []v1alpha1.Evidence{evidence}
	}
	return l
}

// upSince is when a workload, which may be nil, last became available. It is zero if that is not known.
func upSince(workload *snapshot.Object) time.Time {
	if workload == nil || !workload.Condition("Available").True() {
		return noTime
	}
	return workload.Condition("Available").Changed
}

// witnessed reports whether the snapshot is known to be from after a time. A
// dump may be judged long after it was taken, when all its Leases look stale.
func (s subject) witnessed(lease *snapshot.Object, t time.Time) bool {
	if reached := s.reached(t); s.graph.Live() || !reached {
		return reached
	}
	return s.object.DeletingSince().After(lease.Field("spec.renewTime").Time()) || lastRenewal(s.graph.Snapshot).After(t)
}

// lastRenewal is when any Lease was last renewed, or zero.
func lastRenewal(s *snapshot.Snapshot) time.Time {
	type key struct{}
	return snapshot.Memo(s, key{}, func() time.Time {
		leases, _ := s.List(snapshot.Lease, "")
		return lo.Latest(lo.Map(leases, func(lease *snapshot.Object, _ int) time.Time { return lease.Field("spec.renewTime").Time() })...)
	})
}
