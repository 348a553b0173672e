package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guest"
	"github.com/teardown/teardown/internal/ledger"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
)

// leastCleanup is the time that clean-up gets under the shortest grace period: enough to send its deletes.
const leastCleanup = 10 * time.Second

func annotationPath() string {
	return "/metadata/annotations/" + strings.ReplaceAll(guest.CleanupAnnotation, "/", "~1")
}

// requestCleanup sets HyperShift's annotation, if that is due.
func (j *Job) requestCleanup(ctx context.Context, hosted *snapshot.Object) error {
	if !j.guest.annotates() || !j.request.Options.Permit.Allows(v1alpha1.ActionRequestCleanup, j.target.UID) {
		return nil
	}
	err := j.patch(ctx, hosted, func(current *snapshot.Object) []operation {
		switch {
		case guest.CleanupRequested(current):
			return nil
		case current.Annotations == nil:
			return []operation{unchanged(current), {"add", "/metadata/annotations", map[string]string{guest.CleanupAnnotation: "true"}}}
		default:
			return []operation{{"add", annotationPath(), "true"}}
		}
	})
	if err == nil {
		j.unseen = append(j.unseen, written{hosted, func(seen *snapshot.Object) bool { return !guest.CleanupRequested(seen) }})
		j.inform("asked HyperShift to remove the workload cluster's cloud resources")
	}
	return unlessGone(err, "annotate", hosted)
}

// followHyperShift copies HyperShift's account of its own clean-up, and reports whether that changed.
func (j *Job) followHyperShift(l *look) bool {
	w, state := &j.guest, j.ledger.GuestState()
	var hosted *snapshot.Object
	if l.Assessment != nil {
		if hosted = l.Target(); hosted.Kind != snapshot.HostedCluster || l.controlPlanePresence == snapshot.Unknown {
			return false
		}
	}
	// Only our own clean-up keeps a clock, so an outcome without one was copied by an earlier run.
	resumed := state.Progress == nil && guest.Describe(state.Conditions) != ""
	w.followed = w.followed || resumed || guest.CleanupRequested(hosted) || guest.CleanupRequested(l.controlPlane)
	// Our own clean-up keeps the condition until it has ended.
	if !w.followed || (w.duties.cleaner == ourselves && !w.done && j.request.Unattended == nil) {
		return false
	}
	conditions := state.Conditions
	if last := j.view.LastControlPlane(j.controlPlaneNamespace(), j.target.Name); last != nil && l.controlPlane == nil {
		conditions = guest.Follow(hosted, last, conditions, j.now())
	}
	conditions = guest.Follow(hosted, l.controlPlane, conditions, j.now())
	changed := j.ledger.EnterGuest(guest.State{Conditions: conditions}, j.now())
	if changed {
		w.stale = w.client != nil
		j.inform(guest.Describe(conditions))
	}
	return changed
}

// cleanGuest does the clean-up that is not HyperShift's, or records why it was skipped.
func (j *Job) cleanGuest(ctx context.Context) error {
	w := &j.guest
	switch {
	case w.duties.excuse == nil && w.duties.cleaner == hyperShift:
		return nil
	case w.duties.unable != "" && w.unreached != nil:
		return j.skipCleanup(ctx, "HyperShift cannot do it, because "+w.duties.unable+"; and "+w.unreached.Error())
	case !w.cleansItself():
		return j.skipCleanup(ctx, cmp.Or(w.duties.excuse, w.unreached).Error())
	case w.client == nil:
		return j.skipCleanup(ctx, "there is no access to the workload cluster")
	case !j.request.Options.Permit.Allows(v1alpha1.ActionCleanGuest, j.target.UID):
		return j.skipCleanup(ctx, "it is not in the plan")
	}

	state := j.ledger.GuestState()
	err := w.client.Cleanup(ctx, guest.CleanupOptions{
		Timeout: j.request.Guest.Timeout, Cap: j.cleanupCap(), Now: j.now, Provider: j.provider, State: state, Progress: j.inform,
		Save: func(ctx context.Context, state guest.State) error {
			j.ledger.EnterGuest(state, j.now())
			return j.save(ctx)
		},
	})
	var refused *guest.RefusedError
	switch {
	case errors.As(err, &refused) && w.duties.insisted:
		return plan.Refuse("%v", refused)
	case refused != nil:
		return j.skipCleanup(ctx, refused.Reason)
	case j.ledger.GuestCleaned() && slices.ContainsFunc(state.Inventory.Resources, ledger.Pending):
		// A load balancer or volume may be what held the deletion, so its removal counts like a release.
		j.lastRelease = j.now()
	}
	return err
}

// cleanupCap keeps clean-up within a given grace period, which nothing stretches. Zero is the default cap.
func (j *Job) cleanupCap() time.Duration {
	grace := j.request.Options.GracePeriod
	if grace == nil || j.guest.duties.live {
		return 0
	}
	return min(max(*grace, leastCleanup), guest.CapFactor*cmp.Or(j.request.Guest.Timeout, guest.DefaultCleanupTimeout))
}

func (j *Job) skipCleanup(ctx context.Context, why string) error {
	state := guest.Skip(j.ledger.GuestState(), why, j.now())
	j.ledger.EnterGuest(state, j.now())
	j.warn("%s", guest.Describe(state.Conditions))
	return j.save(ctx)
}

// undo takes back what was done ahead of a delete that then failed, as far as that can be.
func (j *Job) undo(ctx context.Context, target *snapshot.Object) {
	// The delete may have gone through all the same, and an interrupted run is to be resumed.
	current, err := j.reread(ctx, target)
	if err != nil || current.Deleting() {
		return
	}
	if j.request.Infra != nil && !target.HasFinalizer(plan.DestroyFinalizer) {
		if err := j.removeFinalizers(ctx, current, []string{plan.DestroyFinalizer}); err != nil {
			j.warn("%s still has the finalizer %s: %v", target, plan.DestroyFinalizer, err)
		}
	}
	if j.guest.annotates() && guest.CleanupRequested(current) {
		if err := j.patch(ctx, current, func(*snapshot.Object) []operation { return []operation{{Op: "remove", Path: annotationPath()}} }); err != nil {
			j.warn("%s still has the annotation %s: %v", target, guest.CleanupAnnotation, err)
		}
	}
	state := j.ledger.GuestState()
	if !guest.Final(state.Conditions) {
		return
	}
	if state.Progress != nil && j.guest.client != nil {
		if err := j.guest.client.Restore(ctx); err != nil {
			j.warn("the workload cluster may still refuse new load balancers and volumes, and its operator be stopped: %v", err)
		} else {
			j.warn("the cluster stays, so it may make load balancers and volumes again; what clean-up deleted does not come back")
		}
	}
	j.ledger.ReopenGuest("the cluster was not deleted after all", j.now())
}
