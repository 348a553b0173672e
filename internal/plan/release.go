package plan

import (
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/snapshot/redact"
)

// Release removes finalizers from one object.
type Release struct {
	Object   *snapshot.Object
	Releases []v1alpha1.Release
	// gaps are what the releases may leave that has no id to record.
	gaps []v1alpha1.Gap
	// identifiers are what remains to go by once the object has gone.
	identifiers []v1alpha1.Identifier
}

// Finalizers names what is released.
func (w Release) Finalizers() []string {
	return lo.Map(w.Releases, func(r v1alpha1.Release, _ int) string { return r.Finalizer })
}

// EndsGrace reports whether the release is that of a Pod's grace period, which takes a delete.
func (w Release) EndsGrace() bool { return w.Releases[0].Finalizer == assess.GraceFinalizer }

func (w Release) release() Release { return w }

func newRelease(a *assess.Assessment, o *snapshot.Object, releases []v1alpha1.Release) (Release, []v1alpha1.Step) {
	w := Release{Object: o, Releases: releases}
	var steps []v1alpha1.Step
	for _, r := range releases {
		for _, gap := range a.Unaccounted(o, r) {
			// A rule that fails is a gap whether or not the release is made.
			gap.Finalizer = lo.Ternary(gap.Kind == v1alpha1.GapRuleFailed, "", r.Finalizer)
			w.gaps = append(w.gaps, gap)
		}
		step := always(v1alpha1.ActionRelease, o.Ref())
		step.Finalizer, step.Grounds = r.Finalizer, []v1alpha1.Grounds{r.Grounds}
		steps = append(steps, step)
	}
	if len(w.gaps) > 0 || lo.SomeBy(releases, func(r v1alpha1.Release) bool { return r.Grounds == v1alpha1.GroundsForced }) {
		w.identifiers = redact.Identifiers(a.Graph.Whole(o))
	}
	return w, steps
}

func releasing(a *assess.Assessment, o *snapshot.Object, releases []v1alpha1.Release) Change {
	w, steps := newRelease(a, o, releases)
	return intervention(w, v1alpha1.ActionRelease, o, steps...)
}

// record names each release, why it is made, and what it guards: the first invariant.
func (w Release) record(s *State, now time.Time) {
	for _, r := range w.Releases {
		s.ledger.Release(r, &s.facts, s.origin.Actor, now)
		s.ledger.Identify(r, w.identifiers)
	}
	for _, gap := range w.gaps {
		s.ledger.Gap(gap)
	}
}

func (w Release) done(s *State, err error, now time.Time) error {
	s.tried(v1alpha1.ActionRelease, w.Object, err, now)
	if err == nil {
		w.count(s, now)
	} else if errors.Is(err, ErrRefused) {
		for _, r := range w.Releases {
			s.ledger.Refuse(r)
		}
	}
	return nil
}

func (w Release) count(s *State, now time.Time) {
	s.expect(w.Object, now, func(seen *snapshot.Object) bool {
		return w.EndsGrace() || lo.Some(seen.AllFinalizers(), w.Finalizers())
	})
	for _, r := range w.Releases {
		s.released[r.Grounds]++
		if r.Grounds != v1alpha1.GroundsForced {
			s.lastRelease = now
		}
	}
}

// proposeReleases is propose for changes that may leave machines running.
func proposeReleases(t *turn, changes ...Change) proposal {
	result := t.propose(changes...)
	probeBeforeRelease(t)
	return result
}

// releaseOnGrounds makes the releases that need no force.
func releaseOnGrounds(t *turn) bool {
	var changes []Change
	for _, releases := range lo.PartitionBy(t.a.Deletion.Releases, func(r v1alpha1.Release) types.UID { return r.Object.UID }) {
		changes = append(changes, releasing(t.a, t.a.Graph.Node(releases[0].Object.UID).Object, releases))
	}
	if t.settles(proposeReleases(t, changes...)) {
		return true
	}
	if len(changes) == 0 || t.mayForce() {
		return false
	}
	t.wait()
	return t.stall(fmt.Errorf("%s could not be released: %s", humanize.Count(len(changes), "object"), humanize.Some(t.whyGivenUp(), 1)))
}
