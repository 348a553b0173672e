package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// leastCleanup is the time that clean-up gets under the shortest grace period: enough to send its deletes.
const leastCleanup = 10 * time.Second

// clean settles whether HyperShift is to clean, and does the clean-up that is ours.
func (j *Job) clean(ctx context.Context) error {
	for _, do := range []func(context.Context) error{
		j.stopHyperShift, j.requestCleanup, j.cleanGuest,
		// Our clean-up may have met something more to spare.
		j.stopHyperShift,
	} {
		if err := do(ctx); err != nil {
			return err
		}
	}
	return nil
}

// followHyperShift copies HyperShift's account of its own clean-up, and reports whether that changed.
func (j *Job) followHyperShift(l *look) bool {
	w, state := &j.guest, j.ledger.GuestState()
	var hosted *snapshot.Object
	if l.Assessment != nil {
		if hosted = l.Target(); hosted.Kind != upstream.HostedCluster || l.controlPlanePresence == snapshot.Unknown {
			return false
		}
	}
	// Only our own clean-up keeps a clock, so an outcome without one was copied by an earlier run.
	resumed := state.Progress == nil && workload.Describe(state.Conditions) != ""
	w.followed = w.followed || resumed || upstream.CleanupRequested(hosted) || upstream.CleanupRequested(l.controlPlane)
	// Our own clean-up keeps the condition until it has ended.
	if !w.followed || (w.duties.cleaner == ourselves && !w.done && j.request.Unattended == nil) {
		return false
	}
	conditions := state.Conditions
	if last := j.view.LastSeen(upstream.HostedControlPlane, j.controlPlaneNamespace(), j.target.Name); last != nil && l.controlPlane == nil {
		conditions = workload.Follow(hosted, last, conditions, j.now())
	}
	conditions = workload.Follow(hosted, l.controlPlane, conditions, j.now())
	changed := j.ledger.EnterGuest(workload.State{Conditions: conditions}, j.now())
	if changed {
		w.stale = w.client != nil
		j.inform(workload.Describe(conditions))
	}
	return changed
}

// cleanGuest does the clean-up that is not HyperShift's, or records why it was skipped.
func (j *Job) cleanGuest(ctx context.Context) error {
	w := &j.guest
	switch {
	case w.duties.cleaner == nobody, w.duties.excuse == nil && w.duties.cleaner == hyperShift:
		return nil
	case w.duties.unable != "" && w.unreached != nil:
		return j.skipCleanup(ctx, "HyperShift cannot do it, because "+w.duties.unable+"; and "+w.unreached.Error())
	case !w.cleansItself():
		return j.skipCleanup(ctx, cmp.Or(w.duties.excuse, w.unreached).Error())
	case w.client == nil:
		return j.skipCleanup(ctx, "there is no access to the workload cluster")
	case !j.request.Options.Permit.AllowsGuestCleanup(j.target.UID):
		return j.skipCleanup(ctx, "it is not in the plan")
	case w.duties.unfit != "":
		j.inform(w.unfitNote())
	}

	state := j.ledger.GuestState()
	err := w.client.Cleanup(ctx, remote.CleanupOptions{
		Timeout: j.request.Guest.Timeout, Cap: j.cleanupCap(), Now: j.now, Provider: j.provider, State: state, Progress: j.inform,
		Terms: w.terms(j.request.Options.Permit), Judged: j.noteJudgement, Confirm: j.confirmCleanup,
		Save: func(ctx context.Context, state workload.State) error {
			j.ledger.EnterGuest(state, j.now())
			return j.save(ctx)
		},
	})
	var refused *workload.RefusedError
	switch {
	case errors.As(err, &refused) && w.duties.insisted:
		return assess.Refuse("%v", refused)
	case refused != nil:
		return j.skipCleanup(ctx, refused.Reason)
	case j.ledger.GuestCleaned() && slices.ContainsFunc(state.Inventory.Resources, record.Pending):
		// A load balancer or volume may be what held the deletion, so its removal counts like a release.
		j.lastRelease = j.now()
	}
	return err
}

// noteJudgement keeps the latest judgement of our own clean-up, and tells of what the plan did not foresee.
func (j *Job) noteJudgement(judgement workload.Judgement) {
	j.guest.judgement = judgement
	for _, spared := range judgement.Spared() {
		if spared.Why == v1alpha1.SpareNotShown {
			j.warn("%s stays: %s", spared.ID, spared.Reason)
		}
	}
}

// confirmCleanup stops our clean-up, which runs for minutes, once somebody has asked to keep what is left, or has paused the cluster.
func (j *Job) confirmCleanup(ctx context.Context) error {
	d := &j.guest.duties
	for _, o := range []*snapshot.Object{d.cluster.Hosted, d.cluster.Cluster} {
		if o == nil {
			continue
		}
		current, err := j.reread(ctx, o)
		if errors.Is(err, errGone) {
			continue
		} else if err != nil {
			return unlessGone(err, "read", o)
		}
		if why := j.stopsCleanup(current); why != "" {
			return &workload.RefusedError{Reason: "clean-up has stopped: " + current.String() + " " + why}
		}
		d.heedAnnotation(current)
	}
	j.heedRecord()
	if d.keeper != noKeeper {
		return &workload.RefusedError{Reason: "clean-up has stopped: " + j.guest.keptNote()}
	}
	return nil
}

// stopsCleanup says what about a cluster would have kept this run from starting, or nothing.
func (j *Job) stopsCleanup(cluster *snapshot.Object) string {
	if upstream.Suspended(cluster, j.now()) != "" {
		return "is paused or has moved"
	}
	for _, wish := range marks.Of(cluster.Annotations, cluster.Labels) {
		if j.request.Options.Selected || (j.request.Destroy && wish == v1alpha1.WishProtect) {
			return "is marked " + marks.Key(wish)
		}
	}
	return ""
}

// cleanupCap keeps clean-up within a given grace period, which nothing stretches. Zero is the default cap.
func (j *Job) cleanupCap() time.Duration {
	grace := j.request.Options.GracePeriod
	if grace == nil || j.guest.duties.live {
		return 0
	}
	return min(max(*grace, leastCleanup), workload.CapFactor*cmp.Or(j.request.Guest.Timeout, workload.DefaultCleanupTimeout))
}

func (j *Job) skipCleanup(ctx context.Context, why string) error {
	state := workload.Skip(j.ledger.GuestState(), why, j.now())
	j.ledger.EnterGuest(state, j.now())
	j.warn("%s", workload.Describe(state.Conditions))
	return j.save(ctx)
}
