// Package diagnose says why each root blocker of a deletion does not go. It is
// pure: the graph and the time come in, and a diagnosis comes out.
package diagnose

import (
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// Options says when and how to judge.
type Options struct {
	Now time.Time
	// StuckAfter is the age from which a root blocker is stuck.
	StuckAfter time.Duration
	Commands   shell.Commands
	// Objection says why teardown would refuse an offered command or get nowhere with it, or nothing. It may be nil.
	Objection func(Offer) string
	// Freed says when a run saw the last thing go that an object waited for, or zero. It may be nil.
	Freed func(types.UID) time.Time
	// LiveOn says of each cluster whose record speaks against a repair, why.
	LiveOn map[types.UID]string
	// Management are the Clusters that were found to be the management cluster itself.
	Management []types.UID
	// Drains holds what workload clusters have said of the Machines that WouldDrain names.
	Drains workload.Drains
}

// Explain diagnoses a graph's target. It leaves Releases empty.
func Explain(g *waitgraph.Graph, o Options) v1alpha1.Deletion {
	target := g.Target.Object
	d := v1alpha1.Deletion{
		Target: target.Ref(), State: v1alpha1.StateNotDeleting, DeletingSince: timestamp(target.DeletingSince()),
		Blockers: []v1alpha1.Blocker{}, Releases: []v1alpha1.Release{},
	}
	causes := map[*waitgraph.Node]v1alpha1.Cause{}
	if target.Deleting() {
		d.State = v1alpha1.StateProgressing
		for _, root := range g.Roots() {
			if b, stuck := judge(g, root, o); stuck {
				d.State, d.Blockers, causes[root] = v1alpha1.StateStuck, append(d.Blockers, b), b.Cause
			} else {
				d.Awaiting = append(d.Awaiting, b)
			}
		}
	} else {
		d.WouldBlock, d.Unchecked = foresee(g, o, causes), uncheckedDrains(g, o)
	}
	d.Above = stuckAbove(g, o)
	d.Tree = tree(g, causes)
	d.Conditions, d.Notes = guestCleanup(g)
	d.Notes = slices.Concat(abandonmentNotes(g, slices.Concat(d.Blockers, d.Awaiting), o), d.Notes, pausedBeneath(g), g.Notes)
	if by := g.Recreator(); by != nil {
		d.Notes = append(d.Notes, by.String()+" is live and would create it again; delete that first.")
	}
	return d
}

// judge says why a root blocker is still there, and whether that makes it stuck.
func judge(g *waitgraph.Graph, root *waitgraph.Node, o Options) (b v1alpha1.Blocker, stuck bool) {
	s := newSubject(g, root, o)
	if f := deliberateWait(s); f != nil {
		return s.blocker(f), false
	}
	if !s.deletingFor(o.StuckAfter) {
		return s.blocker(s.glance()), false
	}
	f := s.investigate()
	// What could not be read may be the very part that it still waits for.
	if (f.cause == v1alpha1.CauseUnknown || f.likely) && len(s.hiddenParts()) == 0 {
		if moving := unwinding(s); moving != nil {
			return s.blocker(moving), false
		}
	}
	return s.blocker(f), true
}

// stuckAbove diagnoses the deleting objects that manage the target.
func stuckAbove(g *waitgraph.Graph, o Options) []v1alpha1.Blocker {
	var above []v1alpha1.Blocker
	for _, manager := range g.Above() {
		if !manager.Deleting() || !g.Snapshot.Reached(manager.DeletingSince().Add(o.StuckAfter), o.Now) {
			continue
		}
		upper := waitgraph.Build(g.Snapshot, g.Catalog, manager)
		for _, root := range upper.Roots() {
			b, stuck := judge(upper, root, o)
			if !stuck {
				continue
			}
			if root != upper.Target {
				b.Summary = "It waits for " + b.Object.String() + ". " + b.Summary
				b.Object, b.Finalizers = manager.Ref(), append([]string{}, manager.Finalizers...)
			}
			above = append(above, b)
			break
		}
	}
	return above
}

func timestamp(t time.Time) *metav1.Time { return lo.Ternary(t.IsZero(), nil, &metav1.Time{Time: t}) }
