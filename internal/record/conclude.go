package record

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// hindsight is how long a presumption stays open to what a slower watch then shows of the cluster's credentials.
const hindsight = 3 * time.Second

// concludeEnded accounts for each resource whose finalizer has gone without us.
func (l *Ledger) concludeEnded(v view) {
	ended := map[assess.ObjectFinalizer]bool{}
	for i := range l.record.Status.Resources {
		r := &l.record.Status.Resources[i]
		guard := guardOf(r)
		w := l.watches[guard]
		watched := w.object != nil
		switch {
		case guard == assess.ObjectFinalizer{} || r.CheckedAt != nil:
		case r.Basis == v1alpha1.BasisPresumed && watched && !w.finished && v.now.Sub(w.endedAt) < hindsight:
			if w.trouble = w.distrust(v, w.object); w.trouble != "" {
				l.conclude(v, r, w)
			}
		// Another reader may have found the finalizer gone a moment before this run, which saw it go.
		case r.IsPending() || (r.Basis == v1alpha1.BasisUnwatched && watched && r.State != v1alpha1.ResourceRetained):
			if !lo.HasKey(ended, guard) {
				ended[guard] = hasEnded(v.Snapshot, r)
			}
			if ended[guard] && watched && w.endedAt.IsZero() {
				w = w.end(v)
				l.watches[guard] = w
			}
			if ended[guard] {
				l.conclude(v, r, w)
			}
		}
	}
}

func hasEnded(s *snapshot.Snapshot, r *v1alpha1.RecordedResource) bool {
	o, presence := s.Get(r.Object.GroupKind(), r.Object.Namespace, r.Object.Name)
	return presence == snapshot.Absent || (o != nil && (o.UID != r.Object.UID || (r.Finalizer != "" && !o.HasFinalizer(r.Finalizer))))
}

// conclude goes by the watch of a resource's finalizer, which is the zero value if there was none.
func (l *Ledger) conclude(v view, r *v1alpha1.RecordedResource, w watch) {
	switch {
	case r.Finalizer == "":
		l.judge(r, v1alpha1.BasisUnwatched, "only its "+r.Object.Kind+" still named it, and no finalizer guarded it")
		if r.Object.GroupKind() == upstream.Machine {
			l.Gap(v1alpha1.Gap{Kind: v1alpha1.GapIncomplete, Message: "a Machine names only its instance, and not the disks, interfaces and addresses made for that"})
		}
	case w.object == nil:
		l.judge(r, v1alpha1.BasisUnwatched, "its finalizer went while nothing was watching")
		// HyperShift strips none of Kubernetes' own finalizers, and nobody has a reason to unless one holds the deletion up.
		blocked := slices.ContainsFunc(l.record.Status.Blockers, func(b v1alpha1.Blocker) bool { return b.Object.UID == r.Object.UID })
		r.Left = (blocked || !upstream.IsBuiltIn(r.Object.GroupKind())) && !repairedWhole(l.record)
	case assess.Moved(v.Graph, w.object):
		l.settle(r, v1alpha1.ResourceRetained, "its object was moved to another management cluster")
	case l.mended(v, w):
		l.judge(r, v1alpha1.BasisUnverified, "its finalizer went right after a repair, before its controller was seen at work")
	default:
		// An old clusterctl moves an object without marking it, and a sweep must never reach a moved machine.
		if w.paused {
			l.MayLiveOn(v1alpha1.ElsewherePaused)
		}
		basis, reason := w.verdict()
		l.judge(r, basis, reason)
	}
}

// judge gives a resource the state that follows from a basis.
func (l *Ledger) judge(r *v1alpha1.RecordedResource, basis v1alpha1.Basis, reason string) {
	r.Basis, r.Reason, l.unsaved = basis, reason, true
	r.State = lo.Ternary(basis == v1alpha1.BasisPresumed, v1alpha1.ResourceAbsent, v1alpha1.ResourceUnknown)
	r.Left = basis != v1alpha1.BasisPresumed && basis != v1alpha1.BasisUnverified
}

// Finish closes the account of a target that is gone. Nothing will now remove what is still pending,
// except what the parts of a cluster guard while they remain.
func (l *Ledger) Finish(now time.Time) {
	l.retainWished()
	status := &l.record.Status
	for i := range status.Resources {
		r := &status.Resources[i]
		switch {
		case !r.IsPending(), r.Origin != v1alpha1.OriginInfrastructure && partsRemain(l.record):
		case r.Origin == v1alpha1.OriginGuest && l.WorkloadCleaned() && !workload.OfEntrance(*r):
			l.settle(r, v1alpha1.ResourceAbsent, "presumed gone: the workload cluster's clean-up finished")
		case r.Origin == v1alpha1.OriginGuest:
			l.leave(r, "the workload cluster went without removing it")
		case r.Origin == v1alpha1.OriginInfrastructure:
			l.leave(r, "the infrastructure was not removed")
		default:
			l.leave(r, "the target went before the object that guards it")
		}
	}
	l.reopenGroups()
	if status.State != v1alpha1.StateGone {
		status.State, status.FinishedAt, l.unsaved = v1alpha1.StateGone, new(metav1.NewTime(now)), true
		status.LastCause = cmp.Or(status.LastCause, status.Cause)
	}
}

// reopenGroups withdraws a provider's word for what lies in a resource group that was left. When
// it deletes a whole group, a provider releases the machines at once, with no call.
func (l *Ledger) reopenGroups() {
	resources := l.record.Status.Resources
	for _, group := range resources {
		if group.Type != "ResourceGroup" || !group.IsLeak() || group.Object == nil || group.Object.GroupKind() == upstream.HostedCluster {
			continue
		}
		prefix := strings.ToLower(group.ID) + "/"
		for i := range resources {
			if r := &resources[i]; r.IsPresumed() && strings.HasPrefix(strings.ToLower(r.ID), prefix) {
				l.judge(r, v1alpha1.BasisAbandoned, "it was to go with its resource group, which was left")
			}
		}
	}
}

// Awaited returns the objects on whose finalizers the account of some resource still waits.
func (l *Ledger) Awaited() []snapshot.ID {
	return lo.FilterMap(l.record.Status.Resources, func(r v1alpha1.RecordedResource, _ int) (snapshot.ID, bool) {
		o := lo.FromPtr(r.Object)
		return snapshot.ID{Kind: o.GroupKind(), Namespace: o.Namespace, Name: o.Name}, r.IsPending() && guardOf(&r) != assess.ObjectFinalizer{}
	})
}
