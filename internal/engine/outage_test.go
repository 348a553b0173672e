package engine_test

import (
	"context"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
)

// unsteady is a world whose server goes away, as an engine's Link and Store.
type unsteady struct {
	*world
	outages []kube.Outage
	// afterSave, unless nil, runs at the end of each save.
	afterSave func()
}

// away is an outage as a run meets it: whatever it was doing has taken that much longer.
func (u *unsteady) away(lasts time.Duration) {
	if lasts > 0 {
		u.outages = append(u.outages, kube.Outage{From: u.now, To: u.now.Add(lasts)})
		u.now = u.now.Add(lasts)
	}
}

func (u *unsteady) Outages() []kube.Outage      { return u.outages }
func (*unsteady) Contact() context.Context      { return context.Background() }
func (*unsteady) Await(context.Context) error   { return nil }
func (*unsteady) Confirm(context.Context) error { return nil }

func (u *unsteady) Save(ctx context.Context, r *record.Record) (*record.Record, error) {
	saved, err := u.world.Save(ctx, r)
	if u.afterSave != nil {
		u.afterSave()
	}
	return saved, err
}

func (u *unsteady) run(request plan.Request) v1alpha1.Result {
	return on(u.world, func(e *engine.Engine, ctx context.Context) v1alpha1.Result {
		e.Link, e.Records = u, u
		return e.Run(ctx, request)
	})
}

func TestAnOutageDoesNotBringForceNearer(t *testing.T) {
	for name, c := range map[string]struct{ at, lasts, settle, forcedAt time.Duration }{
		"no outage":                     {forcedAt: 29 * time.Second},
		"the rest of the period is due": {at: 10 * time.Second, lasts: time.Hour, forcedAt: time.Hour + 29*time.Second},
		"controllers get to recover":    {at: 28 * time.Second, lasts: time.Hour, settle: 20 * time.Second, forcedAt: time.Hour + 48*time.Second},
		"briefly, after a brief outage": {at: 28 * time.Second, lasts: 3 * time.Second, settle: 20 * time.Second, forcedAt: 34 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			w, request := forcing(t, "Widget.example.test n/w {age: 1s, finalizers: [example.test/a]}")
			u := &unsteady{world: w}
			request.Options.Settle = c.settle
			w.alarms[c.at] = func() {
				u.away(c.lasts)
				// The clock's jump ends the wait only if that is nearly over.
				w.stale = w.objects
			}
			if got := u.run(request); got.Outcome != v1alpha1.OutcomeGone || w.writes[0].elapsed != c.forcedAt {
				t.Errorf("the run ended %s with %+v, want force after %s", got.Outcome, w.writes, c.forcedAt)
			}
		})
	}
}

func TestAReleaseThatWaitedForItsSaveIsDecidedAfresh(t *testing.T) {
	for lasts, want := range map[time.Duration]int{0: 1, time.Minute: 0} {
		w, request := forcing(t, widget)
		u := &unsteady{world: w}
		u.afterSave = func() {
			if len(w.durable().Releases) > 0 && len(u.outages) == 0 && lasts > 0 {
				u.away(lasts)
				w.objects = nil
			}
		}
		got := u.run(request)
		if refused := w.durable().Releases[0].Refused(); got.Outcome != v1alpha1.OutcomeGone || got.Released[v1alpha1.GroundsForced] != want || refused != (want == 0) {
			t.Errorf("with an outage of %s: got %+v, and the record has %+v", lasts, got, w.durable().Releases)
		}
	}
}

func TestWhatGoesInAnOutageIsNotPresumedDeleted(t *testing.T) {
	for lasts, want := range map[time.Duration]v1alpha1.Basis{0: v1alpha1.BasisPresumed, 2 * time.Second: v1alpha1.BasisUnverified} {
		w := newScene(t, `
			HostedCluster c/h {age: 1s, spec: {infraID: i, platform: {type: Azure}}}
			Cluster c-h/i {age: 1s, annotations: {hypershift.openshift.io/cluster: c/h}}
			Namespace c-h {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}
			Deployment c-h/capi-provider `+up+`
			Deployment c-h/cluster-api `+up+machineIn("c-h", "m", "age: 1s,", "")).play(t)
		u := &unsteady{world: w}
		machine := w.objects[len(w.objects)-1]
		w.alarms[2*time.Second] = func() {
			u.away(lasts)
			w.stale, w.objects = w.objects, w.objects[:len(w.objects)-1]
		}
		u.run(plan.Request{Target: w.objects[0].Ref(), Options: brisk()})
		if resources := w.durable().Resources; len(resources) == 0 || resources[0].Object.UID != machine.UID || resources[0].Basis != want {
			t.Errorf("with an outage of %s: got %+v, want %s", lasts, resources, want)
		}
	}
}

// The controller starts a job on the word of a watch that may be ahead of the job's own.
func TestAJobWaitsForItsViewToShowTheDeletion(t *testing.T) {
	for begun, want := range map[bool]v1alpha1.Outcome{true: v1alpha1.OutcomeGone, false: v1alpha1.OutcomeRefused} {
		w, request := forcing(t, widget)
		live := *w.objects[0]
		live.Deleted, request.Begun = time.Time{}, begun
		got := on(w, func(e *engine.Engine, ctx context.Context) v1alpha1.Result {
			w.stale = append(w.stale, &live)
			return e.Follow(ctx, request, engine.Supervisor{Policy: allowAll, Wake: w.wake})
		})
		if got.Outcome != want {
			t.Errorf("with Begun %t the job ended %s (%s), want %s", begun, got.Outcome, got.Message, want)
		}
	}
}
