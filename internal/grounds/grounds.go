// Package grounds holds the reasons on which a finalizer is released without force, one file
// for each. It does no I/O and reads no clock.
package grounds

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// A ground is one reason to release a finalizer without force.
type ground struct {
	name v1alpha1.Grounds
	// applies reports whether the ground could ever hold for a finalizer. A dry run shows each one that does.
	applies func(a *assess.Assessment, o *snapshot.Object, finalizer string) bool
	// proves says from when the ground holds, if it does at all.
	proves func(a *assess.Assessment, o *snapshot.Object, finalizer string) (proof, bool)

	// needsCloud is true if only the cloud's answers can prove the ground.
	needsCloud bool
	// abandons is true if the ground gives up on a machine that may still run. It then waits for the whole cluster's delete.
	abandons bool
	// mustFinish withholds the ground where the abandoned machine would hold the cluster's network.
	mustFinish bool
}

// all lists the grounds, from the one that loses least. The first that holds is used.
var all = []ground{
	{name: v1alpha1.GroundsGone, applies: guardsAreKnown, proves: gone, needsCloud: true},
	{name: v1alpha1.GroundsProviderFailed, applies: goesWithCluster, proves: providerFailed, abandons: true, mustFinish: true},
	{name: v1alpha1.GroundsCredentialsInvalid, applies: goesWithHosted, proves: credentialsInvalid, abandons: true, mustFinish: true},
	{name: v1alpha1.GroundsProviderAbsent, applies: goesWithHosted, proves: providerAbsent, abandons: true, mustFinish: true},
	{name: v1alpha1.GroundsTimedOut, applies: goesWithCluster, proves: timedOut, abandons: true},
}

// proof is the case for one finalizer's release on one ground.
type proof struct {
	// from is when the ground holds, if nothing changes.
	from     time.Time
	evidence []v1alpha1.Evidence
	// undated means that from counts from our own first sighting.
	undated bool
}

// applicable returns the grounds that the options allow and that could ever hold for a finalizer.
func applicable(a *assess.Assessment, o *snapshot.Object, finalizer string, cloudIsAsked bool) []ground {
	return lo.Filter(all, func(g ground, _ int) bool {
		return a.Options.Allows(g.name) && (cloudIsAsked || !g.needsCloud) && g.applies(a, o, finalizer)
	})
}

// Possible lists every ground on which a run could come to release a finalizer.
func Possible(a *assess.Assessment, o *snapshot.Object, finalizer string, cloudIsAsked bool) []v1alpha1.Grounds {
	if assess.Moved(a.Graph, o) {
		return nil
	}
	var possible []v1alpha1.Grounds
	for _, g := range applicable(a, o, finalizer, cloudIsAsked) {
		if wedge(a, o, finalizer, g) == nil {
			possible = append(possible, g.name)
		}
	}
	return possible
}

// Find enters into an assessment the releases that have grounds now, what is withheld, and when more will have.
func Find(a *assess.Assessment) {
	var inUse []string
	for _, o := range a.Candidates() {
		for _, finalizer := range o.Finalizers {
			name, evidence := firstToHold(a, o, finalizer)
			if name == "" {
				continue
			}
			if need := a.NeedOf(a.Graph.Node(o.UID)); need.Withholds() {
				inUse = append(inUse, need.Withheld(o)+".")
				continue
			}
			a.Deletion.Releases = append(a.Deletion.Releases, v1alpha1.Release{
				Object: o.Ref(), Finalizer: finalizer, Grounds: name, Evidence: evidence, Leaves: a.Facts.Guarded(a.Graph, o, finalizer),
			})
		}
	}
	a.Deletion.Notes = slices.Concat(a.Deletion.Notes, WithheldNotes(a), lo.Uniq(inUse))
}

func firstToHold(a *assess.Assessment, o *snapshot.Object, finalizer string) (v1alpha1.Grounds, []v1alpha1.Evidence) {
	var next time.Time
	var withheld *v1alpha1.Withheld
	for _, g := range applicable(a, o, finalizer, len(a.Facts.Cloud) > 0) {
		// The top is the HostedCluster where there is one, since a live one would make its Cluster again.
		if (g.abandons && !a.Graph.TopCluster(o).Deleting()) || !a.Options.Permit.AllowsRelease(o.UID, finalizer, g.name) {
			continue
		}
		proven, ok := g.proves(a, o, finalizer)
		if !ok {
			continue
		}
		if wedged := wedge(a, o, finalizer, g); wedged != nil {
			withheld = cmp.Or(withheld, wedged)
			continue
		}
		if !proven.from.After(a.Now) {
			return g.name, proven.evidence
		}
		if proven.undated {
			withheld = cmp.Or(withheld, undatedOutage(a, o, finalizer))
		}
		// No time passes in a dump, so it never shows an outage for longer.
		if !proven.undated || a.Graph.Live() {
			next = assess.Earliest(next, proven.from)
		}
	}
	if withheld != nil {
		a.Deletion.Withheld = append(a.Deletion.Withheld, *withheld)
	}
	a.Countdown = assess.Earliest(a.Countdown, next)
	return "", nil
}

// goesWithCluster reports whether a finalizer is a provider's on a machine whose whole cluster is, or is about to be, deleted.
func goesWithCluster(a *assess.Assessment, o *snapshot.Object, finalizer string) bool {
	if !a.Graph.IsInfraMachine(o) {
		return false
	}
	top := a.Graph.TopCluster(o)
	return top != nil && (top.Deleting() || a.Graph.Node(top.UID) != nil) && slices.Contains(a.Graph.ProviderFinalizers(o), finalizer)
}

func goesWithHosted(a *assess.Assessment, o *snapshot.Object, finalizer string) bool {
	return goesWithCluster(a, o, finalizer) && a.Graph.TopCluster(o).Kind == upstream.HostedCluster
}
