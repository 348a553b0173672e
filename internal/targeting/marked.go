package targeting

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// PassOverMarked takes out of a selector's matches each marked cluster, its parts, and whatever holds one.
func PassOverMarked(s *snapshot.Snapshot, c *catalog.Catalog, matches []Target) (targets []Target, passed []v1alpha1.PassedOver) {
	for _, match := range matches {
		if marks := waitgraph.MarksOf(s, c, match.Object); len(marks) > 0 {
			passed = append(passed, v1alpha1.PassedOver{Target: match.Ref, Reason: marks[0].String()})
		} else {
			targets = append(targets, match)
		}
	}
	return targets, passed
}
