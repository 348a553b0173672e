package engine_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	// mostSteps bounds the decisions of a run, and mostIdleSteps those in a row without a wait, a question or a write.
	mostSteps     = 400
	mostIdleSteps = 4
)

// scene is how things stand before a run.
type scene struct {
	cluster
	// lagging watches show a run's own write only once it has waited.
	lagging bool
	// reachable says whether the workload cluster answers, and sign whether it lives on elsewhere.
	reachable bool
	sign      v1alpha1.Elsewhere
	// volumes are the workload cluster's and infra is the cluster's infrastructure, by id. machines is the state of every other resource.
	volumes, infra []string
	machines       v1alpha1.ResourceState
}

// world plays a scene as an engine's Source, Executor, Clock and Store. Whatever the test, it fails
// a run that does not end, spins, releases ahead of its record, or starts a change after an interrupt.
type world struct {
	scene
	t *testing.T

	writes  []write
	events  []v1alpha1.Event
	records map[string]*record.Record
	// saved is the record after each save. The save that is numbered failingSave, from 1, fails.
	saved              []*record.Record
	saves, failingSave int
	undone             []plan.Undo

	// moments counts the reads, questions, saves, writes and waits. The run is interrupted at interruptAt, unless that is 0.
	moments, interruptAt int
	// alarms go off that long after the scene's start.
	alarms map[time.Duration]func()
	wake   chan struct{}

	session
}

// session is what lasts for one run.
type session struct {
	interrupt        context.CancelFunc
	interrupted      <-chan struct{}
	steps, idleSteps int
	// decidedLate is true if the last decision came after an interrupt.
	decidedLate bool
	// stale, unless nil, is what the watches still show.
	stale   []*snapshot.Object
	changed chan struct{}
	// resting is true from a signal on changed until the rest that follows it.
	resting bool
	// connected is true once the workload cluster has been reached.
	connected bool
	closed    bool
}

func (s scene) play(t *testing.T) *world {
	return &world{scene: s, t: t, records: map[string]*record.Record{}, alarms: map[time.Duration]func(){}, wake: make(chan struct{}, 1)}
}

// on calls one of the engine's methods.
func on[T any](w *world, call func(*engine.Engine, context.Context) T) T {
	ctx, cancel := context.WithCancel(w.t.Context())
	defer cancel()
	w.session = session{interrupt: cancel, interrupted: ctx.Done(), changed: make(chan struct{}, 1)}
	result := call(&engine.Engine{
		Open:  func() (engine.Source, engine.Executor) { return w, w },
		Clock: w, Records: w, Catalog: graphtest.Rules(w.t), Origin: origin,
		Events: func(e v1alpha1.Event) { w.events = append(w.events, e) },
	}, ctx)
	if !w.closed {
		w.t.Error("the source was left open")
	}
	return result
}

var origin = plan.Origin{Server: "https://management.example.test", ClusterID: "management", Actor: "test"}

func (w *world) preview(request plan.Request) v1alpha1.TargetPlan {
	return on(w, func(e *engine.Engine, ctx context.Context) v1alpha1.TargetPlan { return e.Preview(ctx, request) })
}

func (w *world) run(request plan.Request) v1alpha1.Result {
	return on(w, func(e *engine.Engine, ctx context.Context) v1alpha1.Result { return e.Run(ctx, request) })
}

// follow interrupts a run that is still going after the given time.
func (w *world) follow(request plan.Request, policy gate.Policy, limit time.Duration) v1alpha1.Result {
	w.alarms[w.elapsed()+limit] = func() { w.interrupt() }
	request.RecordAtOnce = true
	return on(w, func(e *engine.Engine, ctx context.Context) v1alpha1.Result {
		return e.Follow(ctx, request, engine.Supervisor{Policy: policy, Wake: w.wake})
	})
}

// said returns the messages of one type of event.
func (w *world) said(eventType v1alpha1.EventType) []string {
	return lo.FilterMap(w.events, func(e v1alpha1.Event, _ int) (string, bool) { return e.Message, e.Type == eventType })
}

func (w *world) moment() {
	w.moments++
	if w.moments == w.interruptAt {
		w.interrupt()
	}
}

// Read does not fail on an interrupt, just as a read that the watches can answer does not.
func (w *world) Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	w.moment()
	w.steps++
	w.idleSteps++
	if w.steps > mostSteps || w.idleSteps > mostIdleSteps {
		w.t.Fatalf("the run does not end: %d steps in %s, the last %d without a wait, a question or a write", w.steps, w.elapsed(), w.idleSteps)
	}
	w.decidedLate = ctx.Err() != nil
	s := graphtest.Live(lo.CoalesceSliceOrEmpty(w.stale, w.objects), w.unlisted)
	decide(s)
	return s, nil
}

func (w *world) LastSeen(kind schema.GroupKind, namespace, name string) *snapshot.Object {
	return lo.FindOrElse(w.gone, nil, func(o *snapshot.Object) bool { return o.Kind == kind && o.Namespace == namespace && o.Name == name })
}

func (w *world) Changed() <-chan struct{} { return w.changed }
func (w *world) Close()                   { w.closed = true }
func (w *world) Now() time.Time           { return w.now }
func (w *world) elapsed() time.Duration   { return w.now.Sub(graphtest.Now) }

// After jumps ahead, with a pass of the controllers at each whole second. It stops short
// where something else should end the wait, and the channel then never delivers.
func (w *world) After(d time.Duration) <-chan time.Time {
	w.moment()
	due := w.now.Add(d)
	if w.resting {
		// The rest that follows a change listens for no further one.
		w.resting, w.now = false, due
	}
	for w.now.Before(due) {
		w.idleSteps = 0
		w.now = slices.MinFunc([]time.Time{due, w.now.Truncate(time.Second).Add(time.Second)}, time.Time.Compare)
		if w.tick() {
			return nil
		}
	}
	fired := make(chan time.Time, 1)
	fired <- w.now
	return fired
}

// tick reports whether a waiting run has been woken.
func (w *world) tick() bool {
	before := w.objects
	for at, ring := range w.alarms {
		if at <= w.elapsed() {
			delete(w.alarms, at)
			ring()
		}
	}
	select {
	case <-w.interrupted:
		return true
	default:
	}
	if len(w.wake) > 0 {
		return true
	}
	w.reconcile()
	w.resting = w.stale != nil || !slices.Equal(before, w.objects)
	if w.resting {
		w.stale = nil
		w.changed <- struct{}{}
	}
	return w.resting
}
