package plan_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/workload"
)

// run is the engine's loop with scripted answers. It ends the trace with the outcome.
func (w *world) run() {
	w.state, w.trace, w.began = plan.NewState(w.request, plan.Origin{ClusterID: "management"}), nil, w.now
	outcome := w.decideUntilEnd()
	if undo := w.state.Undo(); undo != nil {
		w.undo(*undo)
	}
	w.result = w.state.Result(outcome, w.save())
	w.trace = append(w.trace, string(outcome.Kind))
}

func (w *world) decideUntilEnd() *plan.Outcome {
	const mostDecisions = 500
	waited := false
	for range mostDecisions {
		if w.interrupted {
			return &plan.Outcome{Kind: v1alpha1.OutcomeInterrupted}
		}
		d := w.decide(waited)
		if d.Plan != nil {
			w.plan = *d.Plan
			return &plan.Outcome{Kind: "Previewed"}
		}
		if err := w.carryOut(&d); err != nil {
			d.Outcome, d.WakeAt = plan.OutcomeOf(err), time.Time{}
		}
		if d.Outcome != nil && (!d.Outcome.Stalled || w.followFor == 0) {
			return d.Outcome
		}
		waited = !d.WakeAt.IsZero()
		if waited {
			w.checkWait(d)
			w.waitUntil(d.WakeAt)
		}
		if w.followFor > 0 && w.now.Sub(w.began) > w.followFor {
			return &plan.Outcome{Kind: "Following"}
		}
	}
	w.t.Fatalf("the run does not end: %v", w.trace)
	return nil
}

// checkWait holds every wait of every table to this: while no object changes, nothing falls due before the wait ends.
func (w *world) checkWait(d plan.Decision) {
	at := func(now time.Time) string {
		in := w.input(true)
		in.Now = now
		later := plan.Next(in)
		var diagnosis v1alpha1.Deletion
		if later.Outcome != nil {
			diagnosis = lo.FromPtr(later.Outcome.Diagnosis)
		}
		causes := lo.Map(diagnosis.Blockers, func(b v1alpha1.Blocker, _ int) v1alpha1.Cause { return b.Cause })
		return fmt.Sprint(len(later.Changes), len(later.Questions), later.Outcome != nil, diagnosis.State, causes, len(diagnosis.Releases))
	}
	if first, last := at(w.now), at(d.WakeAt.Add(-time.Millisecond)); first != last {
		w.t.Errorf("a wait of %s misses a threshold: the decision goes from %q to %q", d.WakeAt.Sub(w.now), first, last)
	}
}

func (w *world) decide(waited bool) plan.Decision {
	d := w.next(w.input(waited))
	w.state = d.State
	return d
}

func (w *world) input(waited bool) plan.Input {
	visible := w.objects
	if w.stale != nil {
		visible = w.stale
	}
	return plan.Input{
		State: w.state, Snapshot: graphtest.Live(slices.Clone(visible), w.forbidden...), Catalog: graphtest.Rules(w.t),
		LastSeen: func(schema.GroupKind, string, string) *snapshot.Object { return nil }, Earlier: w.earlier, Waited: waited, Now: w.now,
	}
}

func (w *world) carryOut(d *plan.Decision) error {
	changes := w.admit(d)
	if len(changes) > 0 && d.Recheck != nil {
		changes, d.Questions = nil, append(d.Questions, d.Recheck)
	}
	w.state.Admit(changes, w.now)
	if len(changes) > 0 || d.Save {
		w.save()
	}
	for _, q := range d.Questions {
		name := reflect.TypeOf(q).Name()
		if slices.Contains(w.traced, name) {
			w.trace = append(w.trace, name+"?")
		}
		if err := w.answer(q); err != nil {
			return err
		}
		w.fire(name)
	}
	if len(changes) == 0 {
		return nil
	}
	from := len(w.trace)
	err := w.state.Applied(changes, lo.Map(changes, w.change), w.now)
	for _, name := range w.trace[from:] {
		w.fire(name)
	}
	return err
}

func (w *world) admit(d *plan.Decision) []plan.Change {
	if len(d.Changes) == 0 {
		return nil
	}
	var g gate.Gate = gate.Shown{Permit: w.request.Options.Permit}
	if w.followFor > 0 {
		g = gate.Policy(func(_ context.Context, _ []gate.Right, counted bool) *gate.Denial {
			w.counted = append(w.counted, counted)
			return w.denial
		})
	}
	verdict := g.Admit(w.t.Context(), d.Changes)
	w.state.Unshown(verdict.Unshown)
	for _, withheld := range verdict.Withheld {
		w.state.Withhold(withheld.Changes)
	}
	if len(verdict.Admitted)+len(verdict.Unshown) > 0 {
		d.WakeAt = time.Time{}
	}
	return verdict.Admitted
}

// save stores the record, and returns where it is kept.
func (w *world) save() (locations []string) {
	ledger := w.state.Ledger()
	if ledger == nil {
		return nil
	}
	r := ledger.Stamp(w.now)
	w.records[r.Name] = record.Merge(w.records[r.Name], r.DeepCopy())
	ledger.Saved(w.records[r.Name].DeepCopy())
	return []string{r.Name}
}

// waitUntil wakes early for a scripted event, as a watch would.
func (w *world) waitUntil(wakeAt time.Time) {
	for _, h := range w.hooks {
		if h.after == "" {
			wakeAt = assess.Earliest(wakeAt, w.began.Add(h.at))
		}
	}
	w.now = wakeAt
	w.fire("")
}

// fire runs, once each, the hooks that wait for this step or for a time that has come.
func (w *world) fire(step string) {
	var due []hook
	due, w.hooks = lo.FilterReject(w.hooks, func(h hook, _ int) bool {
		return strings.HasPrefix(step, h.after) && !w.now.Before(w.began.Add(h.at))
	})
	for _, h := range due {
		h.do(w)
	}
}

func (w *world) answer(question plan.Question) error {
	s, records := &w.state, slices.Collect(maps.Values(w.records))
	latest := func(target v1alpha1.Ref) *record.Record {
		return record.Latest(records, target, "", "management").DeepCopy()
	}
	switch q := question.(type) {
	case plan.Resync:
		w.stale = nil
	case plan.LoadRecord:
		q.Answer(s, w.records[record.Name(q.Target)].DeepCopy(), latest(lo.FromPtr(q.Owner)))
	case plan.FindRecord:
		q.Answer(s, latest(q.Target), w.now)
	case plan.ReadKin:
		q.Answer(s, record.Kin(append(records, q.Record))[q.Record], nil)
	case plan.ReachWorkload:
		return q.Answer(s, w.failures["ReachWorkload"])
	case plan.ReadDrains:
		q.Answer(s, nil)
	case plan.SeekSigns:
		return q.Answer(s, slices.Repeat([]workload.Sign{{Elsewhere: w.sign}}, len(q.Probes)))
	case plan.ReadWorkload:
		q.Answer(s, w.read(q.Provider, q.Earlier), w.failures["ReadWorkload"], w.now)
	case plan.VetCleanup:
		return q.Answer(s, w.failures["VetCleanup"])
	case plan.AskCloud:
		q.Answer(s, w.inspect(q.Resources), w.now)
	case plan.Verify:
		q.Answer(s, w.inspect(q.Resources), w.now)
	case plan.ReadNeighbours:
		neighbourhood := q.Look(graphtest.Live(slices.Clone(w.objects), w.forbidden...), graphtest.Rules(w.t))
		q.Answer(s, neighbourhood, records, w.failures["ReadNeighbours"])
	case plan.SurveyInfra:
		w.surveyed = q.Request
		return q.Answer(s, removal.Outcome{Findings: w.infra}, w.failures["SurveyInfra"])
	}
	return nil
}

func (w *world) read(provider string, earlier workload.Inventory) workload.Reading {
	if w.reading != nil {
		return *w.reading
	}
	return workload.NewReading(&w.contents, provider, workload.Target{}, earlier)
}

func (w *world) inspect(resources []v1alpha1.CloudResource) []cloud.Finding {
	return lo.Map(resources, func(r v1alpha1.CloudResource, _ int) cloud.Finding {
		r.State = cmp.Or(w.cloudSays, v1alpha1.ResourceUnknown)
		return cloud.Finding{CloudResource: r}
	})
}
