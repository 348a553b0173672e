package grounds_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	deleteInFlight = `{type: VMRunning, status: "False", reason: Deleting}`
	failedEvent    = `
	Event c-h/e {type: Warning, involvedObject: {kind: AzureMachine, name: m, uid: "AzureMachine:c-h/m"}, reason: Error deleting AzureMachine, message: RESPONSE 403, lastTimestamp: "@2m"}`
)

func TestARecentFailureEventCountsAsTheConditionDoes(t *testing.T) {
	const throttledLater = `
	Event c-h/f {type: Warning, involvedObject: {kind: AzureMachine, name: m}, reason: Error deleting AzureMachine, message: RESPONSE 429, lastTimestamp: "@1m"}`
	for name, tc := range map[string]struct {
		change []string
		want   bool
	}{
		"its own":                    {want: true},
		"with no condition at all":   {change: []string{deleteInFlight, ""}, want: true},
		"an old one":                 {change: []string{`"@2m"`, `"@21m"`}},
		"from before its deletion":   {change: []string{`"@2m"`, `"@12m"`, "age: 57m", "age: 11m"}},
		"on a young machine":         {change: []string{"age: 57m", "age: 9m"}},
		"a namesake's":               {change: []string{"AzureMachine:c-h/m", "earlier"}},
		"its Machine's":              {change: []string{"{kind: AzureMachine, name: m, uid", "{kind: Machine, name: m, uid"}},
		"another reason":             {change: []string{"reason: Error deleting AzureMachine", "reason: Unhealthy"}},
		"throttling":                 {change: []string{"message: RESPONSE 403", "message: RESPONSE 429"}},
		"throttling since":           {change: []string{`"@2m"}`, `"@2m"}` + throttledLater}},
		"a condition that throttles": {change: []string{"reason: Deleting}", "reason: DeletionFailed, message: RESPONSE 429}"}},
	} {
		a := fixture.Assess(t, graphtest.Vary(t, fixture.Stuck+failedEvent, append([]string{fixture.Denied, deleteInFlight}, tc.change...)...), assess.Defaults(), &assess.Facts{})
		if got := fixture.ReleasedOn(a); (len(got) == 1) != tc.want {
			t.Errorf("%s: grounds are %v", name, got)
		}
	}
}

func TestAnEventInADumpIsRecentAsOfTheCapture(t *testing.T) {
	for name, tc := range map[string]struct {
		event, lease string
		later        time.Duration
		want         bool
	}{
		"judged half an hour later": {event: `"@2m"`, lease: lastRenewed("5s"), later: 30 * time.Minute, want: true},
		"judged a day later":        {event: `"@2m"`, lease: lastRenewed("5s"), later: 24 * time.Hour},
		"old when it was captured":  {event: `"@30m"`, lease: lastRenewed("5s")},
		"with no sign of that time": {event: `"@2m"`, later: 30 * time.Minute},
		"judged at once, with none": {event: `"@2m"`, want: true},
	} {
		objects := graphtest.Vary(t, fixture.Stuck+failedEvent+tc.lease, fixture.Denied, deleteInFlight, `"@2m"`, tc.event)
		a := plan.Assess(graphtest.Dump(objects), graphtest.Rules(t), objects[0], assess.Defaults(), &assess.Facts{}, graphtest.Now.Add(tc.later))
		if got := fixture.ReleasedOn(a); (len(got) == 1) != tc.want {
			t.Errorf("%s: grounds are %v", name, got)
		}
	}
}
