package diagnose

import (
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// eventLife is how long an API server keeps an Event by default.
const eventLife = time.Hour

// FailureEvent reports the newest of an object's own events that says its delete
// failed, if that is recent. Providers reset their condition at each attempt, so
// half of all looks show the failure only there.
func FailureEvent(g *waitgraph.Graph, o *snapshot.Object, finalizer string, now time.Time) (Failed, bool) {
	entry := g.Catalog.Entry(o.Kind, finalizer)
	if entry == nil || len(entry.Failure.Events) == 0 {
		return Failed{}, false
	}
	// A controller that still fails says so again within its longest back-off.
	recent := lo.Latest(seenAt(g, o, now).Add(-longestBackoff), now.Add(-eventLife))
	for _, event := range events(g, o, lo.Latest(o.DeletingSince(), recent)) {
		// Some providers use one reason for errors and for routine news.
		failed := reasonIn(entry.Failure.Events, event.reason) && (event.warning || event.message(g).complains())
		if failed && (!g.Live() || !g.Snapshot.Reached(event.at.Add(longestBackoff), now)) {
			return event.failed(g), true
		}
	}
	return Failed{}, false
}

// seenAt is when an object was read. A dump may be judged some time after it was
// taken, and then its Leases and the object's conditions say when that was.
func seenAt(g *waitgraph.Graph, o *snapshot.Object, now time.Time) time.Time {
	if g.Live() {
		return now
	}
	seen := lastRenewal(g.Snapshot)
	if seen.IsZero() {
		return now
	}
	for _, c := range o.Conditions() {
		seen = lo.Latest(seen, c.Changed)
	}
	return seen
}
