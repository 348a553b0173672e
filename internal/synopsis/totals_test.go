package synopsis

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestTotalCountsEachTargetOnce(t *testing.T) {
	release := func(when v1alpha1.When, vm string, grounds ...v1alpha1.Grounds) v1alpha1.Step {
		step := v1alpha1.Step{Action: v1alpha1.ActionRelease, When: when, Grounds: grounds, LossUnknown: vm == ""}
		if vm != "" {
			step.Resources = []v1alpha1.CloudResource{{Type: "VM", ID: vm}}
		}
		return step
	}
	plan := func(steps ...v1alpha1.Step) v1alpha1.TargetPlan {
		return v1alpha1.TargetPlan{State: v1alpha1.StateStuck, Steps: steps}
	}
	failed, forced := v1alpha1.GroundsProviderFailed, v1alpha1.GroundsForced
	got := Total([]v1alpha1.TargetPlan{
		plan(release(v1alpha1.WhenAlways, "a", failed), release(v1alpha1.WhenAlways, "b", failed), release(v1alpha1.WhenIfGrounds, "c", failed)),
		plan(release(v1alpha1.WhenAlways, "absent", v1alpha1.GroundsGone)),
		plan(release(v1alpha1.WhenIfGrounds, "d", failed)),
		plan(release(v1alpha1.WhenIfGrounds, "d", failed, forced)),
		plan(release(v1alpha1.WhenIfForced, "", forced)),
		{State: v1alpha1.StateStuck, FixClears: []v1alpha1.Cause{v1alpha1.CausePaused}},
		{State: v1alpha1.StateNotDeleting, Steps: []v1alpha1.Step{{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenAlways}}},
		{State: v1alpha1.StateNotDeleting, Refused: "no"},
		{State: v1alpha1.StateGone},
	})
	want := v1alpha1.Totals{
		Targets: 9, Releasing: 2, Releases: 3, MayRelease: 1, Forcing: 2, Waiting: 2, Refused: 1, Gone: 1, Live: 1, Fixable: 1,
		Leaves:  v1alpha1.Losses{Resources: []v1alpha1.TypeCount{{Type: "VM", Count: 2}}},
		AtWorst: v1alpha1.Losses{Resources: []v1alpha1.TypeCount{{Type: "VM", Count: 4}}, Unknown: 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
