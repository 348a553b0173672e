package synopsis

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

// stoppedBy makes a blocker whose pointers are its own.
func stoppedBy(namespace string) v1alpha1.Blocker {
	fault := v1alpha1.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: namespace, Name: "manager"}
	return v1alpha1.Blocker{Cause: v1alpha1.CauseControllerAbsent, Fault: &fault, Remedy: v1alpha1.Remedy{
		Summary: "Start it.", Command: "scale", Repair: &v1alpha1.Repair{Action: v1alpha1.RepairStart, Object: fault},
	}}
}

func TestSharedFaults(t *testing.T) {
	type deletion = v1alpha1.Deletion
	early := func(d *deletion) { d.Blockers, d.Awaiting = nil, d.Blockers }
	for name, test := range map[string]struct {
		second func(*deletion)
		want   string
	}{
		"one object":      {func(*deletion) {}, "2 scale"},
		"another version": {func(d *deletion) { d.Blockers[0].Fault.APIVersion, d.Blockers[0].Fault.UID = "apps/v2", "u" }, "2 scale"},
		"known early":     {early, "2 scale"},
		"another command": {func(d *deletion) { d.Blockers[0].Remedy.Command = "other" }, "2 "},
		"a namesake":      {func(d *deletion) { d.Blockers[0] = stoppedBy("b") }, ""},
		"another context": {func(d *deletion) { d.Context = "west" }, ""},
		"another cause":   {func(d *deletion) { d.Blockers[0].Cause = v1alpha1.CauseWebhookBlocked }, ""},
		"no fault":        {func(d *deletion) { d.Blockers[0].Fault = nil }, ""},
		"a deliberate wait": {func(d *deletion) {
			d.Blockers[0].Until = &metav1.Time{}
			early(d)
		}, ""},
	} {
		first := deletion{Target: v1alpha1.Ref{Name: "first"}, Blockers: []v1alpha1.Blocker{stoppedBy("a"), stoppedBy("a")}}
		second := deletion{Target: v1alpha1.Ref{Name: "second"}, Blockers: []v1alpha1.Blocker{stoppedBy("a")}}
		test.second(&second)
		got := lo.Map(SharedFaults([]deletion{first, second}), func(f v1alpha1.SharedFault, _ int) string {
			return fmt.Sprint(len(f.Targets), " ", f.Remedy.Command)
		})
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestSiblingsFoldWhateverTheirFaultAndRepair(t *testing.T) {
	guess := stoppedBy("a")
	guess.Likely = true
	if groups := Groups([]v1alpha1.Blocker{stoppedBy("a"), stoppedBy("a"), stoppedBy("b"), guess}); len(groups) != 2 || len(groups[0]) != 3 {
		t.Errorf("want three that fold and a likely one apart, got %v", groups)
	}
}

func TestADeletionIsWhollyRepairableOnlyIfEveryTroubleIs(t *testing.T) {
	for cause, want := range map[v1alpha1.Cause]bool{v1alpha1.CauseUnknown: true, v1alpha1.CauseCredentialsInvalid: false} {
		causes, whole := Repairable(v1alpha1.Deletion{Blockers: []v1alpha1.Blocker{stoppedBy("a")}, Awaiting: []v1alpha1.Blocker{{Cause: cause}}})
		if len(causes) != 1 || whole != want {
			t.Errorf("beside a young %s: got %v and %v", cause, causes, whole)
		}
	}
}
