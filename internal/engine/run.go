package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
)

// Result is what one step came to.
type Result struct {
	// WakeAt is when to take the next step unless something happens first. Zero means at once.
	WakeAt time.Time
	// Idle is true if every change that is due has been put to the gate.
	Idle     bool
	Withheld []gate.Withheld
	Plan     *v1alpha1.TargetPlan
	Outcome  *plan.Outcome
}

// run is the loop for one target. It is not safe for concurrent use.
type run struct {
	*journal
	engine   *Engine
	source   Source
	executor Executor
	gate     gate.Gate
	// wake and earlier may be nil.
	wake    <-chan struct{}
	earlier func() []*snapshot.Object

	// waited is true if the last step ended in a wait, and took is how long its decision took.
	waited bool
	took   time.Duration
	// askAgain is when time alone lifts a denial that was given since the last wait, or zero.
	askAgain time.Time
	// outages counts those that the state has been told of.
	outages int
}

func (e *Engine) start(request plan.Request, g gate.Gate) *run {
	r := &run{journal: newJournal(e, plan.NewState(request, e.Origin)), engine: e, gate: g}
	r.source, r.executor = e.Open()
	return r
}

// until takes steps, and returns the first result for which done is true.
func (r *run) until(ctx context.Context, done func(Result) bool) Result {
	for {
		result, err := r.step(ctx)
		r.flush()
		switch {
		case ctx.Err() != nil && (err != nil || result.Outcome == nil || result.Outcome.Stalled):
			result = Result{Outcome: &plan.Outcome{Kind: v1alpha1.OutcomeInterrupted, Message: "run the same command to resume"}}
		case r.saveErr != nil:
			result = Result{Outcome: plan.OutcomeOf(r.saveErr)}
		case err != nil:
			result = Result{Outcome: plan.OutcomeOf(err)}
		}
		if done(result) {
			return result
		}
		r.waited = !result.WakeAt.IsZero()
		if r.waited {
			r.wait(ctx, result.WakeAt)
		}
	}
}

// step makes one decision and carries it out. Nothing is changed until the record is durable.
func (r *run) step(ctx context.Context) (Result, error) {
	d, err := r.decide(ctx)
	if err != nil {
		return Result{}, err
	}
	result := Result{WakeAt: d.WakeAt, Idle: d.Idle, Plan: d.Plan, Outcome: d.Outcome}

	changes := r.admit(ctx, d.Changes, &result)
	if len(d.Changes) > 0 && r.outOfTouch() {
		// The gate could only say that it does not know.
		changes, result = nil, Result{}
	}
	if len(changes) > 0 && d.Recheck != nil {
		changes, d.Questions, result.Idle = nil, append(d.Questions, d.Recheck), false
	}
	r.state.Admit(changes, r.clock.Now())
	if len(changes) > 0 || r.wantsSave(d) {
		if err := r.Save(ctx); err != nil {
			return result, err
		}
	}
	r.flush()

	for _, q := range d.Questions {
		if err := r.executor.Ask(ctx, &r.state, q); err != nil {
			return result, err
		}
	}
	if len(changes) == 0 {
		return result, nil
	}
	return result, r.state.Applied(changes, r.apply(ctx, changes), r.clock.Now())
}

// apply has the changes made, unless the save had to wait through an outage.
func (r *run) apply(ctx context.Context, changes []plan.Change) []error {
	if r.outOfTouch() {
		return slices.Repeat([]error{plan.ErrUnsent}, len(changes))
	}
	return r.executor.Apply(ctx, &r.state, changes, r.journal)
}

// decide keeps the decision that was made on a snapshot with all that it asked for. One that an outage has overtaken decides nothing.
func (r *run) decide(ctx context.Context) (plan.Decision, error) {
	if err := r.catchUp(ctx); err != nil {
		return plan.Decision{}, err
	}
	began := r.clock.Now()
	in := plan.Input{State: r.state, Catalog: r.engine.Catalog, LastSeen: r.source.LastSeen, Waited: r.waited}
	if r.earlier != nil {
		in.Earlier = r.earlier()
	}
	var d plan.Decision
	_, err := r.source.Read(ctx, func(s *snapshot.Snapshot) {
		in.Snapshot, in.Now = s, r.clock.Now()
		d = plan.Next(in)
	})
	if len(d.Changes)+len(d.Questions) > 0 || d.Outcome != nil {
		r.confirm(ctx)
	}
	if r.outOfTouch() {
		return plan.Decision{}, ctx.Err()
	}
	// An interrupt never starts a change.
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return d, err
	}
	r.state, r.took = d.State, r.clock.Now().Sub(began)
	return d, nil
}

// leastGatePause keeps a denial that is about to end from being asked about in a loop.
const leastGatePause = time.Second

// admit returns the changes that the gate lets through. The run waits only if it holds all of them back.
func (r *run) admit(ctx context.Context, changes []plan.Change, result *Result) []plan.Change {
	if len(changes) == 0 {
		return nil
	}
	verdict := r.gate.Admit(ctx, changes)
	r.state.Unshown(verdict.Unshown)
	result.Withheld = verdict.Withheld
	for _, withheld := range verdict.Withheld {
		r.state.Withhold(withheld.Changes)
		if !withheld.Until.IsZero() {
			r.askAgain = assess.Earliest(r.askAgain, lo.Latest(withheld.Until, r.clock.Now().Add(leastGatePause)))
		}
	}
	if len(verdict.Admitted)+len(verdict.Unshown) > 0 {
		result.WakeAt = time.Time{}
	}
	return verdict.Admitted
}

// wait returns at the given time, or after a change and a rest.
func (r *run) wait(ctx context.Context, wakeAt time.Time) {
	if r.outOfTouch() {
		return
	}
	pause := assess.Earliest(wakeAt, r.askAgain).Sub(r.clock.Now())
	r.askAgain = time.Time{}
	if r.unsaved() {
		pause = min(pause, saveEvery)
	}
	due := r.clock.After(pause)
	select {
	case <-ctx.Done():
	case <-due:
	case <-r.wake:
	case <-r.outage():
	case <-r.source.Changed():
		// A large cluster's events must not keep a core busy with decisions.
		rest := min(max(10*time.Millisecond, 2*r.took), time.Second)
		select {
		case <-ctx.Done():
		case <-due:
		case <-r.clock.After(rest):
		}
	}
}

// lastSave is the time that an interrupted run takes to bring its record up to date.
const lastSave = 5 * time.Second

// conclude undoes what was only preparation, and brings the record up to date. Both outlive an interrupt.
func (r *run) conclude(ctx context.Context, outcome *plan.Outcome) v1alpha1.Result {
	if undo := r.state.Undo(); undo != nil {
		r.executor.Undo(context.WithoutCancel(ctx), &r.state, *undo)
	}
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lastSave)
		defer cancel()
	}
	err := r.Save(ctx)
	if err != nil && outcome.Kind.IsGone() {
		outcome = plan.OutcomeOf(err)
	}
	r.flush()
	r.emit(v1alpha1.Event{Type: v1alpha1.EventDone, Message: strings.TrimSuffix(string(outcome.Kind)+": "+outcome.Message, ": ")})
	return r.state.Result(outcome, r.locations())
}
