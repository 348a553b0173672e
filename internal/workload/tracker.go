package workload

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	// DefaultCleanupTimeout is how long clean-up may go without progress.
	DefaultCleanupTimeout = 10 * time.Minute
	// CapFactor times the time-out is how long clean-up may take in all.
	CapFactor = 6

	// A workload cluster counts as dead after this many silent passes in a row, spanning this long.
	// The first has spent its Patience already, which makes a minute in all.
	silentPasses = 5
	silentFor    = time.Minute - Patience
)

// Step is something that clean-up does itself.
type Step int

// The steps, in their order.
const (
	StepScale Step = iota
	stepStop
	StepBlock
	StepRemove
)

// Tracker turns what the passes of one run of clean-up see into its State, and decides when clean-up has ended.
type Tracker struct {
	state          State
	progress       v1alpha1.CleanupProgress
	timeout, limit time.Duration
	now            func() time.Time

	// excused is the time that does not count, since it went on waiting out faults.
	excused time.Duration

	credited    map[Step]bool
	counted     bool
	silent      int
	silentSince time.Time
}

// NewTracker resumes from a saved State. timeout counts from the last progress and limit from the start; zero means the default.
func NewTracker(saved State, timeout, limit time.Duration, now func() time.Time) *Tracker {
	timeout = cmp.Or(timeout, DefaultCleanupTimeout)
	start := metav1.NewTime(now())
	progress := *cmp.Or(saved.Progress, &v1alpha1.CleanupProgress{StartedAt: start, LastProgressAt: start})
	return &Tracker{
		state: saved, progress: progress, timeout: timeout, limit: cmp.Or(limit, CapFactor*timeout), now: now, credited: map[Step]bool{},
		// Clean-up that has seen nothing left has ended, so zero means not yet counted.
		counted: progress.Remaining > 0,
	}
}

// State returns a copy of the state so far.
func (t *Tracker) State() State {
	return State{
		Conditions: slices.Clone(t.state.Conditions),
		Progress:   new(t.progress),
		Inventory:  Inventory{Resources: slices.Clone(t.state.Inventory.Resources), Gaps: slices.Clone(t.state.Inventory.Gaps)},
	}
}

// Observe takes in a reading. Only a new low is progress, so that objects which come and go do not restart the time-out.
func (t *Tracker) Observe(inventory Inventory, plan Removal) {
	t.state.Inventory = inventory
	remaining, whole := plan.count(), len(plan.unread) == 0
	switch {
	case !t.counted:
		t.progress.Remaining, t.counted = remaining, whole && remaining > 0
	case whole && remaining < t.progress.Remaining:
		t.progress.Remaining, t.progress.LastProgressAt = remaining, metav1.NewTime(t.now())
	}
}

// Credit counts a step as progress, once. Without that, a run that resumes long after
// an interruption would time out on work that it has only just begun.
func (t *Tracker) Credit(step Step) {
	if !t.credited[step] {
		t.credited[step] = true
		t.progress.LastProgressAt = metav1.NewTime(t.now())
	}
}

// Excuse sets how long the run has spent waiting out faults that passed, so that those do not use up a short limit.
// away is the time without the management API, in which nothing could be deleted, and all of it is excused.
func (t *Tracker) Excuse(lost, away time.Duration) { t.excused = min(lost, 2*Patience) + away }

// ObserveOperator takes in the operator's state, or the failure to read or scale it. It reports whether removal may go on.
func (t *Tracker) ObserveOperator(operator OperatorState, failure error) (stopped bool) {
	set := func(met bool, reason, message string) {
		t.state.Conditions = with(t.state.Conditions, v1alpha1.ConditionCVOScaledDown, met, reason, message, t.now())
	}
	earlier := operatorCondition(t.state.Conditions)
	switch {
	case failure != nil:
		set(false, "ScaleDownFailed", failure.Error())
		return false
	case operator == OperatorRunning:
		set(false, "ScalingDown", upstream.ClusterVersionOperator+" has not stopped yet")
		return false
	case operator == OperatorAbsent && earlier == nil, earlier != nil && earlier.Status == metav1.ConditionTrue:
		return true
	}
	set(true, v1alpha1.ConditionCVOScaledDown, upstream.ClusterVersionOperator+" is not running")
	t.Credit(stepStop)
	return true
}

// Conclude takes in a pass that came as far as removing, and its first failure. With nothing more to wait for, clean-up ends.
func (t *Tracker) Conclude(j Judgement, failure error) {
	if plan := j.Removal(); !plan.done() {
		t.setOutcome(v1alpha1.ReasonRemainingCloudResources, plan.status(failure))
		return
	}
	var reasons []string
	for _, it := range j.items {
		if it.leaks() {
			reasons = append(reasons, it.Name+" stays: "+it.verdict.Reason)
			own := func(id string) bool { return slices.Contains(it.Aliases, id) }
			t.state.Inventory = t.state.Inventory.leave("workload cluster clean-up spared it: "+it.verdict.Reason, own)
		}
	}
	for _, r := range t.state.Inventory.Resources {
		if OfEntrance(r) && r.IsPending() {
			reasons = append(reasons, "nothing shows that "+r.ID+" went with "+r.Object.String())
		}
	}
	reasons = append(reasons, j.Unread()...)
	if len(reasons) == 0 {
		t.setOutcome(v1alpha1.ReasonCloudResourcesDestroyed, destroyedMessage)
		return
	}
	t.setOutcome(v1alpha1.ReasonCleanupSkipped, skippedPrefix+"in part, and the rest is done: "+humanize.Some(reasons, 3))
	t.state.Inventory = t.state.Inventory.Left("workload cluster clean-up was skipped")
}

// EndPass ends clean-up if the cluster is dead or time is up. silence is why the pass
// got no answer, or nil. It returns how many passes in a row have got none.
func (t *Tracker) EndPass(silence error) int {
	now := t.now()
	if silence == nil {
		t.silent = 0
	} else {
		t.silent++
	}
	if t.silent == 1 {
		t.silentSince = now
	}
	if t.silent >= silentPasses && now.Sub(t.silentSince) >= silentFor {
		t.state = Skip(t.state, silence.Error(), now)
	}
	t.expire(now)
	return t.silent
}

func (t *Tracker) expire(now time.Time) {
	idle, elapsed := now.Sub(t.progress.LastProgressAt.Time), now.Sub(t.progress.StartedAt.Time)
	if Final(t.state.Conditions) || idle < t.timeout+t.excused && elapsed < t.limit+t.excused {
		return
	}
	why := "the cap is " + humanize.Age(t.limit)
	if idle >= t.timeout+t.excused {
		why = "no progress for " + humanize.Age(idle)
	}
	if c := operatorCondition(t.state.Conditions); c != nil && c.Status != metav1.ConditionTrue {
		why += "; " + c.Message
	}
	t.setOutcome(v1alpha1.ReasonCleanupTimedOut,
		fmt.Sprintf("Giving up on cloud resource deletion after %s: %s%s", humanize.Age(elapsed), why, lastStatus(t.state.Conditions)))
	t.state.Inventory = t.state.Inventory.Left("workload cluster clean-up timed out")
}

func (t *Tracker) setOutcome(reason, message string) {
	t.state.Conditions = withOutcome(t.state.Conditions, reason, message, t.now())
}
