package assess

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// showing is the case for one finalizer's release on one of the grounds.
type showing struct {
	// from is when the grounds hold, if nothing changes.
	from     time.Time
	evidence []v1alpha1.Evidence
	// undated means that from counts from our own first sighting.
	undated bool
}

// A rule says from when its grounds hold for one finalizer, if they do at all.
type rule func(a *Assessment, o *snapshot.Object, finalizer string) (showing, bool)

// abandoning are the grounds that give up on a machine which may still run.
var abandoning = []struct {
	grounds v1alpha1.Grounds
	rule    rule
}{
	{v1alpha1.GroundsProviderFailed, providerFailed},
	{v1alpha1.GroundsCredentialsInvalid, credentialsInvalid},
	{v1alpha1.GroundsProviderAbsent, providerAbsent},
	{v1alpha1.GroundsTimedOut, timedOut},
}

// Candidates returns the root blockers that grounds could release.
func (a *Assessment) Candidates() []*snapshot.Object {
	var candidates []*snapshot.Object
	for _, root := range a.Graph.Roots() {
		o := root.Object
		if !root.InScope || !o.Deleting() || o.Partial || len(o.Finalizers) == 0 || moved(a.Graph, o) {
			continue
		}
		if _, paused := diagnose.Paused(a.Graph, o); !paused && len(heldChildren(root)) == 0 {
			candidates = append(candidates, o)
		}
	}
	return candidates
}

// moved also goes by the Cluster: a move marks objects one by one, and may have stopped there.
func moved(g *waitgraph.Graph, o *snapshot.Object) bool {
	cluster, _ := g.ClusterOf(o)
	return upstream.Moved(o) || (cluster != nil && upstream.Moved(cluster))
}

func (a *Assessment) findGrounds() {
	var released []*snapshot.Object
	for _, o := range a.Candidates() {
		abandonable := a.Graph.IsInfraMachine(o) && a.wholeClusterDeleting(o)
		for _, finalizer := range o.Finalizers {
			grounds, evidence := v1alpha1.GroundsGone, a.gone(o, finalizer)
			if evidence == nil && abandonable && slices.Contains(a.Graph.ProviderFinalizers(o), finalizer) {
				grounds, evidence = a.abandon(o, finalizer)
			}
			if evidence != nil {
				released = append(released, o)
				a.Deletion.Releases = append(a.Deletion.Releases, v1alpha1.Release{Object: o.Ref(), Finalizer: finalizer, Grounds: grounds, Evidence: evidence})
			}
		}
	}
	for i, o := range released {
		release := &a.Deletion.Releases[i]
		release.Leaves = a.Facts.Leaves(a.Graph, o, release.Finalizer)
	}
}

func (a *Assessment) allowed(o *snapshot.Object, finalizer string, grounds v1alpha1.Grounds) bool {
	return a.Options.Allows(grounds) && a.Options.Permit.AllowsRelease(o.UID, finalizer, grounds)
}

func (a *Assessment) abandon(o *snapshot.Object, finalizer string) (v1alpha1.Grounds, []v1alpha1.Evidence) {
	var next time.Time
	var withheld *v1alpha1.Withheld
	for _, ground := range abandoning {
		if !a.allowed(o, finalizer, ground.grounds) {
			continue
		}
		shown, ok := ground.rule(a, o, finalizer)
		if !ok {
			continue
		}
		if wedge := a.wedge(o, finalizer, ground.grounds); wedge != nil {
			withheld = cmp.Or(withheld, wedge)
			continue
		}
		if !shown.from.After(a.Now) {
			return ground.grounds, shown.evidence
		}
		if shown.undated {
			withheld = cmp.Or(withheld, a.undatedOutage(o, finalizer))
		}
		// No time passes in a dump, so it never shows an outage for longer.
		if !shown.undated || a.Graph.Live() {
			next = earliest(next, shown.from)
		}
	}
	if withheld != nil {
		a.Deletion.Withheld = append(a.Deletion.Withheld, *withheld)
	}
	a.Countdown = earliest(a.Countdown, next)
	return "", nil
}

// wholeClusterDeleting goes by the HostedCluster where there is one: a live one makes its Cluster again.
func (a *Assessment) wholeClusterDeleting(o *snapshot.Object) bool {
	top := a.Graph.TopCluster(o)
	return top != nil && top.Deleting()
}

func (a *Assessment) gone(o *snapshot.Object, finalizer string) []v1alpha1.Evidence {
	if len(a.Facts.Cloud) == 0 || finalizer == DestroyFinalizer || !a.allowed(o, finalizer, v1alpha1.GroundsGone) {
		return nil
	}
	guarded := a.Graph.Guards(o, finalizer)
	if !guarded.Complete {
		return nil
	}
	var evidence []v1alpha1.Evidence
	for _, r := range guarded.Resources {
		switch finding := a.Facts.Cloud[r.ID]; {
		case r.State == v1alpha1.ResourceRetained:
		case finding.State == v1alpha1.ResourceAbsent:
			evidence = append(evidence, v1alpha1.Evidence{Object: o.Ref(), Field: "cloud", Text: r.ID + ": " + finding.Reason})
		default:
			return nil
		}
	}
	return evidence
}

func providerFailed(a *Assessment, o *snapshot.Object, finalizer string) (showing, bool) {
	evidence := a.Facts.failed[Guard{o.UID, finalizer}]
	failure, failed := diagnose.Failure(a.Graph, o, finalizer)
	// A young deletion's Events are not worth a watch of their own.
	old := a.Now.Sub(o.DeletingSince()) >= min(a.Options.FailedAfter, a.Options.StuckAfter)
	if !failed && old && len(evidence) == 0 {
		failure, failed = diagnose.FailureEvent(a.Graph, o, finalizer, a.Now)
	}
	if failed && !failure.Transient {
		evidence = failure.Evidence
	}
	return showing{from: o.DeletingSince().Add(a.Options.FailedAfter), evidence: evidence}, len(evidence) > 0
}

func credentialsInvalid(a *Assessment, o *snapshot.Object, _ string) (showing, bool) {
	_, hosted := a.Graph.ClusterOf(o)
	status, evidence := CredentialStatus(hosted)
	return showing{from: o.DeletingSince().Add(a.Options.FailedAfter), evidence: evidence}, status == CredentialsInvalid
}

func timedOut(a *Assessment, o *snapshot.Object, _ string) (showing, bool) {
	limit := *a.Options.OrphanAfter
	text := fmt.Sprintf("deleting since %s, longer than %s", o.DeletingSince().UTC().Format(time.RFC3339), humanize.Age(limit))
	evidence := []v1alpha1.Evidence{{Object: o.Ref(), Field: "metadata.deletionTimestamp", Text: text}}
	return showing{from: o.DeletingSince().Add(limit), evidence: evidence}, true
}
