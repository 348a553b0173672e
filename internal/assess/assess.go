// Package assess works out what holds for one target: what is in use, what could not be read, how
// long it may take, and in what order force would take it apart. It does no I/O and reads no clock.
package assess

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Assessment is one target in one snapshot, as a run with some options sees it.
type Assessment struct {
	Graph *waitgraph.Graph
	// Deletion is the diagnosis, with the releases that need no force.
	Deletion v1alpha1.Deletion
	// Countdown is when the next ground could mature; zero if none is counting down.
	Countdown time.Time
	// Outages says, for each namespace whose provider was asked about, whether that is down.
	Outages map[string]bool

	Options Options
	Facts   *Facts
	Now     time.Time

	// impact is nil until it is asked for.
	impact *Impact
}

// New builds a target's graph. plan.Assess also fills in the diagnosis and the grounds.
func New(s *snapshot.Snapshot, c *catalog.Catalog, target *snapshot.Object, o Options, facts *Facts, now time.Time) *Assessment {
	g := waitgraph.Build(s, c, target, facts.controlPlanes...)
	return &Assessment{Graph: g, Options: o, Facts: facts, Now: now, Outages: map[string]bool{}}
}

// Target is the object that was assessed.
func (a *Assessment) Target() *snapshot.Object { return a.Graph.Target.Object }

// Reached reports whether a time has come, and otherwise makes it a threshold of the snapshot.
func (a *Assessment) Reached(t time.Time) bool { return a.Graph.Snapshot.Reached(t, a.Now) }

// Candidates returns the root blockers that grounds could release.
func (a *Assessment) Candidates() []*snapshot.Object {
	var candidates []*snapshot.Object
	for _, root := range a.Graph.Roots() {
		o := root.Object
		if !root.InScope || !o.Deleting() || o.Partial || len(o.Finalizers) == 0 || Moved(a.Graph, o) {
			continue
		}
		if _, paused := diagnose.Paused(a.Graph, o); !paused && len(heldChildren(root)) == 0 {
			candidates = append(candidates, o)
		}
	}
	return candidates
}

// Moved reports whether an object or its Cluster was moved. A move marks objects one by one, and may have stopped midway.
func Moved(g *waitgraph.Graph, o *snapshot.Object) bool {
	cluster, _ := g.ClusterOf(o)
	return upstream.Moved(o) || (cluster != nil && upstream.Moved(cluster))
}

// Earliest returns the earlier of two times, where zero means never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}
