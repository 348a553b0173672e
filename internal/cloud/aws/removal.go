package aws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

const (
	// awaitLimit is how long an accepted deletion may take. Metal instances need about twenty minutes.
	awaitLimit = 30 * time.Minute
	firstPoll  = 250 * time.Millisecond
	lastPoll   = 5 * time.Second
	// maxRounds stops a race with something that keeps making resources.
	maxRounds       = 200
	parallelDeletes = 8
)

// fate is the latest that is known of a reported item.
type fate struct {
	item    *item
	verdict verdict
	gone    bool
	// err is the last failure, first met at failingSince. An abandoned item is not tried again.
	err          error
	failingSince time.Time
	abandoned    bool
}

// removal deletes what a plan dooms, and plans again until nothing doomed is left.
type removal struct {
	*session
	replan   func(context.Context) (*plan, error)
	progress cloud.Progress
	fates    map[itemKey]*fate
}

func (s *session) newRemoval(replan func(context.Context) (*plan, error), progress cloud.Progress) *removal {
	if progress == nil {
		progress = func(string) {}
	}
	return &removal{session: s, replan: replan, progress: progress, fates: map[itemKey]*fate{}}
}

// run returns the errors of reading. Those of deleting are in the fates.
func (r *removal) run(ctx context.Context) error {
	delay := firstPoll
	for range maxRounds {
		p, readErr := r.replan(ctx)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		r.note(p)
		tried, err := r.pass(ctx, p)
		if err != nil {
			return errors.Join(err, readErr)
		}
		if len(tried) == 0 {
			return errors.Join(readErr, r.confirmVanished(ctx, p))
		}
		if slices.ContainsFunc(tried, func(f *fate) bool { return f.gone || f.abandoned }) {
			delay = firstPoll
		} else if err := pause(ctx, &delay); err != nil {
			return err
		}
	}
	return errors.New("resources keep appearing; stop whatever makes them and run again")
}

func (r *removal) note(p *plan) {
	for _, it := range p.items {
		f := r.fates[it.key()]
		if f == nil && !p.verdicts[it].reported {
			continue
		}
		if f == nil {
			f = &fate{}
			r.fates[it.key()] = f
		}
		f.item, f.verdict, f.gone = it, *p.verdicts[it], false
	}
}

// pass goes once through the kinds. Whatever fails to go holds back what it needs.
func (r *removal) pass(ctx context.Context, p *plan) ([]*fate, error) {
	var tried []*fate
	held := map[*item]*item{}
	for k := range kindCount {
		var stage, doomed []*fate
		for _, it := range p.ofKind(k) {
			if !p.verdicts[it].doomed || it.parent != "" {
				continue
			}
			f := r.fates[it.key()]
			doomed = append(doomed, f)
			if holder := held[it]; holder != nil {
				f.verdict.reason = fmt.Sprintf("not deleted, because %s is still there", holder)
			} else if !f.abandoned {
				stage = append(stage, f)
			}
		}
		tried = append(tried, stage...)
		if err := r.removeAll(ctx, stage); err != nil {
			return tried, err
		}
		for _, f := range doomed {
			if !f.gone && held[f.item] == nil {
				for _, needed := range p.needs(f.item, f.item.kind.isWorkload()) {
					held[needed] = f.item
				}
			}
		}
	}
	return tried, nil
}

// removeAll deletes items of one kind and waits for them. It fails only if the run cannot go on.
func (r *removal) removeAll(ctx context.Context, stage []*fate) error {
	g, alive := errgroup.WithContext(ctx)
	g.SetLimit(parallelDeletes)
	if len(stage) > 0 && stage[0].item.kind.traits().batch == 1 {
		// IAM and Route 53 refuse concurrent changes.
		g.SetLimit(1)
	}
	for _, f := range stage {
		g.Go(func() error {
			if alive.Err() != nil || f.item.going {
				return nil
			}
			if f.err == nil {
				r.progress("deleting " + f.item.String())
			}
			err := plain(ignoreNotFound(f.item.kind.traits().remove(alive, f.item)))
			if r.noteAttempt(f, err); isOutage(err) && patience(err) == 0 {
				return fmt.Errorf("delete %s: %w", f.item, err)
			}
			return nil
		})
	}
	if err := g.Wait(); ctx.Err() != nil {
		return context.Cause(ctx)
	} else if err != nil {
		return err
	}
	return r.await(ctx, slices.DeleteFunc(slices.Clone(stage), func(f *fate) bool { return f.err != nil && !f.item.going }))
}

func (r *removal) noteAttempt(f *fate, err error) {
	if err != nil && f.err == nil {
		f.failingSince = time.Now()
		r.progress(fmt.Sprintf("%s could not be deleted: %v", f.item, err))
	}
	f.err, f.abandoned = err, err != nil && time.Since(f.failingSince) >= patience(err)
}

func (r *removal) await(ctx context.Context, pending []*fate) error {
	began, told, delay := time.Now(), time.Time{}, firstPoll
	for len(pending) > 0 {
		if err := r.check(ctx, pending); ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil && patience(err) == 0 {
			return err
		}
		if pending = slices.DeleteFunc(pending, func(f *fate) bool { return f.gone }); len(pending) == 0 {
			break
		}
		for _, f := range pending {
			f.verdict.reason = "AWS accepted its deletion, which has not finished"
			if time.Since(began) > awaitLimit {
				f.err, f.abandoned = fmt.Errorf("still there %s after AWS accepted its deletion", awaitLimit), true
			}
		}
		if pending[0].abandoned {
			break
		}
		if time.Since(told) > 30*time.Second {
			told = time.Now()
			r.progress(fmt.Sprintf("waiting for %s to go (%d left)", pending[0].item, len(pending)))
		}
		if err := pause(ctx, &delay); err != nil {
			return err
		}
	}
	return nil
}

// check reads items again by id. Each was seen in its account, so an empty answer there is absence.
func (r *removal) check(ctx context.Context, fates []*fate) error {
	sightings := each(fates, func(f *fate) sighting {
		return sighting{ref: ref{kind: f.item.kind, id: f.item.id, account: f.item.seenBy.id}}
	})
	r.look(ctx, sightings)
	var err error
	for i, seen := range sightings {
		if f := fates[i]; seen.err != nil {
			err = fmt.Errorf("check %s: %w", f.item, seen.err)
		} else if seen.item == nil || seen.item.gone || seen.item.id != f.item.id {
			f.gone, f.err = true, nil
		}
	}
	return err
}

// confirmVanished settles what dropped out of the survey, such as a volume that went with its instance.
func (r *removal) confirmVanished(ctx context.Context, last *plan) error {
	var vanished []*fate
	for _, f := range r.fates {
		if !f.gone && last.verdicts[f.item] == nil && f.item.seenBy.id == f.item.owner {
			vanished = append(vanished, f)
		}
	}
	return r.check(ctx, vanished)
}

func pause(ctx context.Context, delay *time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(*delay):
		*delay = min(2**delay, lastPoll)
		return nil
	}
}

// outcome is the finding after a run that ended with runErr.
func (f *fate) outcome(r v1alpha1.CloudResource, runErr error) cloud.Finding {
	switch {
	case f.gone:
		return finding(r, v1alpha1.ResourceAbsent, "deleted from account "+f.item.owner)
	case !f.verdict.doomed:
		return f.verdict.finding(r)
	case f.err != nil:
		return finding(r, v1alpha1.ResourcePresent, f.err.Error())
	case runErr != nil:
		return finding(r, v1alpha1.ResourcePresent, "not seen to go: "+runErr.Error())
	}
	return finding(r, v1alpha1.ResourcePresent, f.verdict.reason)
}

func (d verdict) finding(r v1alpha1.CloudResource) cloud.Finding {
	f := finding(r, v1alpha1.ResourcePresent, d.reason)
	if f.Spared = !d.doomed; f.Spared && d.retained {
		f.State = v1alpha1.ResourceRetained
	}
	return f
}
