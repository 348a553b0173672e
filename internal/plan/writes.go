package plan

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	mostTries  = 3
	retryPause = 500 * time.Millisecond
	// retryLater is when a run that goes on returns to what it gave up on.
	retryLater = 5 * time.Minute
	// watchLag is how long a watch may take to show our own write before the lists are read again.
	watchLag = 3 * time.Second
)

// ErrRefused marks the error of a release that the API server turned down, and that so has changed nothing.
var ErrRefused = errors.New("refused")

// Refused marks an error as ErrRefused, and keeps its wording.
func Refused(err error) error { return refusedError{err} }

type refusedError struct{ error }

func (e refusedError) Unwrap() []error { return []error{e.error, ErrRefused} }

// writes is a run's memory of its own changes.
type writes struct {
	// made holds the changes that are not retried, and have been tried.
	made map[changeKey]bool
	// unconfirmed are the changes that an outage left without an answer.
	unconfirmed []changeKey
	// attempts keeps a write that fails, or succeeds and changes nothing, from being repeated for ever.
	attempts map[changeKey]attempt
	unshown  map[stepKey]bool
	released map[v1alpha1.Grounds]int
	// guarded holds the guard's last refusal of each object.
	guarded map[types.UID]guard.Refusal
	// unseen are the writes that the watches have not shown yet. The last was made at writtenAt.
	unseen    []written
	writtenAt time.Time

	// undoable is the live target, from the first preparation for its delete until that is under way.
	undoable *snapshot.Object
	edits    []Edit

	// lastRelease is the last unforced release, from which the grace period counts again.
	lastRelease time.Time
	forcing     bool
	// sweeps counts how often force has deleted the target's plain children.
	sweeps int
}

type attempt struct {
	tries int
	at    time.Time
	err   error
}

// written is one of our own writes, and how to tell that an object was read before it.
type written struct {
	object *snapshot.Object
	stale  func(*snapshot.Object) bool
}

func newWrites() writes {
	return writes{
		made: map[changeKey]bool{}, attempts: map[changeKey]attempt{}, unshown: map[stepKey]bool{},
		released: map[v1alpha1.Grounds]int{}, guarded: map[types.UID]guard.Refusal{},
	}
}

func (w writes) clone() writes {
	w.made, w.attempts, w.unshown, w.released = maps.Clone(w.made), maps.Clone(w.attempts), maps.Clone(w.unshown), maps.Clone(w.released)
	w.unseen, w.edits, w.guarded = slices.Clone(w.unseen), slices.Clone(w.edits), maps.Clone(w.guarded)
	return w
}

// dueAt says when a change may be tried. One that is not possible has been given up until then, or with a zero time for good.
func (w *writes) dueAt(c Change, now time.Time) (at time.Time, possible bool) {
	switch was := w.attempts[c.key]; {
	case w.made[c.key] || w.isUnshown(c):
		return time.Time{}, false
	case was.tries < mostTries:
		return was.at.Add(time.Duration(was.tries) * retryPause), true
	default:
		return was.at.Add(retryLater), now.Sub(was.at) >= retryLater
	}
}

func (w *writes) isUnshown(c Change) bool {
	return slices.ContainsFunc(c.Steps, func(step v1alpha1.Step) bool { return w.unshown[keyOf(step)] })
}

// tried notes an attempt. A retry counts as an intervention only once it gets through.
func (s *State) tried(action v1alpha1.Action, o *snapshot.Object, err error, now time.Time) {
	if errors.Is(err, context.Canceled) {
		return
	}
	key := changeKey{action, o.UID}
	was := s.attempts[key]
	if err == nil && was.err != nil {
		s.ledger.Acted(now)
	}
	s.attempts[key] = attempt{tries: was.tries + 1, at: now, err: err}
}

// forgive forgets the attempts that succeeded, once the deletion has moved on.
func (w *writes) forgive() {
	maps.DeleteFunc(w.attempts, func(_ changeKey, was attempt) bool { return was.err == nil })
}

// forgetRefusals is for a target that has gone all the same. A release that was never made has left nothing.
func (w *writes) forgetRefusals() {
	maps.DeleteFunc(w.attempts, func(_ changeKey, was attempt) bool { return errors.Is(was.err, ErrRefused) })
}

// failures lists the errors that no later attempt has mended.
func (w *writes) failures() []string {
	var failures []string
	for _, was := range w.attempts {
		if was.err != nil {
			failures = append(failures, was.err.Error())
		}
	}
	slices.Sort(failures)
	return failures
}

// whyGivenUp explains changes that were tried as often as they may be.
func (w *writes) whyGivenUp() []string {
	if failures := w.failures(); len(failures) > 0 {
		return failures
	}
	return []string{"the writes were accepted and changed nothing; look for a mutating webhook"}
}

func (w *writes) expect(o *snapshot.Object, now time.Time, stale func(*snapshot.Object) bool) {
	w.unseen, w.writtenAt = append(w.unseen, written{o, stale}), now
}

// awaitOwnWrites waits until the watches show our own writes. A decision on an older view would repeat them.
func awaitOwnWrites(t *turn) bool {
	t.unseen = slices.DeleteFunc(t.unseen, func(w written) bool {
		o, _ := t.in.Snapshot.Get(w.object.Kind, w.object.Namespace, w.object.Name)
		return o == nil || o.UID != w.object.UID || !w.stale(o)
	})
	if len(t.unseen) == 0 {
		return false
	}
	if limit := t.writtenAt.Add(watchLag); t.in.Now.Before(limit) {
		t.out.WakeAt = limit
		return true
	}
	behind := lo.Map(t.unseen, func(w written, _ int) snapshot.ID { return w.object.ID() })
	t.unseen = nil
	return t.ask(Resync{Objects: behind})
}
