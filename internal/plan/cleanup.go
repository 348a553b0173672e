package plan

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// leastCleanup is the time that clean-up gets under the shortest grace period: enough to send its deletes.
const leastCleanup = 10 * time.Second

// cleanupActions are the changes that must come while the workload cluster's workers still run.
var cleanupActions = []v1alpha1.Action{v1alpha1.ActionStopCleanup, v1alpha1.ActionRequestCleanup, v1alpha1.ActionCleanGuest, v1alpha1.ActionDrainNode}

// CleanWorkload is our own clean-up. It runs for minutes, and calls its methods as it goes.
type CleanWorkload struct {
	Cluster  workload.Target
	Provider string
	State    workload.State
	Terms    judge.Terms
	// Timeout counts from the last progress, and Cap from the start. Zero is the default.
	Timeout, Cap time.Duration
}

// cleanupChanges are the changes in and about the workload cluster that come ahead of the delete, in order.
func cleanupChanges(t *turn) []Change {
	w := &t.workload
	var changes []Change
	add := func(write Write, action v1alpha1.Action, resources []v1alpha1.CloudResource) {
		step := always(action, t.target)
		step.Resources = resources
		c := single(write, step)
		// Ahead of the delete it is part of an ordinary destroy, which must not exempt a cluster from a budget.
		c.Counted = !w.live
		changes = append(changes, c)
	}
	if w.stops() {
		add(StopCleanup{lo.Compact([]*snapshot.Object{w.cluster.Hosted, w.controlPlane})}, v1alpha1.ActionStopCleanup, nil)
	}
	if w.cleansItself() {
		add(newCleanWorkload(t), v1alpha1.ActionCleanGuest, w.judgement.Going())
	} else if w.annotates() {
		add(RequestCleanup{w.cluster.Hosted}, v1alpha1.ActionRequestCleanup, w.judgement.Going())
	}
	if w.node.Drain && w.unreached == nil {
		add(newDrain(t), v1alpha1.ActionDrainNode, nil)
	}
	return changes
}

func cleanupSteps(t *turn) []v1alpha1.Step {
	w, steps := &t.workload, stepsOf(cleanupChanges(t))
	// Where the annotation is set already, the delete is what asks HyperShift.
	if w.live && w.on && w.hyperShiftCleans() && !w.annotates() && !w.cleansItself() {
		step := always(v1alpha1.ActionRequestCleanup, t.target)
		step.Resources = w.judgement.Going()
		steps = append(steps, step)
	}
	return steps
}

func newCleanWorkload(t *turn) CleanWorkload {
	w := CleanWorkload{Cluster: t.workload.cluster, Provider: t.provider(), Timeout: t.request.Workload.Timeout}
	w.Terms = t.workload.terms(t.options.Permit)
	// A dump has no record.
	if t.ledger != nil {
		w.State = t.ledger.WorkloadState()
	}
	// Clean-up stays within a given grace period, which only a passing fault stretches.
	if grace := t.options.GracePeriod; grace != nil && !t.workload.live {
		w.Cap = min(max(*grace, leastCleanup), workload.CapFactor*cmp.Or(w.Timeout, workload.DefaultCleanupTimeout))
	}
	return w
}

// cleanUp settles whether HyperShift is to clean, and does the clean-up or the drain that is ours.
func cleanUp(t *turn) bool {
	w := &t.workload
	if w.failed != nil {
		// Only the controller gets here. Every restart would fail again, and no release would ever be made.
		t.ledger.Failure("workload cluster clean-up: " + w.failed.Error())
		t.skipCleanup(w.failed.Error(), t.in.Now)
		w.failed, w.done, t.out.Save = nil, true, true
	}
	if !w.begun {
		heedWishes(t)
	}
	if w.done || !w.hasWork() {
		return false
	}
	for _, c := range cleanupChanges(t) {
		switch t.proposeAndGoOn(c) {
		case decided:
			if w.withheld {
				t.out.Recheck = signsToSeek(t)
			}
			return true
		case postponed:
			if w.live {
				return t.wait()
			}
			return false
		case exhausted:
		}
	}
	w.begun, w.done, t.out.Save = true, true, true
	if w.node.Drain {
		return accountForNoDrain(t)
	}
	if why := whyNotCleaned(t); why != "" {
		t.skipCleanup(why, t.in.Now)
	}
	return false
}

// heedWishes takes in a wish to keep that was made while the run waited.
func heedWishes(t *turn) {
	w := &t.workload
	was := w.keeper
	if target := t.a.Target(); target.Kind == upstream.HostedCluster {
		w.cluster.Hosted = target
		w.controlPlane, _ = controlPlaneOf(t)
		w.heedAnnotation(target)
	}
	t.heedRecord()
	if was == noKeeper && w.keeper != noKeeper {
		w.weigh(t.options.Permit, t.target)
		t.inform(w.keptNote())
	}
}

// whyNotCleaned says why a clean-up that was due has not been tried, or nothing.
func whyNotCleaned(t *turn) string {
	switch w := &t.workload; {
	case w.cleaner == nobody, w.cleaner == hyperShift && w.excuse == nil, t.made[changeKey{v1alpha1.ActionCleanGuest, t.target.UID}]:
		return ""
	case w.unable != "" && w.unreached != nil:
		return "HyperShift cannot do it, because " + w.unable + "; and " + w.unreached.Error()
	case !w.cleansItself():
		return cmp.Or(w.excuse, w.unreached).Error()
	default:
		return "it is not in the plan"
	}
}

func (s *State) skipCleanup(why string, now time.Time) {
	state := workload.Skip(s.ledger.WorkloadState(), why, now)
	s.ledger.EnterWorkload(state, now)
	s.warn("%s", workload.Describe(state.Conditions))
}

// cleanupFailed stalls the run on an error, which may be nil.
func (s *State) cleanupFailed(err error) error {
	if err == nil {
		return nil
	}
	s.workload.failed = err
	return stalled(err)
}

func (CleanWorkload) record(s *State, _ time.Time) {
	if s.workload.unfit != "" {
		s.inform(s.workload.unfitNote())
	}
}

// Progressed enters clean-up's state into the record.
func (CleanWorkload) Progressed(s *State, state workload.State, now time.Time) {
	s.ledger.EnterWorkload(state, now)
}

// Judged keeps a pass's judgement, and tells of what the preview did not foresee.
func (CleanWorkload) Judged(s *State, judgement workload.Judgement) {
	s.workload.judgement = judgement
	for _, spared := range judgement.Spared() {
		if spared.Why == v1alpha1.SpareNotShown {
			s.warn("%s stays: %s", spared.ID, spared.Reason)
		}
	}
}

// Confirm stops clean-up once the cluster's objects, as they are now, are paused, marked, or ask to keep what is left.
func (CleanWorkload) Confirm(s *State, current []*snapshot.Object, now time.Time) error {
	for _, o := range current {
		if upstream.Suspended(o, now) != "" {
			return workload.Refuse("clean-up has stopped: %s is paused or has moved", o)
		}
		for _, wish := range marks.Of(o.Annotations, o.Labels) {
			if s.options.Selected || (s.request.Destroy && wish == v1alpha1.WishProtect) {
				return workload.Refuse("clean-up has stopped: %s is marked %s", o, marks.Key(wish))
			}
		}
		s.workload.heedAnnotation(o)
	}
	s.heedRecord()
	if s.workload.keeper != noKeeper {
		return workload.Refuse("clean-up has stopped: %s", s.workload.keptNote())
	}
	return nil
}

func (w CleanWorkload) done(s *State, err error, now time.Time) error {
	var refused *workload.RefusedError
	switch {
	case errors.As(err, &refused) && s.workload.insisted:
		return refuse.Because(refuse.Unfit, "%v", refused)
	case refused != nil:
		s.skipCleanup(refused.Reason, now)
		return nil
	case s.ledger.WorkloadCleaned() && slices.ContainsFunc(w.State.Inventory.Resources, v1alpha1.RecordedResource.IsPending):
		// A load balancer or volume may be what held the deletion, so its removal counts like a release.
		s.lastRelease = now
	}
	return s.cleanupFailed(err)
}
