package engine

import (
	"context"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// freshForForce is how old an unwatched list may be when force begins.
const freshForForce = 30 * time.Second

// force takes the lowest layer of the target's scope.
func (j *Job) force(ctx context.Context, l *look) (time.Time, error) {
	patient := j.request.Unattended != nil
	if err := l.RefuseForce(); err != nil && patient {
		j.warn("%v", err)
		return time.Time{}, nil
	} else if err != nil {
		return time.Time{}, err
	}
	if !j.forcing {
		// Kinds that were empty are not watched, and an object may have appeared in one since.
		j.forcing = true
		j.say(v1alpha1.EventForcing, "the grace period is over; force is due, leaf first")
		return l.Now, j.view.Refresh(ctx, freshForForce)
	}

	layer := l.Force(j.progress.At)
	if len(layer.Withheld) > 0 && patient {
		// An unattended run never ends with these as its reason.
		j.warn("%s", humanize.Some(layer.Withheld, 2))
	}
	var changes []change
	wake := layer.Settled
	for _, move := range layer.Moves {
		c := change{object: move.Object, action: move.Action}
		for _, finalizer := range move.Finalizers {
			c.releases = append(c.releases, l.Forced(move.Object, finalizer))
		}
		if move.Action != v1alpha1.ActionFinalizeNamespace {
			changes = append(changes, c)
			continue
		}
		next, err := j.finalizeNamespace(ctx, l, c)
		if err != nil || next.Equal(l.Now) {
			return next, err
		}
		wake = sooner(l.Now, wake, next)
	}
	switch deleted, err := j.deletePlainChildren(ctx, l, changes); {
	case err != nil:
		return time.Time{}, err
	case deleted && !j.sweptChildren:
		// One may have gained a finalizer since it was read. Only once: a controller may keep making them.
		j.sweptChildren = true
		return l.Now, nil
	}
	next, err := j.apply(ctx, l, changes)
	if err != nil || next.Equal(l.Now) {
		return next, err
	}
	if wake = sooner(l.Now, wake, next); !wake.IsZero() || patient {
		return wake, nil
	}
	reasons := slices.Concat(j.attempts.failures(), layer.Withheld)
	if len(reasons) == 0 {
		reasons = j.whyNot()
	}
	return time.Time{}, &stillThere{reason: "force could go no further: " + humanize.Some(reasons, 2), look: l}
}

// diagnosisOf is what a run that gives up shows. Only a run learns that its target is the management cluster, where force is refused.
func (j *Job) diagnosisOf(l *look) *v1alpha1.Deletion {
	if j.guest.duties.elsewhere == v1alpha1.ElsewhereSelf && len(l.Deletion.Releases) == 0 {
		l.Deletion.Objection = j.target.String() + " is the management cluster itself"
	}
	return &l.Deletion
}

// deletePlainChildren removes the target's dependents that have no finalizer,
// just before its own release, so that none waits for a garbage collector that may be down.
func (j *Job) deletePlainChildren(ctx context.Context, l *look, changes []change) (deleted bool, err error) {
	if len(changes) != 1 || changes[0].object != l.Target() || j.attempts[changes[0].key()].tries > 0 {
		return false, nil
	}
	var plain []change
	for _, o := range l.PlainChildren() {
		if l.Options.Permit.Allows(v1alpha1.ActionDelete, o.UID) {
			plain = append(plain, change{object: o, action: v1alpha1.ActionDelete})
		}
	}
	next, err := j.apply(ctx, l, plain)
	return next.Equal(l.Now), err
}
