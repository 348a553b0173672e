package plan_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

// shows checks a preview's steps.
func shows(want ...string) check {
	return equal("the steps", strings.Join(want, ", "), func(w *world) string {
		return strings.Join(lo.Map(w.plan.Steps, func(step v1alpha1.Step, _ int) string {
			return fmt.Sprintf("%s %s/%s %s", step.Action, step.Object.Kind, step.Object.Name, step.When)
		}), ", ")
	})
}

func notes(text string) check {
	return equal("a note says "+text, true, func(w *world) bool { return strings.Contains(strings.Join(w.plan.Notes, "\n"), text) })
}

func stays(want int) check {
	return equal("what stays", want, func(w *world) int { return len(w.plan.Stays) })
}

func TestAPreviewShowsEachStepInOrder(t *testing.T) {
	always := func(action v1alpha1.Action) string {
		return string(action) + " " + hc + " " + string(v1alpha1.WhenAlways)
	}
	request, deletion := always(v1alpha1.ActionRequestCleanup), always(v1alpha1.ActionDelete)
	table(t, given(destroyed, preview), rows{
		"HyperShift cleans":     given().want("Previewed", shows(request, deletion), stays(0)),
		"it was asked already":  given(annotated("true")).want("Previewed", shows(request, deletion)),
		"we clean":              given(ourselves).want("Previewed", shows(always(v1alpha1.ActionCleanGuest), deletion), stays(0)),
		"nobody cleans":         given(cleanupFlag(false)).want("Previewed", shows(always(v1alpha1.ActionStopCleanup), deletion), stays(1), notes("are kept")),
		"a retained volume":     given(volume("kept", "Retain")).want("Previewed", stays(1)),
		"no way in, for a plan": given(unreachable, reviewed).want("Previewed", shows(deletion), notes("will be skipped")),
		"the infrastructure": given(infra).
			want("Previewed", shows(request, always(v1alpha1.ActionHold), deletion, always(v1alpha1.ActionDestroyInfrastructure))),
	})
	release := func(name string, when v1alpha1.When) string { return "Release " + name + " " + string(when) }
	table(t, preview, rows{
		"grounds that hold":    given(stuck).want("Previewed", shows(release("AzureMachine/m", v1alpha1.WhenAlways))),
		"grounds to come":      given(silent).want("Previewed", shows(release("AzureMachine/m", v1alpha1.WhenIfGrounds))),
		"force":                given(objects("Cluster n/c {age: 1h}"), force).want("Previewed", shows(release("Cluster/c", v1alpha1.WhenIfForced))),
		"force that is barred": given(objects("Cluster n/c {age: 1h}"), force, only(v1alpha1.GroundsGone)).want("Previewed", shows(), notes("no effect")),
		"a partial view":       given(stuck, forbid("Machine")).want("Previewed", notes("until this can be read")),
		"a namespace's data":   given(objects("Namespace n\n"+fixture.BoundClaim), destroy).want("Previewed", notes("the data of 1 claim")),
	})
}
