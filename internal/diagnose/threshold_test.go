package diagnose_test

import (
	"cmp"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// A run sleeps until the next threshold, so a rule that compares with the clock in any other way would never fire.
func TestADiagnosisHoldsUntilItsNextThreshold(t *testing.T) {
	crossed := 0
	for _, c := range readCases(t) {
		objects, target, facts := c.objects(), c.assess(t).Target(), &assess.Facts{}
		look := func(now time.Time) (d v1alpha1.Deletion, next time.Time) {
			s := graphtest.Live(objects)
			a := plan.Assess(s, graphtest.Rules(t), target, assess.Defaults(), facts, now)
			facts.Watch(a)
			next = assess.Earliest(s.NextThreshold(), a.Countdown)
			// A live source tells of a Lease's lapse.
			for _, o := range objects {
				if o.Kind == snapshot.Lease && o.LeaseEnd().After(now) {
					next = assess.Earliest(next, o.LeaseEnd())
				}
			}
			return a.Deletion, next
		}
		for now := cmp.Or(target.DeletingSince(), c.want.Now); !now.IsZero(); {
			first, next := look(now)
			until := cmp.Or(next, now.Add(1000*time.Hour))
			last, _ := look(until.Add(-time.Millisecond))
			if diff := gocmp.Diff(first, last); diff != "" {
				t.Errorf("%s: the diagnosis changes between %s and %s:\n%s", c.name, now, until, diff)
			}
			now, crossed = next, crossed+1
		}
	}
	if crossed < 100 {
		t.Errorf("only %d thresholds were crossed", crossed)
	}
}
