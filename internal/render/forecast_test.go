package render

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render/rendertest"
	"github.com/teardown/teardown/internal/synopsis"
)

// destroying is the plan to destroy live targets.
func destroying(targets ...v1alpha1.Deletion) v1alpha1.Plan {
	p := v1alpha1.Plan{Command: "destroy", CreatedAt: *rendertest.Ago(0)}
	for _, d := range targets {
		steps := []v1alpha1.Step{{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenAlways, Object: d.Target}}
		p.Targets = append(p.Targets, v1alpha1.TargetPlan{Target: d.Target, State: d.State, Forecast: d.Forecast, Steps: steps})
	}
	p.Totals = new(synopsis.Total(p.Targets))
	return p
}

func TestEveryFormatShowsEachFindingAndOnlyClearIsAnAllClear(t *testing.T) {
	all := rendertest.Foreboding()
	for name, c := range map[string]struct {
		forecast v1alpha1.Forecast
		shown    string
		clear    bool
	}{
		"breaks":    {v1alpha1.Forecast{WouldBreak: all.WouldBreak}, "Cluster fleet/ash", false},
		"hangs":     {v1alpha1.Forecast{WouldBlock: all.WouldBlock}, "CredentialsInvalid", false},
		"unchecked": {v1alpha1.Forecast{Unchecked: all.Unchecked}, "Deployment.apps in hypershift", false},
		"leaves":    {v1alpha1.Forecast{WouldLeave: all.WouldLeave}, "infrastructure that", true},
	} {
		target := rendertest.Live("elm", c.forecast)
		d := rendertest.Diagnosis(target)
		d.Fleet = new(synopsis.Fleet(d.Deletions))
		for format, out := range map[string]string{
			"explain": printed(t, Explain, d, Style{}),
			"html":    printed(t, HTML, d, Style{}),
			"check":   printed(t, Check, d, Style{}),
			"mermaid": printed(t, unstyled(Mermaid), d, Style{}),
			"plan":    printed(t, planFor(true), destroying(target), Style{}),
			"prompt":  printed(t, planFor(false), destroying(target), Style{}),
		} {
			if !strings.Contains(out, c.shown) {
				t.Errorf("%s as %s lacks %q:\n%s", name, format, c.shown, out)
			}
			if want := c.clear && (format == "explain" || format == "html"); strings.Contains(out, allClear) != want {
				t.Errorf("%s as %s: want the all-clear = %t:\n%s", name, format, want, out)
			}
		}
	}
}

func TestALargeFleetFitsAScreenOrTwoUnlessItIsWide(t *testing.T) {
	d := rendertest.Checked(500)
	if lines := strings.Count(printed(t, Check, d, testStyle(120)), "\n"); lines > 50 {
		t.Errorf("500 clusters take %d lines", lines)
	}
	if rows := strings.Count(printed(t, CheckWide, d, Style{}), "HostedCluster/ci-"); rows != 500 {
		t.Errorf("wide has %d rows, want 500", rows)
	}
}
