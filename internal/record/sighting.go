package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
)

// Sighting is what one assessment adds to the record. Looking asks the snapshot
// and changes nothing, so it can run on a snapshot that still lacks something.
type Sighting struct {
	objects   []*snapshot.Object
	resources []v1alpha1.RecordedResource
	doubts    map[assess.ObjectFinalizer]doubt
	// ended holds the guards of pending resources that are no longer there.
	ended   map[assess.ObjectFinalizer]bool
	marking marking
}

// Look reads an assessment. earlier are objects of the target that may have gone before the run began.
func (l *Ledger) Look(a *assess.Assessment, earlier []*snapshot.Object) Sighting {
	sighting := Sighting{doubts: map[assess.ObjectFinalizer]doubt{}, marking: markingOf(a.Graph, a.Now)}
	stuck := lo.SliceToMap(a.Deletion.Blockers, func(b v1alpha1.Blocker) (types.UID, bool) { return b.Object.UID, true })
	look := func(o *snapshot.Object) {
		if len(o.Finalizers) == 0 {
			return
		}
		changed := l.seen[o.UID] != o.ResourceVersion
		if changed {
			sighting.objects = append(sighting.objects, o)
		}
		for _, finalizer := range o.Finalizers {
			guard := assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}
			_, guarding := l.doubts[guard]
			if changed {
				for _, r := range a.Facts.Guarded(a.Graph, o, finalizer) {
					sighting.resources, guarding = append(sighting.resources, guarded(r, o.Ref(), finalizer)), true
				}
			}
			if guarding {
				sighting.doubts[guard] = doubtOf(a, o, finalizer, stuck[o.UID])
			}
		}
	}
	for _, n := range a.Graph.Nodes {
		if n.InScope {
			look(n.Object)
		}
	}
	for _, o := range earlier {
		if a.Graph.Node(o.UID) == nil && l.seen[o.UID] != o.ResourceVersion {
			look(o)
		}
	}
	sighting.ended = ended(a.Graph.Snapshot, l.record.Status.Resources, sighting.resources)
	return sighting
}

// LookAfter reads a snapshot from which the target has gone.
func (l *Ledger) LookAfter(s *snapshot.Snapshot) Sighting {
	return Sighting{ended: ended(s, l.record.Status.Resources)}
}

func guarded(r v1alpha1.CloudResource, object v1alpha1.Ref, finalizer string) v1alpha1.RecordedResource {
	// What the cloud says of a resource that is still being deleted is soon out of date.
	if r.State != v1alpha1.ResourceRetained {
		r.State = v1alpha1.ResourceUnknown
	}
	return v1alpha1.RecordedResource{CloudResource: r, Origin: v1alpha1.OriginObject, Object: &object, Finalizer: finalizer}
}

func ended(s *snapshot.Snapshot, lists ...[]v1alpha1.RecordedResource) map[assess.ObjectFinalizer]bool {
	gone := map[assess.ObjectFinalizer]bool{}
	for _, resources := range lists {
		for _, r := range resources {
			if r.Origin != v1alpha1.OriginObject || r.Object == nil || !r.IsPending() {
				continue
			}
			guard := assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}
			if _, asked := gone[guard]; !asked {
				o, presence := s.Get(r.Object.GroupKind(), r.Object.Namespace, r.Object.Name)
				gone[guard] = presence == snapshot.Absent || (o != nil && (o.UID != guard.UID || !o.HasFinalizer(guard.Finalizer)))
			}
		}
	}
	return gone
}

// Enter writes a sighting into the record. It reports whether that named a new object or resource, or changed a wish.
func (l *Ledger) Enter(sighting Sighting) (grew bool) {
	status := &l.record.Status
	marked := l.mark(sighting.marking)
	before := len(status.Inventory) + len(status.Resources)
	for _, o := range sighting.objects {
		l.seen[o.UID] = o.ResourceVersion
		if !l.inventory[o.UID] {
			l.inventory[o.UID], l.unsaved = true, true
			status.Inventory = append(status.Inventory, o.Ref())
		}
	}
	for _, r := range sighting.resources {
		l.Add(r)
	}
	for guard, d := range sighting.doubts {
		l.doubts[guard] = l.doubts[guard].update(d)
	}
	for i := range status.Resources {
		r := &status.Resources[i]
		if r.Origin != v1alpha1.OriginObject || r.Object == nil || !r.IsPending() {
			continue
		}
		if guard := (assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}); sighting.ended[guard] {
			d, watched := l.doubts[guard]
			l.conclude(r, d, watched)
		}
	}
	return marked || len(status.Inventory)+len(status.Resources) > before
}

// Diagnose enters the latest diagnosis, if it says something new. Evidence is
// not compared: its wording changes with every retry.
func (l *Ledger) Diagnose(d v1alpha1.Deletion) {
	const mostBlockers = 5
	status := &l.record.Status
	if status.DeletingSince == nil && d.DeletingSince != nil {
		status.DeletingSince, l.unsaved = d.DeletingSince, true
	}
	blockers := d.Blockers[:min(len(d.Blockers), mostBlockers)]
	same := func(a, b v1alpha1.Blocker) bool { return a.Object.UID == b.Object.UID && a.Cause == b.Cause }
	if status.State == d.State && status.Cause == d.MainCause() && slices.EqualFunc(status.Blockers, blockers, same) {
		return
	}
	status.State, status.Cause, status.Blockers, l.unsaved = d.State, d.MainCause(), nil, true
	for _, blocker := range blockers {
		blocker.Summary, blocker.Evidence = humanize.Clip(blocker.Summary, longestText), brief(blocker.Evidence)
		blocker.Finalizers = append([]string{}, blocker.Finalizers...)
		status.Blockers = append(status.Blockers, blocker)
	}
}

func brief(evidence []v1alpha1.Evidence) []v1alpha1.Evidence {
	const most = 4
	evidence = append([]v1alpha1.Evidence{}, evidence[:min(len(evidence), most)]...)
	for i := range evidence {
		evidence[i].Text = humanize.Clip(evidence[i].Text, longestText)
	}
	return evidence
}

// Finish closes the account of a target that is gone. Nothing will now remove what is still pending.
func (l *Ledger) Finish(now time.Time) {
	l.retainWished()
	status := &l.record.Status
	for i := range status.Resources {
		r := &status.Resources[i]
		switch {
		case !r.IsPending():
		case r.Origin == v1alpha1.OriginGuest && l.WorkloadCleaned():
			l.settle(r, v1alpha1.ResourceAbsent, "workload cluster clean-up finished")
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
	}
}
