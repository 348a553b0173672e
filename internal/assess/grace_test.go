package assess_test

import (
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

// A run must not end a moment before HyperShift's own time-out ends the wait.
func TestGraceOutlastsHyperShiftsTimeouts(t *testing.T) {
	const outage = "503: ServiceUnavailable"
	machine := func(age string, more ...string) []*snapshot.Object {
		return graphtest.Vary(t, fixture.Stuck, append([]string{"403: AuthorizationFailed", outage, "age: 57m", "age: " + age}, more...)...)
	}
	cleanup := func(condition, age string, deleting ...string) []*snapshot.Object {
		return graphtest.Objects(t, `HostedCluster c/h {age: 1h}
			HostedControlPlane c-h/h {age: `+lo.FirstOr(deleting, age)+`, annotations: {hypershift.openshift.io/cluster: c/h}, status: {conditions: [{`+condition+`, lastTransitionTime: '@`+age+`'}]}}
			Deployment c-h/control-plane-operator {status: {availableReplicas: 1}}
			`+fixture.ControlPlaneNamespace)
	}
	const silent, working = "type: CVOScaledDown, status: 'True'", "type: CloudResourcesDestroyed, status: 'False', reason: RemainingCloudResources"
	const gaveUp, done = "type: CloudResourcesDestroyed, status: 'False', reason: CloudResourcesDeletionTimedOut", "type: CloudResourcesDestroyed, status: 'True'"
	for name, tc := range map[string]struct {
		objects []*snapshot.Object
		given   *time.Duration
		// left is zero once the period is over.
		left time.Duration
	}{
		"a machine about to be abandoned":      {objects: machine("9m59s"), left: 61 * time.Second},
		"one whose time has just come":         {objects: machine("10m1s"), left: 59 * time.Second},
		"one seen between two attempts":        {objects: machine("10m1s", "DeletionFailed", "Deleting"), left: 59 * time.Second},
		"one that an older release keeps":      {objects: machine("11m")},
		"one on a platform that is waited for": {objects: machine("10m1s", "type: Azure", "type: GCP")},
		"a given period is fixed":              {objects: machine("10m1s"), given: new(10 * time.Minute)},
		"a silent clean-up, before a requeue":  {objects: cleanup(silent, "10m59s"), left: 31 * time.Second},
		"a silent clean-up, well after it":     {objects: cleanup(silent, "11m30s")},
		"a clean-up just given up":             {objects: cleanup(gaveUp, "1s", "11m"), left: 74 * time.Second},
		"one given up a while ago":             {objects: cleanup(gaveUp, "2m", "13m")},
		"a clean-up that has just ended":       {objects: cleanup(done, "1s", "11m"), left: 74 * time.Second},
		"one that ended a while ago":           {objects: cleanup(done, "2m", "13m")},
		"a slow clean-up, before a requeue":    {objects: cleanup(working, "11m"), left: 30 * time.Second},
		"a slow clean-up, well after it":       {objects: cleanup(working, "11m30s")},
	} {
		t.Run(name, func(t *testing.T) {
			options := assess.Defaults()
			options.GracePeriod = tc.given
			grace := fixture.Assess(t, tc.objects, options, &assess.Facts{}).Grace(assess.Moments{})
			if left := max(0, grace.Ends.Sub(graphtest.Now)); left != tc.left || grace.Expired != (tc.left == 0) {
				t.Errorf("%s is left and expired is %t, want %s left", left, grace.Expired, tc.left)
			}
		})
	}
}

func TestGrace(t *testing.T) {
	young := []string{"age: 1h", "age: 11m", "age: 59m", "age: 11m", "age: 58m", "age: 11m"}
	for name, tc := range map[string]struct {
		change      []string
		given       *time.Duration
		lastRelease time.Duration
		progress    time.Duration
		expired     bool
	}{
		"stuck for long":                  {change: []string{fixture.Denied, ""}, expired: true},
		"a release a minute ago":          {change: []string{fixture.Denied, ""}, lastRelease: time.Minute},
		"a child that has just gone":      {change: []string{fixture.Denied, ""}, progress: time.Second},
		"a child that went a while ago":   {change: []string{fixture.Denied, ""}, progress: 2 * time.Minute, expired: true},
		"a release long ago":              {change: []string{fixture.Denied, ""}, lastRelease: 11 * time.Minute, expired: true},
		"stretched while it progresses":   {change: []string{fixture.Denied, "", "age: 57m", "age: 1m"}},
		"stretched by a countdown":        {change: append(young, "age: 57m", "age: 9m")},
		"a given one does not stretch":    {change: []string{"age: 57m", "age: 1m"}, given: new(10 * time.Minute), expired: true},
		"a public Azure cluster":          {change: append(young, "age: 57m", "age: 11m", fixture.Denied, ""), expired: true},
		"a private Azure cluster":         {change: append(young, "age: 57m", "age: 11m", fixture.Denied, "", "type: Azure", "type: Azure, azure: {topology: Private}")},
		"a delete in flight may yet fail": {change: []string{"DeletionFailed", "Deleting"}},
	} {
		t.Run(name, func(t *testing.T) {
			options := assess.Defaults()
			options.GracePeriod = tc.given
			run := assess.Moments{Began: graphtest.Now}
			if tc.lastRelease != 0 {
				run.Released = graphtest.Now.Add(-tc.lastRelease)
			}
			if tc.progress != 0 {
				run.Progressed = graphtest.Now.Add(-tc.progress)
			}
			if grace := fixture.Assess(t, graphtest.Vary(t, fixture.Stuck, tc.change...), options, &assess.Facts{}).Grace(run); grace.Expired != tc.expired {
				t.Errorf("got %+v, want expired=%v", grace, tc.expired)
			}
		})
	}
}
