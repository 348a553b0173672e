package plan

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Outline is the preview for a target in a dump, where neither workload cluster nor cloud can be asked.
func Outline(a *assess.Assessment, request Request) v1alpha1.TargetPlan {
	t := &turn{State: NewState(request, Origin{}), a: a, in: Input{Now: a.Now}}
	t.options, t.target, t.found, t.workload.duties = a.Options, a.Target().Ref(), true, dutiesOf(a, request)
	t.state, t.forecast = a.Deletion.State, a.Deletion.Forecast
	if refuseRequest(t) || refuseForce(t) {
		return t.Refused(t.out.Outcome)
	}
	if t.workload.refusal != nil {
		return t.Refused(OutcomeOf(t.workload.refusal))
	}
	return t.preview()
}

// Steps lists what could be done to an assessed target's objects once it is being deleted, whatever is refused.
// clouds names those for which there are credentials.
func Steps(a *assess.Assessment, clouds ...string) []v1alpha1.Step {
	t := &turn{State: State{options: a.Options, request: Request{Clouds: clouds}}, a: a}
	return slices.Concat(repairSteps(t), releaseSteps(t))
}

// Refused is the plan of a run that ends before its first change.
func (s *State) Refused(outcome *Outcome) v1alpha1.TargetPlan {
	p := v1alpha1.TargetPlan{Target: s.request.Target, State: s.state, Refused: outcome.Message, Steps: []v1alpha1.Step{}}
	if !s.gone || s.found {
		p.Target = s.target
	}
	if s.request.Destroy && !s.gone {
		p.Forecast = s.forecast
	}
	return p
}

// preview is everything that the run could do: the steps of each phase that is still to come.
func (t *turn) preview() v1alpha1.TargetPlan {
	p := v1alpha1.TargetPlan{Target: t.request.Target, State: v1alpha1.StateGone, Steps: []v1alpha1.Step{}}
	phases := slices.Concat(acting, closing)
	if t.a == nil {
		remains := t.remains()
		phases, p.Parts, p.Notes = closing, nextParts(t, remains), remainsNotes(t, remains)
	}
	for _, phase := range phases {
		if phase.steps != nil {
			p.Steps = append(p.Steps, phase.steps(t)...)
		}
	}
	if t.found {
		p.Target = t.target
	}
	if t.a != nil {
		p.State, p.Clusters = t.a.Deletion.State, liveClusters(t.a)
		if causes, whole := synopsis.Repairable(t.a.Deletion); whole && (t.ledger == nil || record.LivesOn(t.ledger.Record()) == "") {
			p.FixClears = causes
		}
		p.Unaccounted = unaccounted(t.a, p.Steps)
		p.Stays, p.Spared = t.workload.stays(), t.workload.spared()
		p.Forecast = t.planForecast()
		p.Notes = slices.Concat(targetNotes(t.a), t.workload.notes(p.Leaves(v1alpha1.RemnantWorkloadResources)))
	}
	t.infra.addTo(&p)
	if t.a != nil {
		p.Notes = append(p.Notes, limitNotes(t)...)
	}
	return p
}

// planForecast is the target's forecast, less the remnants that this very run removes.
func (t *turn) planForecast() v1alpha1.Forecast {
	w, infra := &t.workload, t.request.Infra
	removed := map[v1alpha1.RemnantKind]bool{
		v1alpha1.RemnantWorkloadResources: w.cleansItself() || w.unable == "" && w.hyperShiftCleans(),
		v1alpha1.RemnantInfrastructure:    infra != nil && !infra.SecretsOnly,
	}
	f := t.forecast
	f.WouldLeave = nil
	for _, remnant := range t.forecast.WouldLeave {
		if !removed[remnant.Kind] {
			f.WouldLeave = append(f.WouldLeave, remnant)
		}
	}
	return f
}

// unaccounted lists the gaps that the releases among the steps would open, if each went on the ground that loses most.
func unaccounted(a *assess.Assessment, steps []v1alpha1.Step) []v1alpha1.Gap {
	var gaps []v1alpha1.Gap
	for _, step := range steps {
		n := a.Graph.Node(step.Object.UID)
		if step.Action != v1alpha1.ActionRelease || n == nil || len(step.Grounds) == 0 {
			continue
		}
		for _, gap := range a.Unaccounted(n.Object, worstRelease(step)) {
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

// liveClusters are the clusters whose deletion the run begins.
func liveClusters(a *assess.Assessment) []v1alpha1.Ref {
	if !isLive(a) {
		return nil
	}
	var clusters []v1alpha1.Ref
	for _, n := range a.Graph.Nodes {
		o := n.Object
		if !n.InScope || o.Deleting() || !upstream.IsCluster(o.Kind) {
			continue
		}
		// A hosted cluster is named once, by its HostedCluster.
		if _, hosted := a.Graph.ClusterOf(o); hosted == nil || o.Kind == upstream.HostedCluster || o == a.Target() {
			clusters = append(clusters, o.Ref())
		}
	}
	return clusters
}

// targetNotes say what the steps do not: what goes along with the target, and what stays.
func targetNotes(a *assess.Assessment) []string {
	notes := slices.Concat(overrideNote(a), contentsNote(a), lostDataNote(a), grounds.PlanNotes(a))
	for _, note := range a.Graph.Notes {
		notes = append(notes, strings.TrimSuffix(note, "."))
	}
	if a.Options.Allows(v1alpha1.GroundsForced) {
		notes = append(notes, a.WithheldFromForce()...)
	}
	return notes
}

// overrideNote says why a plan that would break something is not refused.
func overrideNote(a *assess.Assessment) []string {
	if a.Target().Deleting() || !refuse.Overridden(a) || len(a.Impact().Harms) == 0 {
		return nil
	}
	return []string{"it is deleted whatever needs it, because it has the annotation " + v1alpha1.AllowDeleteAnnotation}
}

// contentsNote warns of what deleting a live Namespace or CRD takes with it. Without force, none of that is a step.
func contentsNote(a *assess.Assessment) []string {
	if a.Target().Deleting() || !assess.IsContainer(a.Target()) {
		return nil
	}
	inside := lo.Filter(a.Graph.Nodes[1:], func(n *waitgraph.Node, _ int) bool { return n.InScope && n.Object.Kind != snapshot.Event })
	var counts []string
	for _, alike := range lo.PartitionBy(inside, func(n *waitgraph.Node) string { return n.Object.Kind.Kind }) {
		counts = append(counts, humanize.Count(len(alike), alike[0].Object.Kind.Kind))
	}
	if len(counts) == 0 {
		return nil
	}
	return []string{"this also deletes " + humanize.List(counts)}
}

// lostDataNote names the claims that go with a Namespace because of this run, and are bound to a volume.
func lostDataNote(a *assess.Assessment) []string {
	target := a.Target()
	if target.Kind != snapshot.Namespace || (target.Deleting() && !assess.NeedsRepair(target) && !a.Options.Allows(v1alpha1.GroundsForced)) {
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

// limitNotes say why the run would do less than was asked.
func limitNotes(t *turn) []string {
	var notes []string
	for _, spot := range t.a.BlindSpots() {
		notes = append(notes, "nothing is released until this can be read: "+spot)
	}
	if t.options.Force && !t.mayForce() {
		notes = append(notes, "--force has no effect, because --grounds leaves out Forced")
	}
	return notes
}
