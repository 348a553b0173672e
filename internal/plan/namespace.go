package plan

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
)

// EmptyNamespace deletes what is left in a namespace, and lists every kind afresh to see whether that was all.
type EmptyNamespace struct{ Namespace *snapshot.Object }

// FinalizeNamespace releases a namespace that has just been seen to be empty.
type FinalizeNamespace struct{ Release }

// RepairNamespace gives a stranded namespace back to the namespace controller.
type RepairNamespace struct{ Namespace *snapshot.Object }

// finalizing is the next change that a forced namespace needs. It is finalized only once it is empty: the fifth invariant.
func finalizing(t *turn, namespace *snapshot.Object, releases []v1alpha1.Release) Change {
	release, steps := newRelease(t.a, namespace, releases)
	steps = slices.DeleteFunc(steps, func(step v1alpha1.Step) bool { return step.Finalizer == assess.NamespaceFinalizer })
	steps = append(steps, ifForced(v1alpha1.ActionFinalizeNamespace, namespace))
	if t.round.emptied != namespace.UID {
		return intervention(EmptyNamespace{namespace}, v1alpha1.ActionFinalizeNamespace, namespace, steps...)
	}
	return intervention(FinalizeNamespace{release}, v1alpha1.ActionFinalizeNamespace, namespace, steps...)
}

// Emptied takes in how many objects were deleted, and whether none is left. broken are the API groups that could not be listed.
func (w EmptyNamespace) Emptied(s *State, deleted int, empty bool, broken map[string]string) {
	if deleted > 0 {
		s.say(v1alpha1.EventDeleted, "deleted %s left in %s", humanize.Count(deleted, "object"), w.Namespace)
	}
	if !empty {
		return
	}
	s.round.emptied = w.Namespace.UID
	for _, group := range slices.Sorted(maps.Keys(broken)) {
		message := fmt.Sprintf("API group %s could not be listed in %s: %s", group, w.Namespace, broken[group])
		s.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: message})
	}
}

func (w EmptyNamespace) done(s *State, err error, now time.Time) error {
	// An emptying that succeeds is half of an attempt, which the finalizing completes.
	if s.round.emptied != w.Namespace.UID {
		s.tried(v1alpha1.ActionFinalizeNamespace, w.Namespace, err, now)
	}
	return nil
}

func (w FinalizeNamespace) done(s *State, err error, now time.Time) error {
	s.round.emptied = ""
	s.tried(v1alpha1.ActionFinalizeNamespace, w.Object, err, now)
	// Finalizing takes two writes, so a refusal of one does not mean that nothing was released.
	if err == nil {
		w.count(s, now)
	}
	return nil
}

// repairs are for the namespaces in scope that were finalized too early, where all that is in them may go.
func repairs(t *turn) []Change {
	var changes []Change
	for _, n := range t.a.Graph.Nodes {
		if o := n.Object; n.InScope && assess.NeedsRepair(o) && refuse.Emptying(t.a, n) == nil {
			repair := intervention(RepairNamespace{o}, v1alpha1.ActionRepairNamespace, o, always(v1alpha1.ActionRepairNamespace, o.Ref()))
			changes = append(changes, overridable(repair, o))
		}
	}
	return changes
}

func repairSteps(t *turn) []v1alpha1.Step {
	steps := stepsOf(repairs(t))
	if len(t.a.BlindSpots()) > 0 {
		return nil
	}
	return steps
}

func repairNamespaces(t *turn) bool {
	for _, c := range repairs(t) {
		// A namespace that a repair made again has a new UID, and its delete is the rest of what was shown.
		if assess.Recreated(c.Write.(RepairNamespace).Namespace) {
			c.Steps = nil
		}
		if t.settles(t.propose(c)) {
			return true
		}
	}
	return false
}

// Repaired restarts the clocks: the namespace's content is only now being deleted, and deserves the time for that.
func (w RepairNamespace) Repaired(s *State, now time.Time) {
	s.lastRelease, s.progress.At = now, now
	s.inform(fmt.Sprintf("repaired stranded %s; the namespace controller can empty it now", w.Namespace))
}

func (w RepairNamespace) done(s *State, err error, now time.Time) error {
	s.tried(v1alpha1.ActionRepairNamespace, w.Namespace, err, now)
	return nil
}
