package execute

import (
	"context"
	"errors"
	"fmt"

	"github.com/teardown/teardown/internal/apply"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// undoTime is how long each part of an undo may take. It is more than one request to a silent workload cluster.
const undoTime = 3 * workload.DefaultTimeout

// Undo takes back a run's preparations, unless the target is being deleted after all. One part's failure stops no other.
func (x *Executor) Undo(ctx context.Context, s *plan.State, undo plan.Undo) {
	within := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, undoTime)
		defer cancel()
		return do(ctx)
	}
	var warnings []string
	warn := func(err error, format string, args ...any) {
		if err != nil {
			warnings = append(warnings, fmt.Sprintf(format, args...)+": "+err.Error())
		}
	}

	var current *snapshot.Object
	err := within(func(ctx context.Context) (err error) {
		current, err = x.writer.Reread(ctx, undo.Target)
		return err
	})
	if errors.Is(err, apply.ErrGone) || (err == nil && current.Deleting()) {
		return
	}
	if err != nil && undo.Sent {
		warn(err, "it is not known whether %s was deleted, so nothing was undone", undo.Target)
		undo.Done(s, false, warnings, x.client.Now())
		return
	}

	for _, edit := range undo.Edits {
		err := within(func(ctx context.Context) error { return x.restore(ctx, edit) })
		warn(err, "the annotation %s is not as it was", upstream.CleanupAnnotation)
	}
	if undo.Held && current != nil {
		err := within(func(ctx context.Context) error {
			return x.writer.RemoveFinalizers(ctx, current, []string{upstream.DestroyFinalizer})
		})
		warn(err, "%s may still have the finalizer %s", undo.Target, upstream.DestroyFinalizer)
	}
	if undo.Cleaned && x.workload != nil {
		err := within(x.workload.Restore)
		warn(err, "the workload cluster may still refuse new load balancers and volumes, and its operator be stopped")
		if err == nil {
			warnings = append(warnings, "the cluster stays, so it may make load balancers and volumes again; what clean-up deleted does not come back")
		}
	}
	undo.Done(s, true, warnings, x.client.Now())
}

func (x *Executor) restore(ctx context.Context, edit plan.Edit) error {
	current, err := x.writer.Reread(ctx, edit.Object)
	if errors.Is(err, apply.ErrGone) {
		return nil
	}
	if err != nil {
		return err
	}
	return x.writer.Annotate(ctx, current, upstream.CleanupAnnotation, edit.Restored)
}
