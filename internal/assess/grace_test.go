package assess_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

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
