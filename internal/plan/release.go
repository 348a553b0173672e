package plan

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Release removes finalizers from one object.
type Release struct {
	Object   *snapshot.Object
	Releases []v1alpha1.Release
	// gaps are what the releases may leave that has no id to record.
	gaps []v1alpha1.Gap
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

// releaseSteps lists every release that grounds or force could make, and every delete of force, leaf first.
func releaseSteps(t *turn) []v1alpha1.Step {
	a := t.a
	due := lo.KeyBy(a.Deletion.Releases, func(r v1alpha1.Release) assess.ObjectFinalizer {
		return assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}
	})
	var steps []v1alpha1.Step
	for _, n := range a.LeafFirst() {
		o := n.Object
		if t.mayForce() && n == a.Graph.Target {
			for _, child := range a.PlainChildren() {
				steps = append(steps, ifForced(v1alpha1.ActionDelete, child))
			}
		}
		if assess.HoldsUp(n) && a.NeedOf(n).Certain() {
			continue
		}
		if t.mayForce() && !o.Deleting() && n != a.Graph.Target {
			steps = append(steps, ifForced(v1alpha1.ActionDelete, o))
		}
		for _, finalizer := range releasable(a, o) {
			if step := releaseStep(t, o, finalizer, due[assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}]); len(step.Grounds) > 0 {
				steps = append(steps, step)
			}
		}
		if t.mayForce() && o.Kind == snapshot.Namespace {
			steps = append(steps, ifForced(v1alpha1.ActionFinalizeNamespace, o))
		}
	}
	return steps
}

// releasable names the finalizers that have a step of their own, so that a plan does not cover one that is added later.
func releasable(a *assess.Assessment, o *snapshot.Object) []string {
	switch {
	case o.Kind == snapshot.Pod:
		return append(slices.Clone(o.Finalizers), assess.GraceFinalizer)
	case o.Kind == snapshot.Namespace:
		return lo.Without(o.AllFinalizers(), assess.NamespaceFinalizer)
	case a.Options.Infra:
		return lo.Without(o.Finalizers, upstream.DestroyFinalizer)
	default:
		return o.Finalizers
	}
}

// releaseStep lists the grounds on which a finalizer could go. due is its release if that has grounds now.
func releaseStep(t *turn, o *snapshot.Object, finalizer string, due v1alpha1.Release) v1alpha1.Step {
	step := ifForced(v1alpha1.ActionRelease, o)
	step.Finalizer, step.Resources = finalizer, t.a.Facts.Guarded(t.a.Graph, o, finalizer)
	step.Grounds = grounds.Possible(t.a, o, finalizer, len(t.request.Clouds) > 0)
	if due.Grounds != "" {
		step.When, step.Evidence = v1alpha1.WhenAlways, due.Evidence
		step.Grounds = lo.Union([]v1alpha1.Grounds{due.Grounds}, step.Grounds)
	} else if len(step.Grounds) > 0 {
		step.When = v1alpha1.WhenIfGrounds
	}
	if t.mayForce() {
		step.Grounds = append(step.Grounds, v1alpha1.GroundsForced)
	}
	return step
}
