// Package forecast says how the deletion of a live target would go: what it would break, what it would
// leave, and what could not be checked. Package diagnose says what would hold it up. It does no I/O and reads no clock.
package forecast

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// Of completes the forecast of a live target. diagnosed is what its graph and its diagnosis have missed.
func Of(a *assess.Assessment, diagnosed snapshot.Misses) v1alpha1.Forecast {
	f, s := a.Deletion.Forecast, a.Graph.Snapshot
	missed := s.MissesOf(func() {
		s.Miss(diagnosed)
		f.WouldBreak, f.WouldLeave = breakages(a), remnants(a)
		askForParts(a.Graph)
	})
	f.Unchecked = append(unchecked(a, missed), f.Unchecked...)
	return f.Judged()
}
