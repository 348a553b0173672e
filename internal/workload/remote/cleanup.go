package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/workload"
)

const defaultInterval = 2 * time.Second

// CleanupOptions steers Cleanup. Every function is required, and a duration of zero means the default.
type CleanupOptions struct {
	// Timeout counts from the last progress, and Cap from the start.
	Timeout, Cap time.Duration
	// Interval is the time between passes.
	Interval time.Duration
	Now      func() time.Time
	Provider string
	// State is what an earlier run saved.
	State workload.State
	// Save makes a State durable. It is called before the first change to the cluster,
	// before any newly seen resource is deleted, and whenever the State changes.
	// An error stops clean-up.
	Save     func(context.Context, workload.State) error
	Progress func(message string)

	// Terms bound what is deleted. Judged hears each pass's judgement under them.
	Terms  judge.Terms
	Judged func(workload.Judgement)
	// Confirm is asked before each pass's deletes. A *RefusedError ends
	// the call, and any other error holds that pass's deletes back.
	Confirm func(context.Context) error
}

// Cleanup removes the workload cluster's cloud resources. It returns nil once the saved State
// is final, which includes skipped and timed out. After any error, the context's
// included, a call with the saved State resumes. The blocker stays in place and the
// operator at zero, so that nothing comes back before the delete; see Restore.
func (c *Client) Cleanup(ctx context.Context, options CleanupOptions) error {
	if workload.Final(options.State.Conditions) {
		options.Progress(workload.Describe(options.State.Conditions) + "; not starting again")
		return nil
	}
	if err := c.CheckCleanup(ctx, options.Now()); err != nil {
		return err
	}
	tracker := workload.NewTracker(options.State, options.Timeout, options.Cap, options.Now)
	run := &cleanup{CleanupOptions: options, client: c, tracker: tracker, saved: options.State, lostBefore: c.server.retrier.timeLost()}
	run.awayBefore = c.management.Link().TimeAway()
	return wait.PollUntilContextCancel(ctx, cmp.Or(options.Interval, defaultInterval), true, func(ctx context.Context) (bool, error) {
		err := run.pass(ctx)
		return workload.Final(run.saved.Conditions), err
	})
}

// cleanup is one call of Cleanup.
type cleanup struct {
	CleanupOptions
	client  *Client
	tracker *workload.Tracker
	saved   workload.State
	// durable is true from the first Save.
	durable bool
	// lostBefore is the time that faults had cost before this call, and awayBefore the management API's outages.
	lostBefore, awayBefore time.Duration
}

func (r *cleanup) pass(ctx context.Context) error {
	err := r.work(ctx)
	if ctx.Err() != nil {
		// An interrupt looks like a silent cluster, and must not end clean-up for good.
		return ctx.Err()
	}
	if err != nil && !unreachable(err) {
		return err
	}
	r.tracker.Excuse(r.client.server.retrier.timeLost()-r.lostBefore, r.client.management.Link().TimeAway()-r.awayBefore)
	silentPasses := r.tracker.EndPass(err)
	if silentPasses == 1 {
		r.Progress("workload cluster clean-up: " + err.Error() + "; trying again")
	}
	return r.save(ctx)
}

// work returns only what ends a pass: an unreachable cluster, a refusal or a failed Save.
// Other failures go into the conditions, and are tried again until the time-out.
func (r *cleanup) work(ctx context.Context) error {
	reading, err := r.client.Read(ctx, r.Provider, r.tracker.State().Inventory)
	if err != nil {
		return err
	}
	// One kind can fail for a reason of its own, but a server that fails the core kinds alike is as good as silent.
	if err := reading.Unread(workload.ClassLoadBalancers); kube.Transient(err) && kube.Transient(reading.Unread(workload.ClassVolumes)) {
		return &workload.UnreachableError{Reason: err.Error()}
	}
	judgement := reading.Judge(r.Terms)
	r.Judged(judgement)
	plan := judgement.Removal()
	r.tracker.Observe(reading.Inventory, plan)
	if err := r.save(ctx); err != nil {
		return err
	}
	// Every pass looks at the operator, in case something has scaled it back.
	operator, scaled, err := r.client.stopOperator(ctx)
	if scaled {
		r.tracker.Credit(workload.StepScale)
	}
	if unreachable(err) {
		return err
	}
	stopped := r.tracker.ObserveOperator(operator, err)
	if !stopped {
		return nil
	}

	created, err := r.client.block(ctx)
	if created {
		// The reading is older than the blocker, so it cannot show that nothing is left.
		r.tracker.Credit(workload.StepBlock)
		r.Progress("workload cluster clean-up: blocked new load balancers, claims, snapshots and ingress controllers")
		return nil
	}
	if err == nil {
		err = r.remove(ctx, plan)
	}
	if unreachable(err) || errors.As(err, new(*workload.RefusedError)) {
		return err
	}
	r.tracker.Conclude(judgement, err)
	return nil
}

func (r *cleanup) remove(ctx context.Context, plan workload.Removal) error {
	if err := r.Confirm(ctx); err != nil {
		return err
	}
	began, err := r.client.remove(ctx, plan)
	if began {
		r.tracker.Credit(workload.StepRemove)
	}
	return err
}

func (r *cleanup) save(ctx context.Context) error {
	state := r.tracker.State()
	if r.durable && reflect.DeepEqual(state, r.saved) {
		return nil
	}
	// Save gets a copy of its own, which the record may change.
	if err := r.Save(ctx, r.tracker.State()); err != nil {
		return fmt.Errorf("recording workload cluster clean-up: %w", err)
	}
	for _, line := range workload.News(r.saved, state) {
		r.Progress(line)
	}
	r.saved, r.durable = state, true
	return nil
}
