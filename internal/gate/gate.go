// Package gate stands between a decision and its changes. The prompt and a saved plan
// bound a run through Shown, and the controller's policy through Policy.
package gate

import (
	"context"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
)

// Gate is asked before every change.
type Gate interface {
	Admit(ctx context.Context, changes []plan.Change) Verdict
}

// Verdict sorts the changes of one decision.
type Verdict struct {
	Admitted []plan.Change
	// Unshown are steps that this run may never take.
	Unshown []v1alpha1.Step
	// Withheld are changes that it may not make yet.
	Withheld []Withheld
}

// Shown admits what a preview showed. With a nil Permit, as under --yes, it admits everything.
type Shown struct{ Permit *assess.Permit }

// Admit lets through each change whose every step was shown.
func (g Shown) Admit(_ context.Context, changes []plan.Change) Verdict {
	var v Verdict
	for _, c := range changes {
		unshown := lo.Reject(c.Steps, func(step v1alpha1.Step, _ int) bool { return g.Permit.Shows(step) })
		if len(unshown) == 0 {
			v.Admitted = append(v.Admitted, c)
		}
		v.Unshown = append(v.Unshown, unshown...)
	}
	return v
}
