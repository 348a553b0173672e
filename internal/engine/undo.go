package engine

import (
	"context"
	"errors"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// undoTime is how long each part of an undo may take. It is more than one request to a silent workload cluster.
const undoTime = 3 * workload.DefaultTimeout

// undo takes back what was only preparation for a delete that did not come. It outlives
// an interrupt. sent is true if the delete was sent, and so may have been made after all.
func (j *Job) undo(interrupted context.Context, target *snapshot.Object, sent bool) {
	within := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(interrupted), undoTime)
		defer cancel()
		return do(ctx)
	}
	var current *snapshot.Object
	err := within(func(ctx context.Context) (err error) {
		current, err = j.reread(ctx, target)
		return err
	})
	switch {
	case errors.Is(err, errGone), err == nil && current.Deleting():
		return
	case err != nil && sent:
		j.warn("it is not known whether %s was deleted, so nothing was undone: %v", target, err)
		return
	}

	if err := within(j.restoreAnnotations); err != nil {
		j.warn("the annotation %s is not as it was: %v", upstream.CleanupAnnotation, err)
	}
	if current != nil && j.request.Infra != nil && !target.HasFinalizer(assess.DestroyFinalizer) {
		unhold := func(ctx context.Context) error {
			return j.removeFinalizers(ctx, current, []string{assess.DestroyFinalizer})
		}
		if err := within(unhold); err != nil {
			j.warn("%s may still have the finalizer %s: %v", target, assess.DestroyFinalizer, err)
		}
	}

	state := j.ledger.GuestState()
	if state.Progress != nil && j.guest.client != nil {
		if err := within(j.guest.client.Restore); err != nil {
			j.warn("the workload cluster may still refuse new load balancers and volumes, and its operator be stopped: %v", err)
		} else {
			j.warn("the cluster stays, so it may make load balancers and volumes again; what clean-up deleted does not come back")
		}
	}
	if state.Progress != nil || workload.Final(state.Conditions) {
		j.ledger.ReopenGuest("the cluster was not deleted after all", j.now())
	}
}
