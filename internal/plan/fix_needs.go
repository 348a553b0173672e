package plan

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// need is a repair that a deletion needs.
type need struct {
	Repair
	evidence []v1alpha1.Evidence
	// shared is true for a workload that serves others too, and refused for an edit that a dead webhook would turn down.
	shared, refused bool
	// objection says why the repair must not be made, or nothing.
	objection string
}

func (n need) step(when v1alpha1.When) v1alpha1.Step {
	return v1alpha1.Step{Action: v1alpha1.ActionFix, When: when, Object: n.Object, Repair: &n.Repair.Repair, Evidence: n.evidence, Shared: n.shared}
}

// eager diagnoses a deletion of any age in full: a pause or a stopped controller does not pass with time.
func eager(t *turn) diagnose.Options {
	return diagnose.Options{Now: t.in.Now, Commands: t.options.Commands}
}

// neededRepairs are those that the root blockers call for now, and the starts that another run has made for this one too.
func neededRepairs(t *turn) []need {
	d := diagnose.Explain(t.a.Graph, eager(t))
	needs := needsOf(t, slices.Concat(d.Blockers, d.Awaiting))
	for _, start := range t.fix.known {
		if workload := t.object(start.Object); isStart(start) && workload != nil && !upstream.ScaledToZero(workload) && !slices.Contains(t.fix.made, start) {
			needs = append(needs, need{Repair: Repair{start, workload}})
		}
	}
	return uniqueNeeds(needs)
}

func uniqueNeeds(needs []need) []need {
	return lo.UniqBy(needs, func(n need) v1alpha1.Repair { return n.Repair.Repair })
}

// needsOf takes the repairs from blockers whose cause is certain. An edit comes after the starts that it needs in turn.
func needsOf(t *turn, blockers []v1alpha1.Blocker) []need {
	blockers = lo.Filter(blockers, func(b v1alpha1.Blocker, _ int) bool { return b.Remedy.Repair != nil && !b.Likely })
	var needs []need
	for _, b := range lo.UniqBy(blockers, func(b v1alpha1.Blocker) lo.Tuple2[v1alpha1.Repair, string] {
		return lo.T2(*b.Remedy.Repair, b.Object.Kind)
	}) {
		n := need{Repair: Repair{*b.Remedy.Repair, t.object(b.Remedy.Repair.Object)}, evidence: b.Evidence}
		waiting := t.a.Graph.Node(b.Object.UID)
		if n.Judged == nil || waiting == nil {
			continue
		}
		n.objection = diagnose.Remembered(t.a.Graph, waiting.Object, t.request.Fix.LiveOn)
		if n.Action == v1alpha1.RepairStart {
			n.shared = refuse.SharedWorkload(t.a, n.Judged, waiting.Object)
			if err := refuse.Start(t.a, n.Judged, waiting.Object, t.request.Fix.LiveOn); err != nil {
				n.objection = err.Error()
			}
		} else if refusers := diagnose.EditRefusers(t.a.Graph, n.Judged, eager(t)); len(refusers) > 0 {
			n.refused, needs = true, append(needs, needsOf(t, refusers)...)
		}
		needs = append(needs, n)
	}
	// One objection to a start stands for all who need it.
	slices.SortStableFunc(needs, func(a, b need) int { return len(b.objection) - len(a.objection) })
	return needs
}

// object returns the whole object that a reference names, or nil.
func (t *turn) object(ref v1alpha1.Ref) *snapshot.Object {
	o, _ := t.in.Snapshot.Get(ref.GroupKind(), ref.Namespace, ref.Name)
	if o == nil || o.UID != ref.UID || o.Partial {
		return nil
	}
	return o
}

// withhold sets aside the repairs that the run must not make.
func withhold(t *turn, needs []need) (allowed []need, withheld []v1alpha1.WithheldRepair) {
	for _, n := range needs {
		if why := objectionTo(t, n); why != "" {
			withheld = append(withheld, v1alpha1.WithheldRepair{Repair: n.Repair.Repair, Reason: why})
		} else {
			allowed = append(allowed, n)
		}
	}
	return allowed, withheld
}

func objectionTo(t *turn, n need) string {
	if sign := t.workload.elsewhere; sign != "" && sign != v1alpha1.ElsewherePaused {
		return "the cluster " + judge.Sign(sign)
	}
	if why := record.LivesOn(t.ledger.Record()); why != "" {
		return "the cluster " + why
	}
	barred, isBarred := lo.Find(t.request.Fix.Barred, func(other v1alpha1.WithheldRepair) bool { return other.Repair == n.Repair.Repair })
	switch {
	case n.objection != "":
		return n.objection
	case isBarred:
		return barred.Reason
	case slices.Contains(t.fix.made, n.Repair.Repair):
		return "that was done, and something has undone it; look for whatever manages " + n.Object.String()
	case !t.options.Permit.Shows(n.step(v1alpha1.WhenAlways)):
		return "the plan did not show that; run fix again"
	}
	return ""
}
