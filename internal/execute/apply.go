package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/apply"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// Apply makes changes side by side, and starts none after an interrupt. A change that calls back into the state always comes alone.
func (x *Executor) Apply(ctx context.Context, s *plan.State, changes []plan.Change, journal Journal) []error {
	contact := x.client.Link().Contact()
	return x.writer.Each(ctx, len(changes), func(i int) error {
		if contact.Err() != nil {
			return plan.ErrUnsent
		}
		err := x.change(patience(ctx, changes[i].Write), s, changes[i], journal)
		switch {
		case err != nil && ctx.Err() != nil:
			return context.Canceled
		case errors.Is(err, kube.ErrAway):
			return plan.ErrUnanswered
		}
		return err
	})
}

// patience lets only the changes that are made elsewhere wait through an outage, for their reads and saves.
// A write to the management cluster would land long after it was judged.
func patience(ctx context.Context, write plan.Write) context.Context {
	switch write.(type) {
	case plan.CleanWorkload, plan.DrainNode, plan.DeleteNode, plan.RemoveInfra:
		return ctx
	default:
		return kube.Impatient(ctx)
	}
}

// change makes a change's write, with its override of the guard if it has one.
func (x *Executor) change(ctx context.Context, s *plan.State, c plan.Change, journal Journal) error {
	write := func() error { return x.write(ctx, s, c.Write, journal) }
	switch {
	case c.Override == nil:
		return write()
	case !c.Override.Withdraw:
		return x.writer.Override(ctx, c.Override.Object, write)
	}
	if err := x.writer.WithdrawOverride(ctx, c.Override.Object); err != nil {
		return err
	}
	return write()
}

func (x *Executor) write(ctx context.Context, s *plan.State, write plan.Write, journal Journal) error {
	switch w := write.(type) {
	case plan.TryDelete:
		return x.writer.Delete(ctx, w.Target, apply.DryRun)
	case plan.Hold:
		return x.writer.AddFinalizer(ctx, w.Target, upstream.DestroyFinalizer)
	case plan.DeleteTarget:
		return x.writer.Delete(ctx, w.Target, apply.Gracefully)
	case plan.Delete:
		return x.writer.Delete(ctx, w.Object, apply.Gracefully)
	case plan.DeleteSecret:
		return x.writer.Delete(ctx, w.Secret, apply.Gracefully)
	case plan.Release:
		return x.release(ctx, w)
	case plan.EmptyNamespace:
		return x.empty(ctx, s, w)
	case plan.FinalizeNamespace:
		return x.writer.Finalize(ctx, w.Object, w.Finalizers())
	case plan.RepairNamespace:
		return cmp.Or(x.repair(ctx, s, w), x.relist(ctx, w.Namespace.Name))
	case plan.Repair:
		return x.fix(ctx, w)
	case plan.RequestCleanup:
		return x.annotate(ctx, s, w.Value, w.Hosted)
	case plan.StopCleanup:
		return x.annotate(ctx, s, w.Value, w.Objects...)
	case plan.CleanWorkload:
		return x.clean(ctx, s, w, journal)
	case plan.DrainNode:
		return x.workload.Drain(ctx, w.Machine, remote.DrainOptions{Timeout: w.Timeout, Progress: journal.Inform})
	case plan.DeleteNode:
		finding, err := x.workload.DeleteNodeOf(ctx, w.Machine)
		if err == nil {
			w.Found(s, finding)
		}
		return err
	case plan.RemoveInfra:
		return x.removeInfra(ctx, s, w, journal)
	default:
		return fmt.Errorf("no way to write %T", w)
	}
}

func (x *Executor) release(ctx context.Context, w plan.Release) (err error) {
	if w.EndsGrace() {
		err = x.writer.Delete(ctx, w.Object, apply.AtOnce)
	} else {
		err = x.writer.RemoveFinalizers(ctx, w.Object, w.Finalizers())
	}
	if x.writer.TurnedDown(ctx, err, w.Object, w.Finalizers()) {
		return plan.Refused(err)
	}
	return err
}

func (x *Executor) fix(ctx context.Context, w plan.Repair) error {
	if w.InEffect() {
		return nil
	}
	err := x.writer.Repair(ctx, w.Judged, w.Repair)
	if errors.Is(err, apply.ErrChanged) {
		return plan.ErrChanged
	}
	return err
}

func (x *Executor) empty(ctx context.Context, s *plan.State, w plan.EmptyNamespace) error {
	emptied, err := x.writer.Empty(ctx, w.Namespace)
	w.Emptied(s, emptied.Deleted, err == nil, x.client.API().Broken)
	if w.Undeleted(s, emptied.Failed) || errors.Is(err, apply.ErrNotEmpty) {
		return x.relist(ctx, w.Namespace.Name)
	}
	return err
}

// relist lets the next decision see what is being deleted in a namespace, also of kinds that are not watched.
func (x *Executor) relist(ctx context.Context, namespace string) error {
	return errors.Join(x.view.Refresh(ctx, 0), x.view.ResyncNamespace(ctx, namespace))
}

func (x *Executor) repair(ctx context.Context, s *plan.State, w plan.RepairNamespace) error {
	namespace := w.Namespace
	// Watches of different kinds run apart, so a namespace can seem to have gone before its objects.
	objects, err := x.writer.Contents(ctx, namespace.Name)
	if err != nil || (len(objects) == 0 && !assess.Recreated(namespace)) {
		return err
	}
	switch {
	case namespace.Vanished:
		err = x.writer.Recreate(ctx, namespace, map[string]string{assess.RecreatedAnnotation: "true"})
	case !namespace.Deleting():
		err = x.writer.Delete(ctx, namespace, apply.Gracefully)
	default:
		err = x.writer.Unfinalize(ctx, namespace)
	}
	if err == nil {
		w.Repaired(s, x.client.Now())
	}
	return err
}

// annotationValue says what HyperShift's clean-up annotation becomes on an object as it is now.
type annotationValue func(s *plan.State, current *snapshot.Object, now time.Time) *string

func (x *Executor) annotate(ctx context.Context, s *plan.State, value annotationValue, objects ...*snapshot.Object) error {
	edit := func(current *snapshot.Object) *string { return value(s, current, x.client.Now()) }
	for _, o := range objects {
		if err := x.writer.Annotate(ctx, o, upstream.CleanupAnnotation, edit); err != nil {
			return err
		}
	}
	return nil
}

func (x *Executor) clean(ctx context.Context, s *plan.State, w plan.CleanWorkload, journal Journal) error {
	if x.workload == nil {
		return workload.Refuse("there is no access to the workload cluster")
	}
	return x.workload.Cleanup(ctx, remote.CleanupOptions{
		Timeout: w.Timeout, Cap: w.Cap, Now: x.client.Now, Provider: w.Provider, State: w.State, Terms: w.Terms, Progress: journal.Inform,
		Judged: func(judgement workload.Judgement) { w.Judged(s, judgement) },
		Save: func(ctx context.Context, state workload.State) error {
			w.Progressed(s, state, x.client.Now())
			return journal.Save(ctx)
		},
		Confirm: func(ctx context.Context) error {
			current, err := x.reread(ctx, w.Cluster)
			if err != nil {
				return err
			}
			return w.Confirm(s, current, x.client.Now())
		},
	})
}

// reread returns those of a cluster's objects that still exist, as they are now.
func (x *Executor) reread(ctx context.Context, cluster workload.Target) ([]*snapshot.Object, error) {
	var objects []*snapshot.Object
	for _, o := range lo.Compact([]*snapshot.Object{cluster.Hosted, cluster.Cluster}) {
		current, err := x.writer.Reread(ctx, o)
		if err == nil {
			objects = append(objects, current)
		} else if !errors.Is(err, apply.ErrGone) {
			return nil, fmt.Errorf("read %s: %w", o, err)
		}
	}
	return objects, nil
}

func (x *Executor) removeInfra(ctx context.Context, s *plan.State, w plan.RemoveInfra, journal Journal) error {
	if w.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, w.Timeout, fmt.Errorf("the time limit of %s ran out", w.Timeout))
		defer cancel()
	}
	request := w.Request
	request.Progress = journal.Inform
	// What has appeared since the survey must be in the record too before it is deleted.
	request.Record = func(ctx context.Context, going []cloud.Finding) error {
		w.Found(s, going, x.client.Now())
		return journal.Save(ctx)
	}
	outcome, err := removal.Run(ctx, x.cluster.Clouds[request.Scope.Site.Provider], request)
	w.Found(s, outcome.Findings, x.client.Now())
	return err
}
