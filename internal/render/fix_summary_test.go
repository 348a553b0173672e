package render

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestFixPointsToFinishOnlyOnceARepairHasHadItsTime(t *testing.T) {
	var started []v1alpha1.Result
	for _, d := range sharedBacklog().Deletions[:2] {
		d.Blockers = d.Blockers[:1]
		started = append(started, v1alpha1.Result{
			Target: d.Target, Outcome: v1alpha1.OutcomeStillThere, Diagnosis: &d, Repairs: []v1alpha1.Repair{*d.Blockers[0].Remedy.Repair},
		})
	}
	interrupted := []v1alpha1.Result{{
		Target: started[0].Target, Outcome: v1alpha1.OutcomeInterrupted,
		TypedGaps: []v1alpha1.Gap{{Kind: v1alpha1.GapWorkloadUnread, Command: "teardown finish hc/alder"}},
	}}
	for name, test := range map[string]struct {
		results          []v1alpha1.Result
		followed, finish bool
		says             string
	}{
		"followed in vain": {started, true, true, "2 stuck"},
		"not followed":     {started, false, false, "2 progressing"},
		"interrupted":      {interrupted, true, false, "interrupted"},
	} {
		var out strings.Builder
		err := FixSummary(&out, v1alpha1.Summary{Results: test.results}, Style{}, test.followed, func(string) string { return "teardown finish -A" })
		if got := out.String(); err != nil || !strings.Contains(got, test.says) || strings.Contains(got, "teardown finish") != test.finish {
			t.Errorf("%s: want %q, and finish %t; got %v and\n%s", name, test.says, test.finish, err, got)
		}
	}
}
