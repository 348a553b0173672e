package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/summary"
)

const (
	// reviewEvery bounds the time between looks. A look costs no request, and a Lease lapses without an event.
	reviewEvery = 15 * time.Second
	// readPatience is how long a run tries again to read something that it cannot do without.
	readPatience = 5 * time.Second
	// stalePause is the pause between such tries once that time is over.
	stalePause = time.Minute
)

// stillThere ends a run whose target has outlasted it.
type stillThere struct {
	reason string
	look   *look
}

func (s *stillThere) Error() string { return s.reason }

// Run does the job. However it ends, running the same request again resumes it.
func (j *Job) Run(ctx context.Context) v1alpha1.Result {
	err := j.err
	var last *look
	if err == nil {
		j.began = j.now()
		last, err = j.run(ctx)
	}
	return j.conclude(ctx, last, err)
}

// run returns a look from which the target has gone, or an error.
func (j *Job) run(ctx context.Context) (*look, error) {
	started := false
	var unreadSince time.Time
	for {
		looking := time.Now()
		l, err := j.look(ctx, nil)
		if err != nil {
			return nil, err
		}
		// A large cluster's events must not keep a core busy with looks.
		rest := min(max(20*time.Millisecond, 2*time.Since(looking)), time.Second)

		var wake time.Time
		switch {
		case l.unread != nil:
			if unreadSince.IsZero() {
				unreadSince = time.Now()
			}
			if wake, err = j.readAgain(ctx, unreadSince); err == nil && j.request.Unattended == nil && time.Since(unreadSince) > readPatience {
				err = l.unread
			}
		case l.Assessment == nil || j.plan.State == v1alpha1.StateGone:
			return l, j.afterwards(ctx, l)
		case !started:
			if err = j.observe(ctx, l); err == nil {
				started, err = true, j.start(ctx, l)
			}
			wake = j.now()
		default:
			if len(l.Blind) == 0 {
				unreadSince = time.Time{}
			} else if unreadSince.IsZero() {
				unreadSince = time.Now()
			}
			if err = j.observe(ctx, l); err == nil {
				j.answers = answers{}
				wake, err = j.step(ctx, l, unreadSince)
				j.reportHeld(err != nil || len(l.Blind) > 0 || wake.Equal(l.Now))
			}
		}
		if err != nil {
			return nil, err
		}
		if err := j.wait(ctx, wake, rest); err != nil {
			return nil, err
		}
	}
}

// start takes the inventory and, for destroy, begins the deletion.
func (j *Job) start(ctx context.Context, l *look) error {
	target := l.Target()
	j.lastRelease, j.progress.At = j.ledger.LastUnforced(), lo.Latest(j.progress.At, j.ledger.LastActed())
	deletes := !target.Deleting() && !assess.Recreated(target)
	if deletes {
		// The prompt may have been open for a while.
		if err := refuse(l.Assessment, j.request); err != nil {
			return err
		}
		if !j.request.Options.Permit.Allows(v1alpha1.ActionDelete, target.UID) {
			return assess.Refuse("deleting %s is not in the plan", target)
		}
	}
	if err := j.save(ctx); err != nil {
		return err
	}
	j.checkCredentials(ctx)
	if err := j.recordGuest(ctx); err != nil {
		return err
	}
	if err := j.save(ctx); err != nil {
		return err
	}
	if !deletes {
		return j.lastPreparations(ctx, l)
	}
	if j.guest.changes() || j.request.Infra != nil {
		// Nothing is held or cleaned for a delete that RBAC or a webhook will refuse.
		if err := j.delete(ctx, target, deleteDryRun); err != nil {
			return err
		}
	}
	return j.beginDeletion(ctx, l)
}

// lastPreparations does the work in the guest, and records the infrastructure.
func (j *Job) lastPreparations(ctx context.Context, l *look) error {
	if len(l.Blind) == 0 {
		if _, err := j.workInGuest(ctx, l); err != nil {
			return err
		}
	}
	j.recordInfra()
	return j.save(ctx)
}

// beginDeletion prepares the target and deletes it. Short of the delete, it leaves no preparation behind.
func (j *Job) beginDeletion(ctx context.Context, l *look) error {
	target := l.Target()
	err := j.lastPreparations(ctx, l)
	if err == nil {
		err = j.refuseAfresh(ctx)
	}
	if err == nil {
		err = j.hold(ctx, target)
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		j.undo(ctx, target, false)
		return err
	}
	if err := j.delete(ctx, target, deleteGracefully); err != nil {
		j.undo(ctx, target, true)
		return err
	}
	j.unseen = append(j.unseen, deleted(target))
	j.say(v1alpha1.EventDeleted, "deleted %s", target)
	return nil
}

// refuseAfresh tests the refusals on a new look. Clean-up or a drain takes minutes, in which the target may have been marked or paused.
func (j *Job) refuseAfresh(ctx context.Context) error {
	var refusal error
	_, err := j.look(ctx, func(l *look) {
		if refusal = l.unread; l.Assessment != nil {
			refusal = refuse(l.Assessment, j.request)
		}
	})
	return cmp.Or(err, refusal)
}

// step does the least that moves the deletion on, and returns when to look again.
func (j *Job) step(ctx context.Context, l *look, blindSince time.Time) (time.Time, error) {
	if !l.Target().Deleting() && !assess.Recreated(l.Target()) {
		return time.Time{}, errors.New("the delete was accepted, but the target is not being deleted")
	}
	if err := l.RefuseSelected(); err != nil {
		return time.Time{}, err
	}
	grace := l.Grace(assess.Moments{Began: j.began, Released: j.lastRelease, Progressed: j.progress.Witnessed})
	j.report(l, grace)
	for _, note := range l.WithheldNotes() {
		j.warn("%s", note)
	}
	patient := j.request.Unattended != nil

	if len(l.Blind) > 0 {
		if !patient && grace.Expired && time.Since(blindSince) > readPatience {
			return time.Time{}, blind(l.Assessment)
		}
		j.warn("%v", blind(l.Assessment))
		return j.readAgain(ctx, blindSince)
	}
	if j.askCloud(ctx, l) {
		return l.Now, nil
	}
	for _, act := range []func(context.Context, *look) (time.Time, error){j.workInGuest, j.finishInfra, j.repair, j.releaseOnGrounds} {
		if wake, err := act(ctx, l); err != nil || !wake.IsZero() {
			return wake, err
		}
	}

	switch {
	case !grace.Expired && !j.forcing:
	case l.Options.Allows(v1alpha1.GroundsForced):
		return j.force(ctx, l)
	case !patient:
		return time.Time{}, &stillThere{reason: "the grace period is over", look: l}
	}
	return sooner(l.Now, l.Countdown, grace.Ends, l.NextChange(), j.cloud.next), nil
}

// readAgain retries the reads that failed, quickly at first.
func (j *Job) readAgain(ctx context.Context, since time.Time) (time.Time, error) {
	pause := time.Second
	if time.Since(since) > 2*readPatience {
		pause = stalePause
	}
	if time.Since(j.retriedAt) < pause {
		return j.now().Add(pause - time.Since(j.retriedAt)), nil
	}
	j.retriedAt = time.Now()
	return j.now().Add(pause), j.view.Refresh(ctx, time.Hour)
}

func (j *Job) report(l *look, grace assess.Grace) {
	event := v1alpha1.Event{
		Type: v1alpha1.EventStatus, Message: summary.Awaited(l.Deletion), Deletion: &l.Deletion,
		Remaining: j.progress.Remaining(), Force: l.Options.Allows(v1alpha1.GroundsForced),
	}
	if !j.forcing && (event.Force || j.request.Unattended == nil) {
		event.Deadline = new(metav1.NewTime(grace.Ends))
	}
	if status := fmt.Sprint(l.Deletion.State, event.Message, event.Remaining, event.Deadline); status != j.status {
		j.status = status
		j.emit(event)
	}
}

// wait returns at the given time, or after a change and a rest.
func (j *Job) wait(ctx context.Context, wake time.Time, rest time.Duration) error {
	pause := reviewEvery
	if !wake.IsZero() {
		pause = min(pause, wake.Sub(j.now()))
	}
	if pause <= 0 {
		return ctx.Err()
	}
	if j.ledger != nil && j.ledger.Unsaved() {
		pause = min(pause, bookkeepingEvery)
	}
	var woken <-chan struct{}
	if j.request.Unattended != nil {
		woken = j.request.Unattended.Wake
	}
	due := time.Now().Add(pause)
	timer := time.NewTimer(pause)
	defer timer.Stop()
	select {
	case <-ctx.Done():
	case <-timer.C:
	case <-woken:
	case <-j.view.Changed():
		_ = clock.Sleep(ctx, min(rest, time.Until(due)))
	}
	return ctx.Err()
}

// sooner returns the first of the times that lie after now, or zero.
func sooner(now time.Time, times ...time.Time) time.Time {
	var first time.Time
	for _, t := range times {
		if t.After(now) && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
