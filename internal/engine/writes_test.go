package engine_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// write is an entry in the world's own log. It is read off the typed Write, and never off the steps that a Change claims.
type write struct {
	action    v1alpha1.Action
	uid       types.UID
	finalizer string
	grounds   v1alpha1.Grounds
	// resources are the ids of what went in the cloud.
	resources []string

	elapsed       time.Duration
	moment, saves int
}

// Apply starts no write after an interrupt, as the real executor does not.
func (w *world) Apply(ctx context.Context, s *plan.State, changes []plan.Change, journal execute.Journal) []error {
	w.idleSteps = 0
	if w.decidedLate {
		w.t.Errorf("%T was decided on after the interrupt", changes[0].Write)
	}
	if len(w.saved) == 0 {
		w.t.Errorf("%T comes before there is a record", changes[0].Write)
	}
	before := w.objects
	errs := lo.Map(changes, func(c plan.Change, _ int) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		w.moment()
		return w.write(ctx, s, c.Write, journal)
	})
	if w.lagging && w.stale == nil && !slices.Equal(before, w.objects) {
		w.stale = before
	}
	return errs
}

func (w *world) log(entry write) {
	entry.elapsed, entry.moment, entry.saves = w.elapsed(), w.moments, w.saves
	w.writes = append(w.writes, entry)
}

// send logs a write to an object, and makes it as far as the API server lets it.
func (w *world) send(action v1alpha1.Action, o *snapshot.Object, effect func()) error {
	w.log(write{action: action, uid: o.UID})
	return w.admit(action, o, effect)
}

func (w *world) admit(action v1alpha1.Action, o *snapshot.Object, effect func()) error {
	if o.Kind.Kind == w.denied {
		return fmt.Errorf("%s of %s is forbidden", action, o)
	}
	if o.Kind.Kind != w.ignored {
		effect()
	}
	return nil
}

func (w *world) write(ctx context.Context, s *plan.State, typed plan.Write, journal execute.Journal) error {
	deleting := func(o *snapshot.Object) error { return w.send(v1alpha1.ActionDelete, o, func() { w.delete(o) }) }
	annotating := func(o *snapshot.Object, value func(*plan.State, *snapshot.Object, time.Time) *string) {
		w.annotate(o.UID, func(current *snapshot.Object) *string { return value(s, current, w.now) })
	}
	switch c := typed.(type) {
	case plan.TryDelete:
		return w.send(v1alpha1.ActionDelete, c.Target, func() {})
	case plan.Hold:
		return w.send(v1alpha1.ActionHold, c.Target, func() { w.addFinalizer(c.Target.UID, upstream.DestroyFinalizer) })
	case plan.DeleteTarget:
		return deleting(c.Target)
	case plan.Delete:
		return deleting(c.Object)
	case plan.DeleteSecret:
		return deleting(c.Secret)
	case plan.Release:
		return w.releasing(c)

	case plan.EmptyNamespace:
		return w.send(v1alpha1.ActionFinalizeNamespace, c.Namespace, func() {
			w.delete(w.contents(c.Namespace)...)
			c.Emptied(s, 0, len(w.contents(c.Namespace)) == 0, nil)
		})
	case plan.FinalizeNamespace:
		if left := w.contents(c.Object); len(left) > 0 {
			w.t.Errorf("%s is finalized while it holds %v", c.Object, left)
		}
		return w.releasing(c.Release)
	case plan.RepairNamespace:
		return w.send(v1alpha1.ActionRepairNamespace, c.Namespace, func() {
			w.edit(c.Namespace.UID, func(o *snapshot.Object) { *o = *o.WithBody(`{"spec":{"finalizers":["kubernetes"]}}`) })
			c.Repaired(s, w.now)
			w.stale = nil
		})

	case plan.RequestCleanup:
		return w.send(v1alpha1.ActionRequestCleanup, c.Hosted, func() { annotating(c.Hosted, c.Value) })
	case plan.StopCleanup:
		return w.send(v1alpha1.ActionStopCleanup, c.Objects[0], func() {
			for _, o := range c.Objects {
				annotating(o, c.Value)
			}
		})
	case plan.CleanWorkload:
		return w.clean(ctx, s, c, journal)
	case plan.DrainNode:
		w.log(write{action: v1alpha1.ActionDrainNode, uid: c.Machine.UID})
	case plan.DeleteNode:
		w.log(write{action: v1alpha1.ActionDeleteNode, uid: c.Machine.UID})
	case plan.RemoveInfra:
		shown := c.Request.Terms.Shown
		going := lo.Filter(w.infra, func(id string, _ int) bool { return shown == nil || shown[id] })
		w.log(write{action: v1alpha1.ActionDestroyInfrastructure, uid: s.Target().UID, resources: going})
		w.infra = lo.Without(w.infra, going...)
		c.Found(s, findings(going, v1alpha1.ResourceAbsent), w.now)
	default:
		w.t.Fatalf("no way to write %T", c)
	}
	return nil
}

func (w *world) releasing(c plan.Release) error {
	for _, r := range c.Releases {
		w.requireRecorded(r)
		w.log(write{action: v1alpha1.ActionRelease, uid: c.Object.UID, finalizer: r.Finalizer, grounds: r.Grounds})
	}
	return w.admit(v1alpha1.ActionRelease, c.Object, func() {
		if c.EndsGrace() {
			w.edit(c.Object.UID, func(o *snapshot.Object) { o.GracePeriod = 0 })
		}
		w.release(c.Object.UID, c.Finalizers()...)
	})
}

// clean is a clean-up of one pass, which saves before and after.
func (w *world) clean(ctx context.Context, s *plan.State, c plan.CleanWorkload, journal execute.Journal) error {
	if !w.connected {
		return workload.Refuse("there is no access to the workload cluster")
	}
	state, now := c.State, metav1.NewTime(w.now)
	save := func() error {
		state.Inventory, state.Progress = w.readWorkload(state.Inventory).Inventory, &v1alpha1.CleanupProgress{LastProgressAt: now}
		c.Progressed(s, state, w.now)
		return cmp.Or(journal.Save(ctx), ctx.Err())
	}
	if err := save(); err != nil || workload.Final(state.Conditions) {
		return err
	}
	judgement := w.readWorkload(state.Inventory).Judge(c.Terms)
	c.Judged(s, judgement)
	going := idsOf(judgement.Going())
	w.log(write{action: v1alpha1.ActionCleanGuest, uid: c.Cluster.Ref().UID, resources: going})
	w.volumes = lo.Without(w.volumes, going...)
	const done = v1alpha1.ConditionCloudResourcesDestroyed
	state.Conditions = []metav1.Condition{{Type: done, Status: metav1.ConditionTrue, Reason: done, LastTransitionTime: now}}
	return save()
}

// Undo trusts the engine: unlike the real executor, it does not look whether the target is being deleted.
func (w *world) Undo(ctx context.Context, s *plan.State, undo plan.Undo) {
	if ctx.Err() != nil {
		return
	}
	w.undone = append(w.undone, undo)
	for _, edit := range undo.Edits {
		w.annotate(edit.Object.UID, edit.Restored)
	}
	if undo.Held {
		w.release(undo.Target.UID, upstream.DestroyFinalizer)
	}
	undo.Done(s, true, nil, w.now)
}
