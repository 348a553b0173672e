package assess

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Assessment is the pure half of the pipeline for one target and one snapshot.
type Assessment struct {
	Graph *waitgraph.Graph
	// Deletion is the diagnosis, with the releases that need no force.
	Deletion v1alpha1.Deletion
	// Countdown is when the next ground could mature; zero if none is counting down.
	Countdown time.Time
	// Blind names the failed reads that stop every release.
	Blind []string

	Options Options
	Facts   *Facts
	Now     time.Time

	// outages says, for each namespace whose provider was asked about, whether that is down.
	outages map[string]bool
}

// Assess diagnoses a target and finds the releases that have grounds now.
func Assess(s *snapshot.Snapshot, c *catalog.Catalog, target *snapshot.Object, o Options, facts *Facts, now time.Time) *Assessment {
	g := waitgraph.Build(s, c, target, facts.controlPlanes...)
	a := &Assessment{Graph: g, Options: o, Facts: facts, Now: now, outages: map[string]bool{}}
	a.Deletion = diagnose.Explain(g, Diagnosing(s, c, o, now))
	a.Deletion.Releases = []v1alpha1.Release{}
	if target.Deleting() {
		a.findGrounds()
		a.Deletion.Notes = append(a.Deletion.Notes, a.WithheldNotes()...)
		a.withholdReleases()
	}
	if a.Blind = blindSpots(g, o); len(a.Blind) > 0 {
		a.Deletion.Releases = []v1alpha1.Release{}
	}
	a.Deletion.Objection = a.whyNoOffer()
	return a
}

// Anticipate asks the snapshot what the later decisions will, since a live source
// reads only what was asked during the assessment.
func (a *Assessment) Anticipate(forcing bool) {
	a.Grace(Moments{})
	a.Repairs()
	a.PlanNotes()
	_ = a.RefuseSelected()
	if a.Options.Allows(v1alpha1.GroundsForced) {
		_ = a.RefuseForce()
		a.withheldFromForce()
		a.PlainChildren()
	}
	if forcing {
		a.Force(a.Now)
	}
	a.Blind = blindSpots(a.Graph, a.Options)
}

// Target is the object that was assessed.
func (a *Assessment) Target() *snapshot.Object { return a.Graph.Target.Object }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}
