package explain

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Targets picks the targets that a capture names.
func Targets(subject dump.Subject) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		var targets []*snapshot.Object
		for _, ref := range subject.Targets {
			target, _ := targeting.Find(s, ref)
			if target == nil {
				return nil, nil, fmt.Errorf("the snapshot is damaged: it lacks its target %s", ref)
			}
			targets = append(targets, target)
		}
		return targets, nil, nil
	}
}

// DeletionsOf is Deletions for a capture: its targets that are being deleted, and the topmost deletions beneath the others.
func (e *Explainer) DeletionsOf(subject dump.Subject, namespace string) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		graphs, err := e.graphsOf(s, subject)
		var deleting []*snapshot.Object
		beneath := map[snapshot.ID]bool{}
		for _, g := range graphs {
			for _, n := range g.Nodes {
				o := n.Object
				if (n != g.Target && !n.InScope) || (!o.Deleting() && !beneath[o.ID()]) {
					continue
				}
				for _, child := range n.Children {
					beneath[child.Object.ID()] = true
				}
				here := namespace == "" || o.Namespace == namespace || (o.Kind == snapshot.Namespace && o.Name == namespace)
				if here && !beneath[o.ID()] {
					deleting = append(deleting, o)
				}
				beneath[o.ID()] = true
				if n == g.Target {
					break
				}
			}
		}
		return deleting, nil, err
	}
}

// Within keeps a pick to a capture's targets and their parts. Of any other object
// it holds only what concerned the targets, and that would give a wrong answer.
func (e *Explainer) Within(subject dump.Subject, pick Pick) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		picked, leftovers, err := pick(s)
		if err != nil {
			return nil, nil, err
		}
		graphs, err := e.graphsOf(s, subject)
		if err != nil {
			return nil, nil, err
		}
		for _, o := range picked {
			holds := func(g *waitgraph.Graph) bool {
				n := g.Node(o.UID)
				return n != nil && (n == g.Target || n.InScope || slices.Contains(g.Roots(), n))
			}
			if !slices.ContainsFunc(graphs, holds) {
				return nil, nil, fmt.Errorf("the snapshot is of %s, and holds too little of %s; take a snapshot of that",
					Listed(subject), o)
			}
		}
		return picked, leftovers, nil
	}
}

// Caveats returns the gaps that a capture adds to a report.
func Caveats(subject dump.Subject, report *Report) []string {
	var gaps []string
	if subject.Inexact {
		gaps = append(gaps, "the snapshot withholds a value that the diagnosis read, so the cluster's own answer differs")
	}
	other := func(d v1alpha1.Deletion) bool { return !slices.Contains(subject.Targets, d.Target) }
	if slices.ContainsFunc(report.Diagnosis.Deletions, other) {
		gaps = append(gaps, "the snapshot holds only what the diagnosis of "+Listed(subject)+" read")
	}
	return gaps
}

// Listed names a capture's targets.
func Listed(subject dump.Subject) string {
	return humanize.Some(lo.Map(subject.Targets, func(ref v1alpha1.Ref, _ int) string { return ref.String() }), 3)
}

// graphsOf builds the targets' graphs on a snapshot of its own, so that their questions leave no gap in s.
func (e *Explainer) graphsOf(s *snapshot.Snapshot, subject dump.Subject) ([]*waitgraph.Graph, error) {
	apart := snapshot.New(s.API(), s.Lists())
	targets, _, err := Targets(subject)(apart)
	return lo.Map(targets, func(target *snapshot.Object, _ int) *waitgraph.Graph {
		return waitgraph.Build(apart, e.Catalog, target)
	}), err
}
