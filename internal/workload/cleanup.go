package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/judge"
)

const (
	// DefaultCleanupTimeout is how long clean-up may go without progress.
	DefaultCleanupTimeout = 10 * time.Minute
	// CapFactor times the time-out is how long clean-up may take in all.
	CapFactor = 6

	defaultInterval = 2 * time.Second
	// A guest counts as dead after this many silent passes in a row, spanning this long.
	silentPasses = 5
	silentFor    = time.Minute
)

// CleanupOptions steers Cleanup. Only Save is required.
type CleanupOptions struct {
	// Timeout counts from the last progress, and Cap from the start.
	Timeout, Cap time.Duration
	// Interval is the pause between passes.
	Interval time.Duration
	Now      func() time.Time
	Provider string
	// State is what an earlier run saved.
	State State
	// Save makes a State durable. It is called before the first change to the cluster,
	// before any newly seen resource is deleted, and whenever the State changes.
	// An error stops clean-up.
	Save     func(context.Context, State) error
	Progress func(message string)

	// Terms bound what is deleted. Judged, unless nil, hears each pass's judgement under them.
	Terms  judge.Terms
	Judged func(Judgement)
	// Confirm, unless nil, is asked before each pass's deletes. A *RefusedError ends
	// the call, and any other error holds that pass's deletes back.
	Confirm func(context.Context) error
}

// Cleanup removes the guest's cloud resources. It returns nil once the saved State
// is final, which includes skipped and timed out. After any error, the context's
// included, a call with the saved State resumes. The blocker stays in place and the
// operator at zero, so that nothing comes back before the delete; see Restore.
func (c *Client) Cleanup(ctx context.Context, options CleanupOptions) error {
	if options.Save == nil {
		return errors.New("workload cluster clean-up needs a record to write to")
	}
	run := newCleanup(c, options)
	if Final(run.state.Conditions) {
		run.Progress(Describe(run.state.Conditions) + "; not starting again")
		return nil
	}
	if err := c.CheckCleanup(ctx, run.Now()); err != nil {
		return err
	}
	for {
		if err := run.pass(ctx); err != nil || Final(run.state.Conditions) {
			return err
		}
		if err := clock.Sleep(ctx, run.Interval); err != nil {
			return err
		}
	}
}

// cleanup is one call of Cleanup. Its State is replaced, never changed in place.
type cleanup struct {
	CleanupOptions
	client       *Client
	state, saved State
	// fresh is true until the first count; durable, from the first Save.
	fresh, durable bool
	// credited holds the steps that have counted as progress, which each does once.
	credited    map[string]bool
	silent      int
	silentSince time.Time
}

func newCleanup(c *Client, options CleanupOptions) *cleanup {
	options.Timeout = cmp.Or(options.Timeout, DefaultCleanupTimeout)
	options.Cap = cmp.Or(options.Cap, CapFactor*options.Timeout)
	options.Interval = cmp.Or(options.Interval, defaultInterval)
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Progress == nil {
		options.Progress = func(string) {}
	}
	if options.Judged == nil {
		options.Judged = func(Judgement) {}
	}
	if options.Confirm == nil {
		options.Confirm = func(context.Context) error { return nil }
	}
	run := &cleanup{CleanupOptions: options, client: c, state: options.State, saved: options.State, credited: map[string]bool{}}
	if run.state.Progress == nil {
		now := metav1.NewTime(options.Now())
		run.state.Progress = &v1alpha1.CleanupProgress{StartedAt: now, LastProgressAt: now}
	}
	// Clean-up that has seen nothing left has ended, so zero means not yet counted.
	run.fresh = run.state.Progress.Remaining == 0
	return run
}

func (r *cleanup) pass(ctx context.Context) error {
	err := r.work(ctx)
	switch {
	case ctx.Err() != nil:
		// An interrupt looks like a silent guest, and must not end clean-up for good.
		return ctx.Err()
	case unreachable(err):
		if r.silent++; r.silent == 1 {
			r.silentSince = r.Now()
			r.Progress("workload cluster clean-up: " + err.Error() + "; trying again")
		}
		if r.silent >= silentPasses && r.Now().Sub(r.silentSince) >= silentFor {
			r.state = Skip(r.state, err.Error(), r.Now())
		}
	case err != nil:
		return err
	default:
		r.silent = 0
	}
	r.state = expire(r.state, r.Timeout, r.Cap, r.Now())
	return r.save(ctx)
}

// work returns only what ends a pass: an unreachable guest, a refusal or a failed Save.
// Other failures go into the conditions, and are tried again until the time-out.
func (r *cleanup) work(ctx context.Context) error {
	reading, err := r.client.Read(ctx, r.Provider, r.state.Inventory)
	if err != nil {
		return err
	}
	judgement := reading.Judge(r.Terms)
	r.Judged(judgement)
	plan := planRemoval(judgement)
	r.state.Inventory = reading.Inventory
	r.count(plan)
	if err := r.save(ctx); err != nil {
		return err
	}
	if stopped, err := r.stopOperator(ctx); !stopped {
		return err
	}

	created, err := r.client.block(ctx)
	if created {
		// The reading is older than the blocker, so it cannot show that nothing is left.
		r.credit("blocker")
		r.Progress("workload cluster clean-up: blocked new load balancers, claims, snapshots and ingress controllers")
		return nil
	}
	if err == nil {
		err = r.remove(ctx, plan)
	}
	var refused *RefusedError
	switch {
	case unreachable(err), errors.As(err, &refused):
		return err
	case plan.done():
		r.state = finish(r.state, judgement, r.Now())
	default:
		r.state.Conditions = withOutcome(r.state.Conditions, v1alpha1.ReasonRemainingCloudResources, plan.status(err), r.Now())
	}
	return nil
}

func (r *cleanup) remove(ctx context.Context, plan removal) error {
	if err := r.Confirm(ctx); err != nil {
		return err
	}
	began, err := r.client.remove(ctx, plan)
	if began {
		r.credit("removal")
	}
	return err
}

func (r *cleanup) count(plan removal) {
	switch {
	case r.fresh:
		progress := *r.state.Progress
		progress.Remaining = plan.count()
		r.state.Progress, r.fresh = &progress, len(plan.unread) > 0 || progress.Remaining == 0
	case len(plan.unread) == 0:
		r.state = counted(r.state, plan.count(), r.Now())
	}
}

// stopOperator looks on every pass, in case something has scaled the operator back.
func (r *cleanup) stopOperator(ctx context.Context) (stopped bool, err error) {
	set := func(met bool, reason, message string) {
		r.state.Conditions = with(r.state.Conditions, v1alpha1.ConditionCVOScaledDown, met, reason, message, r.Now())
	}
	o, err := r.client.findOperator(ctx)
	if o != nil && o.wanted() > 0 {
		if err = r.client.stopOperator(ctx, o); err == nil {
			r.credit("scale")
		}
	}
	earlier := meta.FindStatusCondition(r.state.Conditions, v1alpha1.ConditionCVOScaledDown)
	switch {
	case unreachable(err):
		return false, err
	case err != nil:
		set(false, "ScaleDownFailed", err.Error())
		return false, nil
	case o != nil && !o.stopped():
		set(false, "ScalingDown", cvoName+" has not stopped yet")
		return false, nil
	case o == nil && earlier == nil, earlier != nil && earlier.Status == metav1.ConditionTrue:
		return true, nil
	}
	set(true, v1alpha1.ConditionCVOScaledDown, cvoName+" is not running")
	r.credit("stop")
	return true, nil
}

// credit counts a step of our own as progress. Without that, a run that resumes
// long after an interruption would time out on work that it has only just begun.
func (r *cleanup) credit(step string) {
	if !r.credited[step] {
		r.credited[step] = true
		r.state = advanced(r.state, r.Now())
	}
}

func (r *cleanup) save(ctx context.Context) error {
	if r.durable && reflect.DeepEqual(r.state, r.saved) {
		return nil
	}
	progress := *r.state.Progress
	own := State{
		Conditions: slices.Clone(r.state.Conditions),
		Progress:   &progress,
		Inventory:  Inventory{Resources: slices.Clone(r.state.Inventory.Resources), Gaps: slices.Clone(r.state.Inventory.Gaps)},
	}
	if err := r.Save(ctx, own); err != nil {
		return fmt.Errorf("recording workload cluster clean-up: %w", err)
	}
	if now := meta.FindStatusCondition(r.state.Conditions, v1alpha1.ConditionCVOScaledDown); now != nil {
		if before := meta.FindStatusCondition(r.saved.Conditions, now.Type); before == nil || before.Message != now.Message {
			r.Progress("workload cluster clean-up: " + now.Message)
		}
	}
	if line := Describe(r.state.Conditions); line != Describe(r.saved.Conditions) {
		r.Progress(line)
	}
	r.saved, r.durable = r.state, true
	return nil
}
