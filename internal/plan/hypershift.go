package plan

import (
	"fmt"
	"time"

	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// RequestCleanup asks HyperShift to clean the workload cluster, by its annotation.
type RequestCleanup struct{ Hosted *snapshot.Object }

// StopCleanup switches HyperShift's own clean-up off. The HostedControlPlane's copy of the annotation is what
// counts, and once the HostedCluster is deleting the operator copies only "true" to it, so Objects holds both.
type StopCleanup struct{ Objects []*snapshot.Object }

// Edit is a change to that annotation, kept so that it can be undone. nil stands for no annotation.
type Edit struct {
	Object   *snapshot.Object
	from, to *string
}

func cleanupValue(o *snapshot.Object) *string {
	if value, present := o.Annotations[upstream.CleanupAnnotation]; present {
		return &value
	}
	return nil
}

// edit notes a change before it is sent, because a write whose answer is lost may have been made all the same.
func (w *writes) edit(current *snapshot.Object, to *string, undoable bool, now time.Time) *string {
	from := cleanupValue(current)
	w.expect(current, now, func(seen *snapshot.Object) bool { return ptr.Equal(cleanupValue(seen), from) })
	if undoable {
		w.edits = append(w.edits, Edit{current, from, to})
	}
	return to
}

// Restored is the value that takes the edit back, unless somebody has changed it again.
func (e Edit) Restored(current *snapshot.Object) *string {
	if value := cleanupValue(current); !ptr.Equal(value, e.to) {
		return value
	}
	return e.from
}

// Value is what the annotation becomes, given the object as it is now.
func (RequestCleanup) Value(s *State, current *snapshot.Object, now time.Time) *string {
	s.workload.heedAnnotation(current)
	if s.workload.keeper != noKeeper || upstream.CleanupRequested(current) {
		return cleanupValue(current)
	}
	return s.edit(current, new("true"), true, now)
}

func (RequestCleanup) done(s *State, err error, _ time.Time) error {
	switch {
	case err != nil:
	case s.workload.keeper != noKeeper:
		s.inform(s.workload.keptNote())
	default:
		s.inform("asked HyperShift to remove the workload cluster's cloud resources")
	}
	return s.cleanupFailed(err)
}

// Value is what the annotation becomes, given the object as it is now. "false" is a wish to
// keep, which a later run would honour. Where nobody has made one, the annotation only goes.
func (StopCleanup) Value(s *State, current *snapshot.Object, now time.Time) *string {
	value, wished, requested := cleanupValue(current), s.workload.keeper != noKeeper, upstream.CleanupRequested(current)
	switch {
	case wished && (requested || (value == nil && current.Kind == upstream.HostedCluster)):
		return s.edit(current, new("false"), false, now)
	case requested:
		return s.edit(current, nil, true, now)
	}
	return value
}

func (StopCleanup) done(s *State, err error, _ time.Time) error {
	if err != nil {
		return s.cleanupFailed(fmt.Errorf("switch HyperShift's clean-up off: %w", err))
	}
	s.workload.followed = false
	s.inform("switched HyperShift's own clean-up of the workload cluster off")
	return nil
}

// controlPlaneName is that of a target that is, or was, a HostedCluster.
func controlPlaneName(t *turn) (namespace, name string) {
	return upstream.ControlPlaneNamespaceOf(t.target.Namespace, t.target.Name), t.target.Name
}

func controlPlaneOf(t *turn) (*snapshot.Object, snapshot.Presence) {
	namespace, name := controlPlaneName(t)
	return t.in.Snapshot.Get(upstream.HostedControlPlane, namespace, name)
}

// followHyperShift keeps HyperShift's account of its own clean-up in the record.
func followHyperShift(t *turn) bool {
	hosted := t.a.Target()
	if !t.recording || hosted.Kind != upstream.HostedCluster {
		return false
	}
	controlPlane, presence := controlPlaneOf(t)
	if presence != snapshot.Unknown && copyHyperShiftsAccount(t, hosted, controlPlane) {
		// Of what HyperShift gives up on, only what remains is to become a leak.
		t.workload.reported = t.workload.reached && t.passed["workload"]
		t.workload.due = t.workload.due || t.workload.reported
		t.out.Save = true
	}
	return false
}

// copyHyperShiftsAccount reports whether that account has changed. Either object may be nil.
func copyHyperShiftsAccount(t *turn, hosted, controlPlane *snapshot.Object) bool {
	w, state := &t.workload, t.ledger.WorkloadState()
	// Only our own clean-up keeps a clock, so an outcome without one was copied by an earlier run.
	resumed := state.Progress == nil && workload.Describe(state.Conditions) != ""
	w.followed = w.followed || resumed || upstream.CleanupRequested(hosted) || upstream.CleanupRequested(controlPlane)
	// Our own clean-up keeps the condition until it has ended, unless a gate keeps it from starting.
	if !w.followed || (w.cleaner == ourselves && !w.done && !w.withheld) {
		return false
	}
	conditions := state.Conditions
	namespace, name := controlPlaneName(t)
	if last := t.in.LastSeen(upstream.HostedControlPlane, namespace, name); last != nil && controlPlane == nil {
		conditions = workload.Follow(hosted, last, conditions, t.in.Now)
	}
	conditions = workload.Follow(hosted, controlPlane, conditions, t.in.Now)
	changed := t.ledger.EnterWorkload(workload.State{Conditions: conditions}, t.in.Now)
	if changed {
		t.inform(workload.Describe(conditions))
	}
	return changed
}
