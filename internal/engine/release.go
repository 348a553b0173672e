package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/summary"
)

// change is one write: the delete of an object, or the releases on it.
type change struct {
	object   *snapshot.Object
	action   v1alpha1.Action
	releases []v1alpha1.Release
}

func (c change) key() attemptKey { return attemptKey{c.action, c.object.UID} }

func (c change) finalizers() []string {
	finalizers := make([]string, len(c.releases))
	for i, release := range c.releases {
		finalizers[i] = release.Finalizer
	}
	return finalizers
}

// releaseOnGrounds makes the releases that need no force.
func (j *Job) releaseOnGrounds(ctx context.Context, l *look) (time.Time, error) {
	var changes []change
	for _, release := range l.Deletion.Releases {
		if n := len(changes); n > 0 && changes[n-1].object.UID == release.Object.UID {
			changes[n-1].releases = append(changes[n-1].releases, release)
		} else {
			changes = append(changes, change{l.Graph.Node(release.Object.UID).Object, v1alpha1.ActionRelease, []v1alpha1.Release{release}})
		}
	}
	if len(changes) == 0 {
		return time.Time{}, nil
	}
	wake, err := j.apply(ctx, l, changes)
	if err == nil && wake.IsZero() && !l.Options.Allows(v1alpha1.GroundsForced) {
		err = fmt.Errorf("%s could not be released: %s", humanize.Count(len(changes), "object"), humanize.Some(j.whyNot(), 1))
	}
	return wake, err
}

func (j *Job) whyNot() []string {
	if failures := j.attempts.failures(); len(failures) > 0 {
		return failures
	}
	return []string{"the writes were accepted and changed nothing; look for a mutating webhook"}
}

// apply records the changes and then makes them, side by side. It returns when
// to look again, or zero if all of them have been given up.
func (j *Job) apply(ctx context.Context, l *look, changes []change) (wake time.Time, err error) {
	changes = slices.DeleteFunc(changes, func(c change) bool {
		at, ok := j.attempts.next(c.key(), j.request.Unattended != nil)
		wake = sooner(l.Now, wake, at)
		return !ok || at.After(l.Now)
	})
	if len(changes) == 0 {
		return wake, nil
	}
	changes, retry := j.admit(ctx, changes)
	if len(changes) == 0 {
		return lo.Latest(retry, l.Now.Add(reviewEvery/3)), nil
	}
	if err := j.writeAhead(ctx, l, changes); err != nil {
		return time.Time{}, err
	}

	errs := j.each(ctx, len(changes), func(i int) error {
		switch c := changes[i]; {
		case c.action == v1alpha1.ActionDelete:
			return j.delete(ctx, c.object, deleteGracefully)
		case c.releases[0].Finalizer == assess.GraceFinalizer:
			return j.delete(ctx, c.object, deleteNow)
		default:
			return j.removeFinalizers(ctx, c.object, c.finalizers())
		}
	})
	var done []change
	for i, c := range changes {
		if errs[i] == nil {
			done = append(done, c)
		}
		if ctx.Err() == nil {
			j.tried(c.key(), errs[i])
		}
	}
	j.made(done)
	if failed := slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(failed) > 0 && ctx.Err() == nil {
		j.warn("%s failed, such as: %v", humanize.Count(len(failed), "write"), failed[0])
	}
	return l.Now, ctx.Err()
}

// writeAhead keeps the first invariant: if this fails, nothing is released.
func (j *Job) writeAhead(ctx context.Context, l *look, changes []change) error {
	j.probeBeforeRelease(ctx)
	if j.forcing {
		// What could not be read may hold more that force leaves behind.
		for _, gap := range l.snapshot.Gaps() {
			j.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: gap})
		}
	}
	for _, c := range changes {
		for _, release := range c.releases {
			j.ledger.Release(release, &j.facts, j.engine.Actor, l.Now)
			if gap, found := l.Unaccounted(c.object, release); found {
				j.ledger.Gap(gap)
			}
		}
	}
	return j.save(ctx)
}

// each runs n writes within the client's bound, and starts none after an interrupt.
func (j *Job) each(ctx context.Context, n int, write func(i int) error) []error {
	errs := make([]error, n)
	var group errgroup.Group
	group.SetLimit(j.client.Concurrency())
	for i := range n {
		group.Go(func() error {
			if errs[i] = ctx.Err(); errs[i] == nil {
				errs[i] = write(i)
			}
			return nil
		})
	}
	_ = group.Wait()
	return errs
}

// made accounts for changes that have been written.
func (j *Job) made(changes []change) {
	type like struct {
		kind    string
		grounds v1alpha1.Grounds
	}
	counts, order := map[like]int{}, []like{}
	count := func(k like) {
		if counts[k]++; counts[k] == 1 {
			order = append(order, k)
		}
	}
	for _, c := range changes {
		if c.action == v1alpha1.ActionDelete {
			j.unseen = append(j.unseen, deleted(c.object))
			count(like{kind: c.object.Kind.Kind})
			continue
		}
		j.unseen = append(j.unseen, releasedFrom(c.object, c.finalizers()))
		for _, release := range c.releases {
			j.released[release.Grounds]++
			count(like{c.object.Kind.Kind, release.Grounds})
			if release.Grounds != v1alpha1.GroundsForced {
				j.lastRelease = j.now()
			}
		}
	}
	for _, k := range order {
		if n := counts[k]; k.grounds == "" {
			j.say(v1alpha1.EventDeleted, "deleted %s", humanize.Count(n, k.kind))
		} else {
			message := fmt.Sprintf("released %s (%s)", humanize.Count(n, k.kind+" finalizer"), k.grounds)
			j.emit(v1alpha1.Event{Type: v1alpha1.EventReleased, Grounds: k.grounds, Count: n, Message: message})
		}
	}
}

// describe says what changes would do, for a gate that holds them back.
func describe(changes []change) string {
	var deletes int
	var releases []v1alpha1.Release
	var leaves []v1alpha1.CloudResource
	for _, c := range changes {
		if c.action == v1alpha1.ActionDelete {
			deletes++
		}
		for _, release := range c.releases {
			releases, leaves = append(releases, release), append(leaves, release.Leaves...)
		}
	}
	var parts []string
	if deletes > 0 {
		parts = append(parts, "delete "+humanize.Count(deletes, "object"))
	}
	for _, alike := range lo.PartitionBy(releases, func(r v1alpha1.Release) v1alpha1.Grounds { return r.Grounds }) {
		parts = append(parts, fmt.Sprintf("release %s (%s)", humanize.Count(len(alike), "finalizer"), alike[0].Grounds))
	}
	if left := summary.Leaves(leaves); left != "" {
		return humanize.List(parts) + ", which may leave " + left
	}
	return humanize.List(parts)
}
