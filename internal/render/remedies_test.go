package render

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render/rendertest"
	"github.com/teardown/teardown/internal/synopsis"
)

// sharedBacklog has two deletions that wait for one Deployment, and a young one whose cause is a guess.
func sharedBacklog() v1alpha1.Diagnosis {
	manager := v1alpha1.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "capz-system", Name: "manager"}
	d := rendertest.Diagnosis(rendertest.Azure("alder", 1))
	d.Deletions = append(d.Deletions, rendertest.Azure("birch", 1), rendertest.Azure("cedar", 1))
	for i := range d.Deletions[:2] {
		b := &d.Deletions[i].Blockers[0]
		b.Cause, b.Fault, b.Remedy = v1alpha1.CauseControllerAbsent, new(manager), v1alpha1.Remedy{
			Summary: "Start it.", Command: "kubectl scale deployment/manager -n capz-system --replicas=1",
			Effect: v1alpha1.EffectChanges, Repair: &v1alpha1.Repair{Action: v1alpha1.RepairStart, Object: manager},
		}
	}
	young := &d.Deletions[2]
	young.State, young.Awaiting, young.Blockers, young.Releases = v1alpha1.StateProgressing, young.Blockers, nil, nil
	b := &young.Awaiting[0]
	b.Cause, b.Likely, b.Summary = v1alpha1.CauseDependencyMissing, true, "Secret cloud is gone."
	b.Remedy = v1alpha1.Remedy{Summary: "Read the log.", Command: "kubectl logs deployment/manager", Effect: v1alpha1.EffectLooks}
	d.SharedFaults = synopsis.SharedFaults(d.Deletions)
	return d
}

func TestRemediesAreShownInEveryView(t *testing.T) {
	d := sharedBacklog()
	status := v1alpha1.Event{Type: v1alpha1.EventStatus, Target: d.Deletions[2].Target, Deletion: &d.Deletions[2]}
	early := []string{"DependencyMissing (likely)", "Secret cloud is gone.", "[only looks]", "kubectl logs deployment/manager"}
	repair := []string{"[makes the change]", "teardown fix hc/alder -n clusters", "--stuck-after"}
	shared := "2 wait for Deployment capz-system/manager"
	for name, test := range map[string]struct {
		out  string
		want []string
	}{
		"explain":  {printed(t, Explain, d, testStyle(0)), repair},
		"scan":     {printed(t, Scan, d, testStyle(0)), append(repair, shared)},
		"html":     {printed(t, HTML, d, testStyle(0)), append(repair, shared)},
		"progress": {logged(t, "plain", status, status), nil},
	} {
		for _, want := range append(test.want, early...) {
			if !strings.Contains(test.out, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, test.out)
			}
		}
		if strings.Contains(test.out, "fix hc/cedar") || strings.Count(test.out, "kubectl logs") != 1 {
			t.Errorf("%s offers fix for a guess, or repeats a remedy:\n%s", name, test.out)
		}
	}
}
