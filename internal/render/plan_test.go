package render

import (
	"io"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/render/rendertest"
	"github.com/teardown/teardown/internal/synopsis"
)

func planFor(dryRun bool) func(io.Writer, v1alpha1.Plan, Style) error {
	return func(w io.Writer, p v1alpha1.Plan, style Style) error { return Plan(w, p, style, dryRun) }
}

func reviewedPlan() v1alpha1.Plan {
	stuck := rendertest.Azure("larch", 3)
	var steps []v1alpha1.Step
	for i, r := range stuck.Releases {
		step := v1alpha1.Step{
			Action: v1alpha1.ActionRelease, When: v1alpha1.WhenAlways, Object: r.Object, Finalizer: r.Finalizer,
			Grounds: []v1alpha1.Grounds{r.Grounds, v1alpha1.GroundsForced}, Resources: r.Leaves,
		}
		if i == 0 {
			step.When = v1alpha1.WhenIfGrounds
		}
		steps = append(steps, step)
	}
	forced := func(action v1alpha1.Action, o v1alpha1.Ref, finalizer string) v1alpha1.Step {
		return v1alpha1.Step{Action: action, When: v1alpha1.WhenIfForced, Object: o, Finalizer: finalizer}
	}
	steps = append(steps,
		forced(v1alpha1.ActionRelease, v1alpha1.Ref{Kind: "Pod", Namespace: "clusters-larch", Name: "etcd-0"}, assess.GraceFinalizer),
		forced(v1alpha1.ActionFinalizeNamespace, v1alpha1.Ref{Kind: "Namespace", Name: "clusters-larch"}, ""),
		forced(v1alpha1.ActionRelease, stuck.Target, "hypershift.openshift.io/finalizer"))
	last := &steps[len(steps)-1]
	last.LossUnknown, last.Identifiers = true, []v1alpha1.Identifier{{Field: "spec.infraID", Value: "larch-spr4g"}}
	target := func(name string) v1alpha1.Ref { return rendertest.Azure(name, 0).Target }
	p := v1alpha1.Plan{Command: "finish", Context: "east", Server: "https://api.east.example.com:6443", Targets: []v1alpha1.TargetPlan{
		{Target: stuck.Target, State: v1alpha1.StateStuck, Steps: steps, Notes: []string{"the workload cluster is unreachable"}},
		{Target: target("alder"), State: v1alpha1.StateProgressing},
		{Target: target("rowan"), State: v1alpha1.StateNotDeleting, Refused: "it is not being deleted"},
		{Target: target("birch"), State: v1alpha1.StateGone},
	}}
	p.Totals = new(synopsis.Total(p.Targets))
	return p
}
