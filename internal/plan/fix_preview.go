package plan

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
)

// previewFix lists the repairs that are due, and those that the deletion will come to need after them.
func (t *turn) previewFix() v1alpha1.TargetPlan {
	p := v1alpha1.TargetPlan{Target: t.target, State: t.state, Steps: []v1alpha1.Step{}}
	if t.a == nil {
		p.Target, p.Notes = t.request.Target, remainsNotes(t, t.remains())
		return p
	}
	later, _ := withhold(t, uniqueNeeds(needsOf(t, diagnose.ForeseeRepairs(t.a.Graph, eager(t)))))
	for i, n := range uniqueNeeds(slices.Concat(t.needs, later)) {
		p.Steps = append(p.Steps, n.step(lo.Ternary(i < len(t.needs), v1alpha1.WhenAlways, v1alpha1.WhenIfNeeded)))
	}
	p.Unrepaired, p.Stays = t.fix.withheld, t.workload.stays()
	if t.workload.hyperShiftCleans() {
		p.Notes = append(p.Notes, "HyperShift then removes the workload cluster's load balancers and volumes, as its annotation asks")
	}
	return p
}

// ShareStarts makes the previews of several fixes agree on the workloads that they share: a start that one withholds,
// all do. It tells each request of the starts, and changes the previews to match.
func ShareStarts(requests []Request, previews []v1alpha1.TargetPlan) {
	var barred []v1alpha1.WithheldRepair
	for _, p := range previews {
		for _, withheld := range p.Unrepaired {
			if isStart(withheld.Repair) {
				withheld.Reason = "it also serves " + p.Target.String() + ", and there " + withheld.Reason
				barred = append(barred, withheld)
			}
		}
	}
	for i := range previews {
		p, fix := &previews[i], Fix{Timeout: requests[i].Fix.Timeout, Barred: barred, LiveOn: requests[i].Fix.LiveOn}
		p.Steps = slices.DeleteFunc(p.Steps, func(step v1alpha1.Step) bool {
			withheld, isBarred := lo.Find(barred, func(w v1alpha1.WithheldRepair) bool { return w.Repair == *step.Repair })
			if isBarred {
				p.Unrepaired = append(p.Unrepaired, withheld)
			} else if isStart(*step.Repair) || step.When == v1alpha1.WhenAlways {
				fix.Planned = append(fix.Planned, *step.Repair)
			}
			return isBarred
		})
		requests[i].Fix = &fix
	}
}

// HoistStarts moves each start that several targets need out of their plans, and returns it once.
func HoistStarts(previews []v1alpha1.TargetPlan) (shared []v1alpha1.Step) {
	all := lo.FlatMap(previews, func(p v1alpha1.TargetPlan, _ int) []v1alpha1.Step { return p.Steps })
	for _, same := range lo.PartitionBy(all, func(step v1alpha1.Step) v1alpha1.Repair { return *step.Repair }) {
		if len(same) < 2 || !isStart(*same[0].Repair) {
			continue
		}
		step := lo.FindOrElse(same, same[0], func(step v1alpha1.Step) bool { return step.When == v1alpha1.WhenAlways })
		shared = append(shared, step)
		for i := range previews {
			p := &previews[i]
			rest := lo.Reject(p.Steps, func(own v1alpha1.Step, _ int) bool { return *own.Repair == *step.Repair })
			if len(rest) < len(p.Steps) {
				p.Steps, p.Shares = rest, append(p.Shares, step.Object)
			}
		}
	}
	return shared
}
