// Package suspects finds the workloads that may remove a finalizer for which no rule names a controller.
// Evidence comes first: a field manager, the package of the kind's CRD, rights on the kind, a Lease.
// Words in names come last, and give only a guess.
package suspects

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Found is the outcome of a search. Finding nothing proves nothing: an operator can run outside the cluster.
type Found struct {
	// Workloads are the best suspects, all equally good.
	Workloads []*snapshot.Object
	// Leases may be theirs, or that of a controller which runs elsewhere.
	Leases []*snapshot.Object
	// Proof ties those to the finalizer, and is nil for a guess. If there are none, it tells of a workload that should exist.
	Proof *v1alpha1.Evidence
	// Weak is true if the Proof would hold of a bystander too, such as a client of the kind or a neighbour in a chart.
	Weak bool
}

var workloadKinds = []schema.GroupKind{snapshot.Deployment, snapshot.StatefulSet, snapshot.DaemonSet}

// search is one look for the owner of a finalizer.
type search struct {
	graph     *waitgraph.Graph
	object    *snapshot.Object
	finalizer string
	clues     clues
}

func newSearch(g *waitgraph.Graph, o *snapshot.Object, finalizer string) search {
	s := search{graph: g, object: o, finalizer: finalizer}
	s.clues = cluesOf(o, finalizer, Own(g, o, finalizer))
	return s
}

// Own reports whether a finalizer is a custom resource's own, so that the kind's operator removes it.
func Own(g *waitgraph.Graph, o *snapshot.Object, finalizer string) bool {
	project := upstream.FinalizerProject(finalizer)
	switch {
	case upstream.IsBuiltIn(o.Kind):
		return false
	case project == "" || project == upstream.Project(o.Kind.Group):
		return true
	}
	if entry := g.Catalog.Entry(o.Kind, finalizer); entry != nil {
		return !entry.OnAnyKind() || entry.Controller == nil
	}
	// A package manager's plug-ins all use its finalizer.
	crd := g.Definition(o.Kind)
	return crd != nil && slices.ContainsFunc(crd.Owners, func(owner snapshot.Owner) bool { return upstream.Project(owner.Kind.Group) == project })
}

// For looks for the owner of a finalizer.
func For(g *waitgraph.Graph, o *snapshot.Object, finalizer string) Found {
	s := newSearch(g, o, finalizer)
	type key struct {
		kind                        schema.GroupKind
		finalizer, clues, namespace string
	}
	return waitgraph.Memo(g, key{o.Kind, finalizer, s.clues.String(), o.Namespace}, s.run)
}

func (s search) run() Found {
	var vacant *v1alpha1.Evidence
	var weak *Found
	for _, method := range []func() Found{s.byProviderLabel, s.byRightsAndName, s.byManager, s.byRights, s.byPackage, s.byLease} {
		found := method()
		found.Workloads = s.best(found.Workloads)
		switch {
		case len(found.Workloads)+len(found.Leases) == 0:
			vacant = cmp.Or(vacant, found.Proof)
		case !found.Weak:
			return found
		default:
			weak = cmp.Or(weak, &found)
		}
	}
	if weak != nil {
		return *weak
	}
	guesses := s.best(s.workloads("", s.clues.suspected()))
	// A sibling of an operator that has gone shares most of its words.
	if !slices.ContainsFunc(guesses, s.clues.namesExactly) {
		if vacant = cmp.Or(vacant, s.emptyHome()); vacant != nil {
			return Found{Proof: vacant}
		}
	}
	return Found{Workloads: guesses, Leases: s.leases()}
}

// emptyHome finds a namespace that is named as the operator's own would be, and that has no workload.
func (s search) emptyHome() *v1alpha1.Evidence {
	if s.clues.member == "" || !s.graph.Serves(snapshot.Namespace) {
		return nil
	}
	member := s.clues.member
	homes, _ := s.graph.Snapshot.SelectMetadata(snapshot.Namespace, "", snapshot.Matching("home of "+member, func(ns *snapshot.Object) bool {
		return strings.HasSuffix(ns.Name, "-system") && bears(ns.Name, member)
	}))
	for _, home := range homes {
		name := home.Name
		if s.clues.count(name) > 1 && len(s.workloads("", snapshot.Matching("in "+name, func(w *snapshot.Object) bool { return w.Namespace == name }))) == 0 {
			return cite(home, "metadata.name", "it is named after "+s.object.Kind.Group+", and has no workload")
		}
	}
	return nil
}

// workloads selects by metadata, since a management cluster has tens of thousands.
func (s search) workloads(namespace string, sel snapshot.Selector) []*snapshot.Object {
	var all []*snapshot.Object
	for _, kind := range workloadKinds {
		if s.graph.Serves(kind) {
			picked, _ := s.graph.Snapshot.SelectMetadata(kind, namespace, sel)
			all = append(all, picked...)
		}
	}
	return slices.DeleteFunc(all, func(w *snapshot.Object) bool { return s.isOperand(w) || s.isConfined(w) })
}

// isOperand reports whether a workload is what the operator runs for an object of this kind.
func (s search) isOperand(w *snapshot.Object) bool {
	return slices.ContainsFunc(w.Owners, func(owner snapshot.Owner) bool { return owner.Kind == s.object.Kind })
}

// best keeps the workloads whose names fit best, and reads them whole.
func (s search) best(workloads []*snapshot.Object) []*snapshot.Object {
	var kept []*snapshot.Object
	var most int
	for _, w := range workloads {
		switch score := s.clues.score(w); {
		case kept == nil || score > most:
			kept, most = []*snapshot.Object{w}, score
		case score == most && !slices.Contains(kept, w):
			kept = append(kept, w)
		}
	}
	for i, w := range kept {
		kept[i] = s.graph.Whole(w)
	}
	return kept
}

// NoneAlike reports whether no workload could be the finalizer's owner by its name, and gives the words that were looked for.
func NoneAlike(g *waitgraph.Graph, o *snapshot.Object, finalizer string) (words []string, none bool) {
	s := newSearch(g, o, finalizer)
	if len(s.clues.words) == 0 {
		return nil, false
	}
	for _, kind := range workloadKinds {
		if g.Live() && g.Serves(kind) {
			if _, covered := g.Snapshot.SelectMetadata(kind, "", s.clues.alike()); !covered {
				return nil, false
			}
		}
	}
	return s.clues.words, len(s.workloads("", s.clues.alike())) == 0
}

// NamesNamespace reports whether a namespace bears a word of the finalizer, as its operator's usually does.
func NamesNamespace(g *waitgraph.Graph, o *snapshot.Object, finalizer, namespace string) bool {
	return newSearch(g, o, finalizer).clues.count(namespace) > 0
}

func cite(o *snapshot.Object, field, text string) *v1alpha1.Evidence {
	return &v1alpha1.Evidence{Object: o.Ref(), Field: field, Text: text}
}
