package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Trace is cloud resources that an object still names, although no finalizer guards them.
type Trace struct {
	Guarded
	// Finalizer is the object's own that has gone. Where it is empty, Of is the object that should guard them.
	Finalizer string
	Of        snapshot.ID
}

// Traces finds what would otherwise be lost with an object.
func (g *Graph) Traces(o *snapshot.Object) []Trace {
	kind := g.Catalog.Kind(o.Kind)
	if kind == nil || o.Partial {
		return nil
	}
	var traces []Trace
	for _, entry := range kind.Finalizers {
		// A standalone finalizer is optional, so its lack says nothing.
		lost := !entry.Standalone && !slices.ContainsFunc(o.Finalizers, func(finalizer string) bool { return kind.Entry(finalizer) == entry })
		if lost && o.Deleting() && len(entry.Guards) > 0 && !upstream.IsBuiltIn(o.Kind) {
			traces = append(traces, Trace{Guarded: g.Guards(o, entry.Finalizer), Finalizer: entry.Finalizer})
		}
	}
	for _, trace := range kind.Traces {
		if of, unguarded := g.unguarded(o, trace.Of); unguarded && !g.outlives(o) {
			entry := &catalog.Entry{Provider: cmp.Or(strings.TrimSuffix(of.Kind.Kind, "Machine"), of.Kind.Kind), Guards: trace.Guards}
			traces = append(traces, Trace{Guarded: g.evaluate(o, entry, true), Of: of})
		}
	}
	for i, trace := range traces {
		traces[i].Resources = lo.Reject(trace.Resources, func(r v1alpha1.CloudResource, _ int) bool { return r.State == v1alpha1.ResourceRetained })
	}
	return slices.DeleteFunc(traces, func(trace Trace) bool { return len(trace.Resources) == 0 && trace.Err == nil })
}

// unguarded returns the object that a link leads to, if that has gone or has no finalizer to hold it.
func (g *Graph) unguarded(o *snapshot.Object, link *catalog.Link) (snapshot.ID, bool) {
	switch found := g.Follow(o, link); {
	case len(found.Missing) > 0:
		return snapshot.ID(found.Missing[0]), true
	case len(found.Objects) > 0:
		return found.Objects[0].ID(), len(found.Objects[0].Finalizers) == 0
	default:
		return snapshot.ID{}, false
	}
}
