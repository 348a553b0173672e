package assess

import (
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// GraceFinalizer stands for a grace period that no kubelet will end. It holds a Pod as a finalizer would.
const GraceFinalizer = "(grace period)"

// NamespaceFinalizer is Kubernetes' own, which every namespace has in its spec.
const NamespaceFinalizer = "kubernetes"

const orphanFinalizer = "orphan"

// Move is one forced change to one object.
type Move struct {
	// Action is Delete, Release or FinalizeNamespace.
	Action     v1alpha1.Action
	Object     *snapshot.Object
	Finalizers []string
}

// Layer is what force does next.
type Layer struct {
	Moves []Move
	// Settled is when a running controller's time is up; zero if none is being waited for.
	Settled time.Time
	// Withheld says what force may not do although its turn has come.
	Withheld []string
}

// Force returns the lowest layer of the target's scope. A controller that may be
// running keeps its objects until Settle after the last progress.
func (a *Assessment) Force(lastProgress time.Time) Layer {
	var layer Layer
	if !a.Target().Deleting() {
		return layer
	}
	settled := lastProgress.Add(a.Options.Settle)
	// unattended reports whether a finalizer's controller is dead or has had its time.
	unattended := func(o *snapshot.Object, finalizer string) bool {
		if !a.Now.Before(settled) || diagnose.Controller(a.Graph, o, finalizer, a.Now).Proven(diagnose.ControllerAbsent) {
			return true
		}
		layer.Settled = Earliest(layer.Settled, settled)
		return false
	}

	needed := func(n *node) bool {
		found := a.NeedOf(n)
		if found.Withholds() {
			layer.Withheld = append(layer.Withheld, found.Withheld(n.Object))
		}
		return found.Withholds()
	}

	f := newForest(a.Graph)
	deletes, releases := f.next()
	deletes, releases = slices.DeleteFunc(deletes, needed), slices.DeleteFunc(releases, needed)
	for _, n := range deletes {
		attended := slices.ContainsFunc(f.parents[n], func(parent *node) bool {
			return deleting(parent) && slices.ContainsFunc(parent.Object.AllFinalizers(), func(finalizer string) bool {
				return finalizer != upstream.DestroyFinalizer && !unattended(parent.Object, finalizer)
			})
		})
		if !attended {
			layer.Moves = append(layer.Moves, Move{Action: v1alpha1.ActionDelete, Object: n.Object})
		}
	}
	for _, n := range releases {
		o := n.Object
		if unread := a.unreadControlPlane(o); unread != "" {
			layer.Withheld = append(layer.Withheld, o.String()+" stays, or its namespace would be left behind: could not read "+unread)
			continue
		}
		finalizers := a.forcible(n, &layer)
		ready := slices.DeleteFunc(slices.Clone(finalizers), func(finalizer string) bool { return !unattended(o, finalizer) })
		switch {
		case len(ready) == 0:
		case o.Kind == snapshot.Namespace:
			if len(ready) == len(finalizers) {
				layer.Moves = append(layer.Moves, Move{Action: v1alpha1.ActionFinalizeNamespace, Object: o, Finalizers: ready})
			}
		case ready[0] == GraceFinalizer && !a.Reached(o.Deleted):
			layer.Settled = Earliest(layer.Settled, o.Deleted)
		default:
			layer.Moves = append(layer.Moves, Move{Action: v1alpha1.ActionRelease, Object: o, Finalizers: ready})
		}
	}
	return layer
}

func (a *Assessment) forcible(n *node, layer *Layer) []string {
	o := n.Object
	finalizers := slices.Clone(o.AllFinalizers())
	if len(finalizers) == 0 {
		return []string{GraceFinalizer}
	}
	return slices.DeleteFunc(finalizers, func(finalizer string) bool {
		switch finalizer {
		case upstream.DestroyFinalizer:
			return a.Options.Infra || len(o.Finalizers) > 1
		case orphanFinalizer:
			if dependents, _ := a.Graph.Snapshot.Dependents(o); len(dependents) > 0 {
				layer.Withheld = append(layer.Withheld, o.String()+" keeps its orphan finalizer: without it, the dependents that were to stay would be deleted")
				return true
			}
		}
		return false
	})
}

// Forced is the release of one finalizer of a move.
func (a *Assessment) Forced(o *snapshot.Object, finalizer string) v1alpha1.Release {
	return v1alpha1.Release{Object: o.Ref(), Finalizer: finalizer, Grounds: v1alpha1.GroundsForced, Leaves: a.Facts.Guarded(a.Graph, o, finalizer)}
}

// PlainChildren returns the target's own dependents that go as soon as they are deleted.
func (a *Assessment) PlainChildren() []*snapshot.Object {
	target := a.Target()
	if target.HasFinalizer(orphanFinalizer) {
		return nil
	}
	plain := a.Graph.ClusterRBAC()
	for _, child := range a.Graph.Target.Children {
		if child.InScope && !HoldsUp(child) && target.Kind != snapshot.Namespace {
			plain = append(plain, child.Object)
		}
	}
	return plain
}

// Unwound reports whether only DestroyFinalizer still holds the target, with no machine left beneath it.
func (a *Assessment) Unwound() bool {
	target := a.Target()
	return target.Deleting() && slices.Equal(target.Finalizers, []string{upstream.DestroyFinalizer}) &&
		!slices.ContainsFunc(a.Graph.Nodes, func(n *node) bool { return HoldsUp(n) && a.Graph.IsInfraMachine(n.Object) })
}
