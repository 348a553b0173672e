// Package engine is the loop of a run: read, decide, gate, record, apply, wait. It decides
// nothing, and it is the only code that saves a record and then has a change made.
package engine

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/clock"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
)

// Source gives a run its snapshots of the management cluster.
type Source interface {
	// Read calls decide until the snapshot holds all that it asks for.
	Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error)
	LastSeen(kind schema.GroupKind, namespace, name string) *snapshot.Object
	// Changed signals that a Read might now give another result.
	Changed() <-chan struct{}
	Close()
}

// Executor does the I/O that a decision calls for, and hands each result to the state. An error ends the run.
type Executor interface {
	Ask(ctx context.Context, s *plan.State, q plan.Question) error
	// Apply returns each change's own error.
	Apply(ctx context.Context, s *plan.State, changes []plan.Change, journal execute.Journal) []error
	Undo(ctx context.Context, s *plan.State, undo plan.Undo)
}

// Clock tells the server's time, and waits.
type Clock interface {
	Now() time.Time
	After(time.Duration) <-chan time.Time
}

// Engine is what the runs on one management cluster share.
type Engine struct {
	// Open gives a run its own source and executor.
	Open  func() (Source, Executor)
	Clock Clock
	// Link is nil for a server that never goes away.
	Link    Link
	Catalog *catalog.Catalog
	Records store.Store
	Origin  plan.Origin
	// Events receives progress. It is called from every run's goroutine.
	Events func(v1alpha1.Event)
}

// New returns an engine for a real management cluster.
func New(cluster execute.Cluster, actor string) *Engine {
	client := cluster.Cache.Client()
	return &Engine{
		Open: func() (Source, Executor) {
			view := cluster.Cache.Watch()
			return view, execute.New(cluster, view)
		},
		Clock: serverClock{client}, Link: client.Link(), Catalog: cluster.Catalog, Records: cluster.Records, Events: func(v1alpha1.Event) {},
		Origin: plan.Origin{Server: client.Server(), ClusterID: cluster.ID, Actor: actor},
	}
}

type serverClock struct{ *kube.Client }

func (serverClock) After(d time.Duration) <-chan time.Time { return clock.RealClock{}.After(d) }

// Preview returns everything that Run could do, and changes nothing.
func (e *Engine) Preview(ctx context.Context, request plan.Request) v1alpha1.TargetPlan {
	request.Preview = true
	r := e.start(request, gate.Shown{Permit: assess.NewPermit(nil)})
	defer r.source.Close()
	r.events = func(v1alpha1.Event) {}
	result := r.until(ctx, func(result Result) bool { return result.Plan != nil || result.Outcome != nil })
	if result.Plan == nil {
		return r.state.Refused(result.Outcome)
	}
	return *result.Plan
}

// Run works on a target until it has gone or the run can get no further. However it ends, the same request resumes it.
func (e *Engine) Run(ctx context.Context, request plan.Request) v1alpha1.Result {
	r := e.start(request, gate.Shown{Permit: request.Options.Permit})
	defer r.source.Close()
	return r.conclude(ctx, r.until(ctx, func(result Result) bool { return result.Outcome != nil }).Outcome)
}

// Supervisor is what a controller adds to a run.
type Supervisor struct {
	Policy gate.Policy
	// Wake signals that the policy may answer differently.
	Wake <-chan struct{}
	// Earlier returns the last known state of the target's objects, those that have gone included.
	Earlier func() []*snapshot.Object
}

// Follow is Run under a policy. It outlasts every stall, and keeps the record's Held condition.
func (e *Engine) Follow(ctx context.Context, request plan.Request, supervisor Supervisor) v1alpha1.Result {
	r := e.start(request, supervisor.Policy)
	defer r.source.Close()
	r.wake, r.earlier = supervisor.Wake, supervisor.Earlier
	var withheld []gate.Withheld
	last := r.until(ctx, func(result Result) bool {
		// The gate is asked about everything again after each wait.
		if r.waited || r.state.Gone() {
			withheld = nil
		}
		withheld = append(withheld, result.Withheld...)
		if result.Idle {
			r.reportHeld(gate.Held(withheld))
		}
		outcome := result.Outcome
		if outcome != nil && outcome.Stalled && !outcome.Expected {
			r.emit(v1alpha1.Event{Type: v1alpha1.EventWarning, Message: outcome.Message})
		}
		return outcome != nil && !outcome.Stalled
	})
	return r.conclude(ctx, last.Outcome)
}

// bulkFrom is the number of targets at which one probe of every kind costs less than it saves.
const bulkFrom = 3

// Each does the same for many requests, side by side, and returns the results in order. One failure stops no other.
func Each[T any](ctx context.Context, requests []plan.Request, parallel int, do func(context.Context, plan.Request) T) []T {
	results := make([]T, len(requests))
	var group errgroup.Group
	group.SetLimit(parallel)
	for i, request := range requests {
		request.Bulk = len(requests) >= bulkFrom
		group.Go(func() error {
			results[i] = do(ctx, request)
			return nil
		})
	}
	_ = group.Wait()
	return results
}
