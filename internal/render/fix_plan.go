package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// Repairs reports whether a plan of fix has a repair for a target.
func Repairs(t v1alpha1.TargetPlan) bool { return len(t.Steps)+len(t.Shares) > 0 }

// FixPlan prints the repairs that fix could make. One that several targets share is printed once.
func FixPlan(w io.Writer, p v1alpha1.Plan, style Style, dryRun bool) error {
	s := &sheet{Style: style}
	s.planHead(p)
	for _, t := range p.Targets {
		s.space()
		s.targetRepairs(t)
	}
	for _, step := range p.Steps {
		s.space()
		if step.Repair == nil {
			s.item("May", bold, describeSteps([]v1alpha1.Step{step}))
			continue
		}
		sharing := lo.CountBy(p.Targets, func(t v1alpha1.TargetPlan) bool { return slices.Contains(t.Shares, step.Object) })
		s.say(bold, "For "+humanize.Count(sharing, "deletion"))
		s.repairStep(step)
	}
	s.space()
	if n := lo.CountBy(p.Targets, Repairs); n > 0 {
		if len(p.Targets) > 1 {
			s.say(bold, fmt.Sprintf("%d of %s can be repaired.", n, humanize.Count(len(p.Targets), "deletion")))
		}
		s.say(normal, "No finalizer is released. The controllers go on deleting, cloud resources included.")
	}
	if dryRun {
		s.say(normal, "This was a dry run; nothing was changed.")
	}
	return s.writeTo(w)
}

func (s *sheet) targetRepairs(t v1alpha1.TargetPlan) {
	state := map[v1alpha1.State]string{
		v1alpha1.StateStuck: " is stuck", v1alpha1.StateProgressing: " is being deleted",
		v1alpha1.StateNotDeleting: " is live", v1alpha1.StateGone: " is already gone",
	}
	s.say(bold, t.Target.String()+state[t.State])
	if t.Refused != "" {
		s.item("Refused", red, t.Refused)
		return
	}
	for _, workload := range t.Shares {
		s.item("Needs", normal, workload.String()+"; see below")
	}
	for _, step := range t.Steps {
		s.repairStep(step)
	}
	s.unrepaired(t.Unrepaired)
	if len(t.Stays) > 0 {
		s.item("Stays", yellow, "the workload cluster's "+countResources(t.Stays)+", which the record will list")
	}
	s.items("Note", normal, t.Notes, len(t.Notes))
}

func (s *sheet) repairStep(step v1alpha1.Step) {
	label, text := "Will", synopsis.Repair(*step.Repair)
	if step.When == v1alpha1.WhenIfNeeded {
		label, text = "May", text+", if the deletion comes to wait for that"
	}
	s.item(label, bold, text)
	if len(step.Evidence) > 0 {
		s.hang("· ", faint, step.Evidence[0].Text)
	}
	if step.Shared {
		s.hang("· ", yellow, "it serves other clusters too, and takes up all of its work again")
	}
}

func (s *sheet) unrepaired(withheld []v1alpha1.WithheldRepair) {
	s.items("Won't", yellow, lo.Map(withheld, func(w v1alpha1.WithheldRepair, _ int) string { return unrepairedLine(w) }), mostGroups)
}

func unrepairedLine(w v1alpha1.WithheldRepair) string {
	return synopsis.Repair(w.Repair) + ": " + w.Reason
}
