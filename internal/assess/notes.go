package assess

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
)

// Notes say what a plan's steps do not: what goes along with the target, and what stays.
func (a *Assessment) Notes() []string {
	notes := slices.Concat(a.Contents(), a.lostData(), a.PlanNotes())
	for _, note := range a.Graph.Notes {
		notes = append(notes, strings.TrimSuffix(note, "."))
	}
	if a.Options.Allows(v1alpha1.GroundsForced) {
		notes = append(notes, a.withheldFromForce()...)
	}
	return notes
}

// lostData names the claims that go with a Namespace because of this run, and are bound to a volume.
func (a *Assessment) lostData() []string {
	target := a.Target()
	if target.Kind != snapshot.Namespace || target.Deleting() && !needsRepair(target) && !a.Options.Allows(v1alpha1.GroundsForced) {
		return nil
	}
	var claims []string
	for _, n := range a.Graph.Target.Children {
		if n.InScope && n.Object.Kind == snapshot.Claim && n.Object.Text("spec.volumeName") != "" {
			claims = append(claims, n.Object.Name)
		}
	}
	if len(claims) == 0 {
		return nil
	}
	const named = 10
	return []string{"the data of " + humanize.Count(len(claims), "claim") + " goes too, unless a volume's policy is Retain: " + humanize.Some(claims, named)}
}
