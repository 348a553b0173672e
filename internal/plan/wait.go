package plan

import (
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/upstream"
)

// longestWait bounds a wait that no threshold ends, because the server's clock can be set while a timer runs.
const longestWait = time.Hour

// wait decides that there is nothing to do before a change, a threshold, or the first of the times.
func (t *turn) wait(times ...time.Time) bool {
	t.out.WakeAt, t.out.Idle = t.in.Now.Add(longestWait), true
	t.wakeBy(times...)
	return true
}

// wakeBy ends the decision's wait at the first of the times. Those that are past do not count.
func (t *turn) wakeBy(times ...time.Time) {
	for _, at := range times {
		if at.After(t.in.Now) {
			t.out.WakeAt = assess.Earliest(t.out.WakeAt, at)
		}
	}
}

// thresholds are the times at which the same objects may give another decision.
func (t *turn) thresholds() []time.Time {
	times := []time.Time{t.in.Snapshot.NextThreshold(), t.retryAt, t.cloud.next}
	if t.a != nil {
		times = append(times, t.a.Countdown)
		if _, hosted := t.a.Graph.ClusterOf(t.a.Target()); hosted != nil {
			times = append(times, upstream.PauseEnd(hosted))
		}
	}
	return times
}

// reached reports whether a time has come, and otherwise makes it a threshold.
func (t *turn) reached(at time.Time) bool { return t.in.Snapshot.Reached(at, t.in.Now) }
