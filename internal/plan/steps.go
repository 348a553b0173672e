package plan

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/snapshot/redact"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// releaseSteps lists every release that grounds or force could make, and every delete of force, in the run's order.
func releaseSteps(t *turn) []v1alpha1.Step {
	a := t.a
	due := lo.KeyBy(a.Deletion.Releases, func(r v1alpha1.Release) assess.ObjectFinalizer {
		return assess.ObjectFinalizer{UID: r.Object.UID, Finalizer: r.Finalizer}
	})
	var steps []v1alpha1.Step
	for _, next := range turnsOf(t) {
		n, o := next.Node, next.Node.Object
		if t.mayForce() && n == a.Graph.Target {
			for _, child := range a.PlainChildren() {
				steps = append(steps, ifForced(v1alpha1.ActionDelete, child))
			}
		}
		if assess.HoldsUp(n) && a.NeedOf(n).Certain() {
			continue
		}
		if next.Delete {
			steps = append(steps, ifForced(v1alpha1.ActionDelete, o))
			continue
		}
		for _, finalizer := range releasable(a, o) {
			if step := releaseStep(t, o, finalizer, due[assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}]); len(step.Grounds) > 0 {
				steps = append(steps, withLosses(a, o, step))
			}
		}
		if t.mayForce() && o.Kind == snapshot.Namespace {
			steps = append(steps, ifForced(v1alpha1.ActionFinalizeNamespace, o))
		}
	}
	return steps
}

func turnsOf(t *turn) []assess.Turn {
	if t.mayForce() {
		return t.a.Rehearse()
	}
	return lo.Map(t.a.LeafFirst(), func(n *waitgraph.Node, _ int) assess.Turn { return assess.Turn{Node: n} })
}

// withLosses adds to a release what it may lose beside its Resources.
func withLosses(a *assess.Assessment, o *snapshot.Object, step v1alpha1.Step) v1alpha1.Step {
	losses := a.Losses(o, worstRelease(step))
	for _, loss := range losses {
		if loss.What == "" {
			step.LossUnknown = true
		} else {
			step.Loses = append(step.Loses, loss.What)
		}
	}
	if slices.ContainsFunc(losses, func(loss assess.Loss) bool { return loss.Gap.Kind != v1alpha1.GapAttached }) {
		step.Identifiers = redact.Identifiers(a.Graph.Whole(o))
	}
	step.SkipsHooks = upstream.AllHooks(o)
	return step
}

// worstRelease is a step's release on the ground that loses most. One that is due is made on the ground that holds now.
func worstRelease(step v1alpha1.Step) v1alpha1.Release {
	ground := lo.Ternary(step.When == v1alpha1.WhenAlways, step.Grounds[0], lo.LastOrEmpty(step.Grounds))
	return v1alpha1.Release{Object: step.Object, Finalizer: step.Finalizer, Grounds: ground, Leaves: step.Resources}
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
