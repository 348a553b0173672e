package record

import (
	"cmp"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

const (
	// repairTime is how long after a trouble has ended a silent controller is taken to be catching up.
	repairTime = 10 * time.Minute
	// eventsAfter spares a prompt deletion the reading of events.
	eventsAfter = 30 * time.Second
)

// The troubles that a repair ends.
const (
	wasPaused  = "it was paused"
	notRunning = "its controller was not running"
)

// view is what one look has to go on.
type view struct {
	*waitgraph.Graph
	// lastSeen may be nil.
	lastSeen func(kind schema.GroupKind, namespace, name string) *snapshot.Object
	now      time.Time
}

// final returns an object as it is now, or as it was when it went. It is nil if neither is known.
func (v view) final(id snapshot.ID) (o *snapshot.Object, gone bool) {
	o, presence := v.Snapshot.Get(id.Kind, id.Namespace, id.Name)
	if presence == snapshot.Absent && v.lastSeen != nil {
		o = v.lastSeen(id.Kind, id.Namespace, id.Name)
	}
	return o, presence == snapshot.Absent
}

// watch is what a run has seen of a finalizer that guards cloud resources. It says whether the one who
// removes it was a controller that had finished: HyperShift strips some without a word, and so do people.
type watch struct {
	finalizer string
	// object and hosted, its HostedCluster, are as of the latest look. So are the fields down to finished.
	object, hosted *snapshot.Object
	// trouble says what keeps the controller from deleting, and stuck that the diagnosis has lost patience with it.
	trouble string
	stuck   bool
	cause   v1alpha1.Cause
	running bool
	paused  bool
	// underWay and finished are the controller's own report.
	underWay, finished bool

	// failed stays true once a delete has failed, because providers reset their condition at each attempt.
	failed bool
	// troubled is as of the latest look, and troubledAt is when it last held.
	troubled   bool
	troubledAt time.Time
	// unseen is true from an outage until the next look that finds the finalizer.
	unseen bool
	// endedAt is when the finalizer was seen to have gone.
	endedAt time.Time
}

// see takes in a look at which the finalizer is there. cause is empty unless the object is a blocker.
func (w watch) see(v view, o *snapshot.Object, finalizer string, cause v1alpha1.Cause) watch {
	w.finalizer, w.cause, w.unseen = finalizer, cause, false
	_, w.hosted = v.ClusterOf(o)
	liveness := diagnose.Controller(v.Graph, o, finalizer, v.now)
	// What serves Kubernetes' own kinds, such as a cloud-controller-manager, often runs where nothing can see it.
	w.running = liveness.Proven(diagnose.ControllerRunning) || (upstream.IsBuiltIn(o.Kind) && !liveness.Down())
	w = w.read(v, o)
	if liveness.Down() && !liveness.Guessed {
		w.trouble = cmp.Or(w.trouble, notRunning)
	}
	if o.Deleting() && !w.failed && v.Snapshot.Reached(o.DeletingSince().Add(eventsAfter), v.now) {
		_, w.failed = diagnose.FailureEvent(v.Graph, o, finalizer, v.now)
	}
	known := cause != "" && cause != v1alpha1.CauseUnknown
	// Looks come only with changes, so a trouble lasted up to the first look that does not show it.
	troubled := o.Deleting() && (w.trouble != "" || known)
	if troubled || w.troubled {
		w.troubledAt = v.now
	}
	w.troubled = troubled
	w.stuck = known || (cause != "" && !troubled && v.Snapshot.Reached(w.troubledAt.Add(repairTime), v.now))
	return w
}

// LoseSight is for after an outage, in which anyone may have removed a finalizer.
func (l *Ledger) LoseSight() {
	for guard, w := range l.watches {
		w.unseen = w.unseen || w.endedAt.IsZero()
		l.watches[guard] = w
	}
}

// read takes in what an object and its cluster say of themselves.
func (w watch) read(v view, o *snapshot.Object) watch {
	w.object, w.trouble = o, w.distrust(v, o)
	w.underWay, w.finished = upstream.DeleteReport(o)
	if entry := v.Catalog.Entry(o.Kind, w.finalizer); entry != nil {
		w.finished = entry.Finished.Bool(v.Input(o), w.finished)
	}
	if receipt := cloud.TraitsOf(o.Text("spec.platform.type")).HostedReceipt; o.Kind == upstream.HostedControlPlane && receipt != "" {
		w.finished, w.trouble = o.Condition(receipt).True(), ""
		if !w.finished {
			w.trouble = "HyperShift did not report it deleted"
		}
	}
	if _, failing := diagnose.Failure(v.Graph, o, w.finalizer); failing {
		w.failed, w.trouble = true, "its delete was failing"
	}
	if _, w.paused = diagnose.Paused(v.Graph, o); w.paused {
		w.trouble = wasPaused
	}
	return w
}

// end takes in the look in which the finalizer has gone. HyperShift can lose faith in its credentials and strip in one step.
func (w watch) end(v view) watch {
	w.endedAt = v.now
	was := w
	last, _ := v.final(w.object.ID())
	if last == nil || last.UID != w.object.UID {
		last = w.object
	}
	w = w.read(v, last)
	// Only the controller's own last word outweighs what the look before had found.
	if !w.finished {
		w.trouble, w.paused = cmp.Or(w.trouble, was.trouble), w.paused || was.paused
	}
	switch liveness := diagnose.Controller(v.Graph, last, w.finalizer, v.now); {
	case w.finished || !liveness.Stopped():
	case liveness.Guessed:
		w.running = false
	default:
		w.trouble = cmp.Or(w.trouble, notRunning)
	}
	return w
}

// verdict says what the finalizer's going means for what it guarded.
func (w watch) verdict() (v1alpha1.Basis, string) {
	const went = "its finalizer went without teardown, and "
	switch {
	case w.trouble != "":
		return v1alpha1.BasisAbandoned, went + w.trouble
	case w.finished:
		return v1alpha1.BasisPresumed, "presumed gone: its controller reported it deleted"
	case w.stuck:
		return v1alpha1.BasisAbandoned, went + "it had been stuck"
	case w.failed && w.underWay:
		return v1alpha1.BasisUnverified, went + "its delete had failed before and was being tried again"
	case w.unseen:
		return v1alpha1.BasisUnverified, went + "the API server was away since it was last seen"
	case !w.running:
		return v1alpha1.BasisUnverified, went + "its controller was not seen running"
	default:
		return v1alpha1.BasisPresumed, "presumed gone: its controller was healthy when its finalizer went"
	}
}

// distrust says why HyperShift strips the finalizer whatever has become of the cloud resources, or nothing.
func (w watch) distrust(v view, o *snapshot.Object) string {
	if w.hosted == nil {
		return ""
	}
	entry := v.Catalog.Entry(o.Kind, w.finalizer)
	operators := o.Kind.Group == upstream.HyperShiftGroup && o.Kind != upstream.HostedControlPlane && runsHosted(entry)
	traits := cloud.TraitsOf(w.hosted.Text("spec.platform.type"))
	if len(traits.HostedIdentity) == 0 || (!operators && !v.IsInfraMachine(o)) {
		return ""
	}
	name, _ := upstream.ControlPlaneName(w.hosted)
	controlPlane, planeGone := v.final(snapshot.ID{Kind: upstream.HostedControlPlane, Namespace: name.Namespace, Name: name.Name})
	if operators && planeGone {
		return "HyperShift strips it once the control plane has gone"
	}
	hosted, _ := v.final(w.hosted.ID())
	if !credentialsValid(cmp.Or(hosted, w.hosted), controlPlane, planeGone, traits.HostedIdentity) {
		return "HyperShift strips it while the " + traits.Name + " credentials are not known to be valid"
	}
	return ""
}

func runsHosted(entry *catalog.Entry) bool {
	return entry != nil && entry.Controller != nil && entry.Controller.Hosted != ""
}

// credentialsValid asks the HostedControlPlane too, which may be nil, because the HostedCluster only copies its condition.
func credentialsValid(hosted, controlPlane *snapshot.Object, planeGone bool, conditionTypes []string) bool {
	for _, conditionType := range conditionTypes {
		copied := hosted.Condition(conditionType)
		var original snapshot.Condition
		if controlPlane != nil {
			original = controlPlane.Condition(conditionType)
		}
		// The copy turns Unknown in every deletion, once the control plane has gone.
		stale := planeGone && original.True() && !copied.False()
		if (original.Status != "" && !original.True()) || (!copied.True() && !stale) {
			return false
		}
	}
	return true
}
