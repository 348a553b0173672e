package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// TryDelete sends the target's delete as a dry run.
type TryDelete struct{ Target *snapshot.Object }

// Hold adds the finalizer that keeps a HostedCluster in view until its infrastructure is removed.
type Hold struct{ Target *snapshot.Object }

// DeleteTarget begins the deletion.
type DeleteTarget struct{ Target *snapshot.Object }

// actionTryDelete is no step of a plan. It only tells the trial from the delete.
const actionTryDelete v1alpha1.Action = "TryDelete"

// tryDelete keeps a run from holding or cleaning for a delete that a gate, RBAC or a webhook will refuse.
func tryDelete(t *turn) bool {
	if !isLive(t.a) {
		return false
	}
	trial := single(TryDelete{t.a.Target()}, always(v1alpha1.ActionDelete, t.target))
	trial.key.action = actionTryDelete
	if t.isUnshown(trial) {
		return t.end(refuse.Because(refuse.NotShown, "deleting %s is not in the plan", t.target))
	}
	if (t.workload.hasWork() || t.infra.wanted) && t.settles(t.propose(trial)) {
		return true
	}
	t.undoable = cmp.Or(t.undoable, t.a.Target())
	return false
}

func (w TryDelete) done(s *State, err error, _ time.Time) error {
	return refusedByGuard(s, w.Target, err)
}

func holding(t *turn) []Change {
	target := t.a.Target()
	if !isLive(t.a) || !t.infra.wanted || t.request.Infra.SecretsOnly || target.HasFinalizer(upstream.DestroyFinalizer) {
		return nil
	}
	return []Change{single(Hold{target}, always(v1alpha1.ActionHold, t.target))}
}

func hold(t *turn) bool { return t.settles(t.propose(holding(t)...)) }

func holdSteps(t *turn) []v1alpha1.Step { return stepsOf(holding(t)) }

func (Hold) done(_ *State, err error, _ time.Time) error { return err }

func deleting(t *turn) []Change {
	if !isLive(t.a) {
		return nil
	}
	step := always(v1alpha1.ActionDelete, t.target)
	step.Resources = t.a.Lost()
	c := single(DeleteTarget{t.a.Target()}, step)
	c.Override = withdrawal(t.a.Target())
	return []Change{c}
}

func deleteTarget(t *turn) bool { return t.settles(t.propose(deleting(t)...)) }

func deleteSteps(t *turn) []v1alpha1.Step { return stepsOf(deleting(t)) }

func (w DeleteTarget) record(s *State, now time.Time) { s.ledger.SendDelete(w.Target, now) }

func (w DeleteTarget) done(s *State, err error, now time.Time) error {
	if err == nil {
		s.undoable = nil
		s.expectDeleting(w.Target, now)
		s.say(v1alpha1.EventDeleted, "deleted %s", w.Target)
	}
	return refusedByGuard(s, w.Target, err)
}

func (w *writes) expectDeleting(o *snapshot.Object, now time.Time) {
	w.expect(o, now, func(seen *snapshot.Object) bool { return !seen.Deleting() })
}

// Undo takes back what was only preparation for a delete that did not come. It needs no gate.
type Undo struct {
	Target *snapshot.Object
	// Sent is true if the delete was sent, and so may have been made after all.
	Sent bool
	// Edits are this run's changes to HyperShift's annotation, the last first.
	Edits []Edit
	// Held is true if this run may have added its finalizer.
	Held bool
	// Cleaned is true if clean-up may have left its blocker in the workload cluster, and the operator stopped.
	Cleaned bool
}

// Undo returns what a run that ends now has to take back, or nil.
func (s *State) Undo() *Undo {
	if s.undoable == nil {
		return nil
	}
	edits := slices.Clone(s.edits)
	slices.Reverse(edits)
	return &Undo{
		Target: s.undoable, Sent: s.sent(changeKey{v1alpha1.ActionDelete, s.target.UID}), Edits: edits,
		Held:    s.sent(changeKey{v1alpha1.ActionHold, s.target.UID}),
		Cleaned: s.ledger.WorkloadState().Progress != nil,
	}
}

// Done takes in the warnings of an undo. stays is true if the target is not being deleted, so that the undo was made.
func (Undo) Done(s *State, stays bool, warnings []string, now time.Time) {
	for _, warning := range warnings {
		s.warn("%s", warning)
	}
	if stays {
		s.ledger.StillLive(now)
	}
	if state := s.ledger.WorkloadState(); stays && (state.Progress != nil || workload.Final(state.Conditions)) {
		s.ledger.ReopenWorkload("the cluster was not deleted after all", now)
	}
}
