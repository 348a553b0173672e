package targeting

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestAgeFiltersOnANamedTarget(t *testing.T) {
	noon := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	live := &snapshot.Object{Created: noon}
	deleting := graphtest.Objects(t, `Cluster ns/c {age: 1h, finalizers: [f]}`)[0]
	since := deleting.DeletingSince()
	for name, c := range map[string]struct {
		selection Selector
		object    *snapshot.Object
		want      bool
	}{
		"missing":              {Selector{CreatedBefore: noon}, nil, true},
		"old enough":           {Selector{CreatedBefore: noon.Add(time.Second)}, live, true},
		"too young":            {Selector{CreatedBefore: noon}, live, false},
		"deleting long enough": {Selector{OnlyDeleting: true, DeletingBefore: since}, deleting, true},
		"deleting too briefly": {Selector{OnlyDeleting: true, DeletingBefore: since.Add(-time.Second)}, deleting, false},
		"live, to be refused":  {Selector{OnlyDeleting: true, DeletingBefore: noon}, live, true},
	} {
		if got := c.selection.Keeps(Target{Object: c.object}); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
