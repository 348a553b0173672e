package diagnose

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// NextPass is how long a controller may take to look at an object again: the slowest requeue upstream is a minute.
const NextPass = 75 * time.Second

const (
	// restlessAfter is how long a write to an operator's object may pass for progress. Many write at every pass.
	restlessAfter = 3 * time.Hour
	// clockSkew is how far ahead of the clock a date may be and still be believed.
	clockSkew = 5 * time.Minute
)

// unwinding finds an old deletion that nothing explains, and that has just moved. A parent
// whose last child has gone waits only for its controller's next pass.
func unwinding(s subject) *finding {
	var until time.Time
	var evidence v1alpha1.Evidence
	consider := func(at time.Time, patience time.Duration, e v1alpha1.Evidence) {
		if end := at.Add(min(patience, s.StuckAfter)); at.After(s.object.DeletingSince()) && end.After(until) && s.reached(at.Add(-clockSkew)) {
			until, evidence = end, e
		}
	}
	if s.Freed != nil {
		consider(s.Freed(s.object.UID), NextPass, cite(s.object, "metadata.finalizers", "what it waited for has just gone"))
	}
	for _, each := range s.finalizers() {
		if l := each.liveness(false); l.Proven(ControllerRunning) && l.workload != nil {
			consider(upSince(l.workload), NextPass, cite(l.workload, "status.conditions[Available]", l.Name+" has just started"))
		}
	}
	// A provider resets a machine's condition at each attempt, so there a change is no progress.
	if !s.graph.IsInfraMachine(s.object) && !slices.ContainsFunc(s.graph.Statements(s.object), s.failsNow) {
		for _, c := range s.object.Conditions() {
			if s.showsProgress(s.object, c) {
				consider(c.Changed, s.StuckAfter, c.Evidence(s.object))
			}
		}
		if s.isParent() {
			if !s.mayBeRestless(s.object, s.object.StatusWritten) {
				consider(s.object.StatusWritten, NextPass, cite(s.object, "metadata.managedFields", "its controller has just updated its status"))
			}
			s.considerPartsGone(consider)
			s.considerParents(consider)
		}
	}
	if until.IsZero() || s.reached(until) {
		return nil
	}
	f := found(v1alpha1.CauseUnknown, "Its deletion has just moved on, and its controller is due to take the next step.", evidence)
	f.until = until
	return f.look("Wait; it is too early to call it stuck.", "")
}

// showsProgress reports whether a condition's date may be that of a step forward, and not just of another attempt.
func (s subject) showsProgress(o *snapshot.Object, c snapshot.Condition) bool {
	if waitgraph.Foreign(o.Kind) && statement.OfCondition(o, c).Tone > statement.Routine {
		return false
	}
	// A controller that leaves one condition's date alone does not date them all anew at each pass.
	keepsDates := slices.ContainsFunc(o.Conditions(), func(other snapshot.Condition) bool {
		return !other.Changed.IsZero() && other.Changed.Before(c.Changed.Add(-longestBackoff))
	})
	return statement.Unblocked(c) || keepsDates || !s.mayBeRestless(o, c.Changed)
}

func (s subject) mayBeRestless(o *snapshot.Object, written time.Time) bool {
	return waitgraph.Foreign(o.Kind) && written.Sub(s.object.DeletingSince()) > restlessAfter
}

// hiddenParts returns the failed reads of the kinds that clusters are made of, and of the object's own group.
func (s subject) hiddenParts() []snapshot.Question {
	return slices.DeleteFunc(s.graph.Snapshot.Failed(), func(q snapshot.Question) bool {
		return !upstream.MakesCluster(q.Query.Kind) && q.Query.Kind.Group != s.object.Kind.Group
	})
}

func (s subject) failsNow(said statement.Statement) bool {
	return said.Tone == statement.Failing && waitgraph.Foreign(s.object.Kind) && !said.At.Before(s.object.DeletingSince())
}

// isParent reports whether an object is of a sort that waits for others.
func (s subject) isParent() bool {
	kind := s.graph.Catalog.Kind(s.object.Kind)
	return kind != nil && len(kind.Children) > 0 || upstream.MakesCluster(s.object.Kind) && !s.graph.IsInfraMachine(s.object) ||
		s.object.Kind == snapshot.Namespace || slices.ContainsFunc(s.finalizers(), func(each subject) bool { return each.entry != nil && len(each.entry.Awaits) > 0 })
}

// considerParents takes a parent's word for it that something has gone: a Cluster reports that of its control plane, for instance.
func (s subject) considerParents(consider func(time.Time, time.Duration, v1alpha1.Evidence)) {
	for _, parent := range s.node.Parents {
		for _, c := range parent.Object.Conditions() {
			if statement.OfCondition(parent.Object, c).Tone != statement.Failing && s.showsProgress(parent.Object, c) {
				consider(c.Changed, NextPass, c.Evidence(parent.Object))
			}
		}
	}
}

// considerPartsGone dates the going of a parent's parts by the last event of one. Events outlive their objects.
func (s subject) considerPartsGone(consider func(time.Time, time.Duration, v1alpha1.Evidence)) {
	name := lo.CoalesceOrEmpty(s.graph.ClusterName(s.object), s.object.Name)
	for _, said := range statement.EventsOfParts(s.graph.Snapshot, s.object.Namespace, name) {
		if said.Tone == statement.Routine && !s.isThere(said.About) {
			consider(said.At, s.StuckAfter, said.Evidence)
		}
	}
}

func (s subject) isThere(id snapshot.ID) bool {
	if !s.graph.Serves(id.Kind) {
		return false
	}
	objects, _ := s.graph.Snapshot.SelectMetadata(id.Kind, id.Namespace, snapshot.Named(id.Name))
	return len(objects) > 0
}
