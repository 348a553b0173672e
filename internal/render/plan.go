package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// Plan prints everything that a run could do, with like steps folded. For a dry
// run it also names the objects and the cloud ids; a prompt has no room for those.
func Plan(w io.Writer, p v1alpha1.Plan, style Style, dryRun bool) error {
	s := &sheet{Style: style}
	s.planHead(p)
	for _, t := range p.Targets {
		s.space()
		s.targetPlan(t, dryRun)
		s.forecast(t.Forecast, p.CreatedAt.Time)
	}
	for _, step := range p.Steps {
		s.space()
		s.item("May", bold, describeSteps([]v1alpha1.Step{step}))
	}
	unchecked := lo.FlatMap(p.Targets, func(t v1alpha1.TargetPlan, _ int) []string { return t.Unchecked })
	s.gaps(lo.Without(p.Gaps, unchecked...))
	s.totals(p)
	if dryRun {
		s.space()
		s.say(normal, "This was a dry run; nothing was changed.")
	}
	return s.writeTo(w)
}

// planHead says where a plan applies, and what it leaves out.
func (s *sheet) planHead(p v1alpha1.Plan) {
	if p.Server != "" {
		s.item("Context", bold, cmp.Or(p.Context, "none")+" ("+p.Server+")")
	}
	for _, passed := range p.PassedOver {
		s.item("Skips", yellow, passed.Target.String()+": "+passed.Reason)
	}
	if len(p.Targets)+len(p.PassedOver) == 0 {
		s.say(normal, "Nothing matched.")
	}
}

func (s *sheet) targetPlan(t v1alpha1.TargetPlan, detailed bool) {
	state := map[v1alpha1.State]string{
		v1alpha1.StateStuck: " is stuck", v1alpha1.StateProgressing: " is being deleted",
		v1alpha1.StateNotDeleting: " is live", v1alpha1.StateGone: " is already gone",
	}[t.State]
	if len(t.Parts) > 0 {
		state = " has gone before its parts"
	}
	if t.Outlook != "" && t.Outlook != v1alpha1.OutlookClear {
		state += ". " + verdict(t.Forecast)
	}
	s.say(bold, t.Target.String()+state)
	if t.Refused != "" {
		s.item("Refused", red, t.Refused)
		return
	}

	s.steps(t.Steps, detailed)
	if len(t.Steps) == 0 && t.State != v1alpha1.StateGone {
		s.item("Will", bold, "only wait; nothing here has grounds for a release")
	}
	losses := synopsis.LossesOf(t.Steps)
	if left := lossWords(losses); left != "" {
		s.item("Leaves", yellow, "may leave "+left+lo.Ternary(losses.Unnamed+losses.Unknown == 0, ", which the record will list", ""))
	}
	// The steps have told of the other kinds.
	told := []v1alpha1.GapKind{v1alpha1.GapFinalizerForced, v1alpha1.GapIncomplete, v1alpha1.GapAttached}
	gaps := lo.Reject(t.Unaccounted, func(gap v1alpha1.Gap, _ int) bool { return slices.Contains(told, gap.Kind) })
	s.items("Gaps", yellow, v1alpha1.GapMessages(gaps), len(gaps))
	stays := slices.DeleteFunc(slices.Clone(t.Stays), func(r v1alpha1.CloudResource) bool {
		return slices.ContainsFunc(t.Spared, func(spared v1alpha1.Spared) bool { return spared.ID == r.ID })
	})
	if len(stays) > 0 {
		s.item("Stays", yellow, countResources(stays))
		if detailed {
			s.ids(stays)
		}
	}
	s.spared(t.Spared)
	s.items("Note", normal, t.Notes, len(t.Notes))
}

// steps prints a target's steps under the label of their stage, in the run's order.
func (s *sheet) steps(steps []v1alpha1.Step, detailed bool) {
	forced := slices.ContainsFunc(steps, synopsis.MayBeForced)
	stages := lo.GroupBy(steps, func(step v1alpha1.Step) string {
		switch {
		case synopsis.MayBeForced(step):
			return "Force"
		case step.When == v1alpha1.WhenIfGrounds:
			return "May"
		case forced && (step.Action == v1alpha1.ActionDeleteNode || step.Action == v1alpha1.ActionDestroyInfrastructure):
			return "Then"
		default:
			return "Will"
		}
	})
	for _, stage := range []string{"Will", "May", "Force", "Then"} {
		label := stage
		for _, like := range foldSteps(stages[stage]) {
			s.item(label, bold, describeSteps(like))
			label = ""
			if detailed {
				s.stepNames(like)
			}
			// Without force, the line that sums the releases up says it all.
			s.stepLosses(like, forced)
			if detailed {
				s.ids(lo.FlatMap(like, func(step v1alpha1.Step, _ int) []v1alpha1.CloudResource { return step.Resources }))
			}
			s.stepIdentifiers(like, lo.Ternary(detailed, mostDetails, mostNames))
		}
	}
}

// foldSteps gathers like steps. It moves none across the start of a round of deletes, so the workers' do not take in the control plane's.
func foldSteps(steps []v1alpha1.Step) (folded [][]v1alpha1.Step) {
	from := 0
	for i, step := range steps {
		if i == len(steps)-1 || (step.Action != v1alpha1.ActionDelete && steps[i+1].Action == v1alpha1.ActionDelete) {
			folded, from = append(folded, lo.PartitionBy(steps[from:i+1], likeness)...), i+1
		}
	}
	return folded
}

func likeness(step v1alpha1.Step) string {
	return fmt.Sprint(step.Action, step.When, step.Object.GroupKind(), step.Finalizer, step.Grounds, step.Loses, step.LossUnknown, step.SkipsHooks)
}

func describeSteps(like []v1alpha1.Step) string {
	step, objects := like[0], like[0].Object.String()
	if len(like) > 1 {
		objects = humanize.Count(len(like), step.Object.Kind)
	}
	removing := ""
	if len(step.Resources) > 0 {
		removing = ": " + countResources(step.Resources)
	}
	switch step.Action {
	case v1alpha1.ActionRelease:
		if step.Finalizer == assess.GraceFinalizer {
			return "remove " + objects + " without word from the kubelet; containers may go on running"
		}
		return "release " + step.Finalizer + " from " + objects + onGrounds(step)
	case v1alpha1.ActionHold:
		return "hold it with openshift.io/destroy-cluster until its infrastructure is removed"
	case v1alpha1.ActionRequestCleanup:
		return "ask HyperShift to delete the workload cluster's load balancers and volumes, with their data" + removing
	case v1alpha1.ActionStopCleanup:
		return "switch HyperShift's own clean-up of the workload cluster off, by its annotation"
	case v1alpha1.ActionCleanGuest:
		return "delete the workload cluster's load balancers, volumes and snapshots, with their data" + removing
	case v1alpha1.ActionDrainNode:
		return "cordon and drain its Node"
	case v1alpha1.ActionDeleteNode:
		return "delete its Node"
	case v1alpha1.ActionFinalizeNamespace:
		return "delete whatever is left in " + objects + ", then finalize it"
	case v1alpha1.ActionRepairNamespace:
		return "repair stranded " + objects + ", which deletes everything in it"
	case v1alpha1.ActionDestroyInfrastructure:
		return "remove its infrastructure" + removing
	case v1alpha1.ActionCreateRecordCRD:
		return "create the TeardownRecord CRD (" + step.Object.Name + ") to keep the record in the cluster, " +
			"if anything is released or left; --local keeps it out"
	default:
		return strings.ToLower(string(step.Action)) + " " + objects
	}
}

func onGrounds(step v1alpha1.Step) string {
	grounds := lo.Map(step.Grounds, func(g v1alpha1.Grounds, _ int) string { return string(g) })
	switch {
	case step.When == v1alpha1.WhenAlways && len(grounds) > 0:
		return " (" + grounds[0] + ")"
	case step.When == v1alpha1.WhenIfGrounds && synopsis.MayBeForced(step):
		return ", or sooner if one of these comes to hold: " + strings.Join(lo.Without(grounds, string(v1alpha1.GroundsForced)), ", ")
	case step.When == v1alpha1.WhenIfGrounds:
		return ", if one of these comes to hold: " + strings.Join(grounds, ", ")
	default:
		return ""
	}
}

// countResources counts by type, whatever their state.
func countResources(resources []v1alpha1.CloudResource) string {
	counted := slices.Clone(resources)
	for i := range counted {
		counted[i].State = v1alpha1.ResourceUnknown
	}
	return synopsis.MayLeave(counted)
}

// mostDetails bounds the lines under one step. -o json has them all.
const mostDetails = 12

func (s *sheet) stepNames(like []v1alpha1.Step) {
	if len(like) > 1 {
		s.hang("  ", normal, humanize.Some(lo.Map(like, func(step v1alpha1.Step, _ int) string { return step.Object.Name }), mostDetails))
	}
}

func (s *sheet) ids(resources []v1alpha1.CloudResource) {
	// What is deleted outright must all be on show; what may be left is in the record.
	for i, r := range resources {
		if i == mostDetails && r.State != v1alpha1.ResourcePresent {
			s.beside(fmt.Sprintf("  and %d more; -o json lists them all", len(resources)-i))
			return
		}
		s.beside("  " + Text(r.ID))
	}
}

// spared lists all that a run does not delete, with one line for each reason.
func (s *sheet) spared(all []v1alpha1.Spared) {
	label := "Spared"
	for _, like := range lo.PartitionBy(all, func(one v1alpha1.Spared) string { return one.Reason }) {
		resources := lo.Map(like, func(one v1alpha1.Spared, _ int) v1alpha1.CloudResource { return one.CloudResource })
		s.item(label, yellow, countResources(resources)+" ("+string(like[0].Why)+"): "+like[0].Reason)
		label = ""
		for _, r := range resources {
			s.beside("  " + Text(r.ID))
		}
	}
}
