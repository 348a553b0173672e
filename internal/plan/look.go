package plan

import (
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/targeting"
)

// readPatience is how long a run tries again to read something that it cannot do without.
const readPatience = 5 * time.Second

// sight is what a run remembers of the snapshots that it has seen.
type sight struct {
	facts    assess.Facts
	progress assess.Progress
	// site is where the target's cluster lives, if it has one.
	site *v1alpha1.Site
	// blind is what the last decision about the target could not read, and unanswered all that it could not.
	blind, unanswered []string
	// recreatable is true once something has been seen that may make the target again.
	recreatable bool
	// live, state and forecast are the target's as last seen, and status is the last line that was reported of it.
	live     bool
	state    v1alpha1.State
	forecast v1alpha1.Forecast
	status   string

	began, closed          time.Time
	unreadSince, refreshed time.Time
}

// ProbeKinds learns which kinds have no objects anywhere, so that those are not listed in each namespace.
type ProbeKinds struct{ question }

// Refresh reads again the lists that failed, and those that are unwatched and older than MaxAge.
type Refresh struct {
	question
	MaxAge time.Duration
}

// Resync reads again the watched lists that hold some objects.
type Resync struct {
	question
	Objects []snapshot.ID
}

func probeKinds(t *turn) bool {
	if t.request.Bulk {
		return t.ask(ProbeKinds{})
	}
	return false
}

// findTarget assesses the target, or finds that it has gone.
func findTarget(t *turn) bool {
	if t.request.Refused != "" {
		return t.end(refuse.Because(refuse.NotShown, "%s", t.request.Refused))
	}
	s := t.in.Snapshot
	o, presence := targeting.Find(s, t.target)
	if o != nil && !o.Partial && t.target.UID != "" && o.UID != t.target.UID && !o.Vanished && !assess.Recreated(o) {
		t.namesake, o = o, nil
	}
	switch {
	case t.gone:
	case presence == snapshot.Unknown || (o != nil && o.Partial):
		if !t.found {
			return t.end(targeting.Unread(s, t.target))
		}
		return readAgain(t, targeting.Unread(s, t.target), true)
	case o != nil:
		t.a = Assess(s, t.in.Catalog, o, t.options, &t.facts, t.in.Now)
		if t.ledger != nil {
			diagnose.BlameLeftMachines(&t.a.Deletion, t.ledger.Record().Status.Resources, t.options.Commands)
		}
		t.state, t.live, t.forecast = t.a.Deletion.State, isLive(t.a), t.a.Deletion.Forecast
		if !t.found {
			t.target = o.Ref()
		}
	case t.live && t.options.Infra && !t.sent(changeKey{v1alpha1.ActionDelete, t.target.UID}):
		// A cluster that is being moved goes in this way too.
		return t.end(errors.New("it went before this run had deleted it, so its infrastructure stays; unless it has moved, run the same command again"))
	default:
		t.gone, t.state, t.undoable = true, v1alpha1.StateGone, nil
		// Only the controller goes on from here, to close the record of the object that it chose.
		if t.namesake != nil && !t.found {
			t.stall(refuse.Namesake(t.target, t.namesake))
			t.out.Outcome.Expected = true
			return true
		}
	}
	return false
}

// isLive reports whether the target's deletion has yet to begin.
func isLive(a *assess.Assessment) bool {
	return !a.Target().Deleting() && !assess.Recreated(a.Target())
}

// observe keeps what a later snapshot may no longer show.
func observe(t *turn) bool {
	t.facts.Remember(t.a.Graph, t.in.Now)
	t.facts.Watch(t.a)
	if t.progress.Observe(t.a) {
		t.forgive()
	}
	t.recreatable = t.recreatable || t.a.Graph.Recreator() != nil
	if !isLive(t.a) {
		t.undoable = nil
	}
	return false
}

// stopIfBlind keeps every change from a view that lacks something which could make it unsafe.
func stopIfBlind(t *turn) bool {
	err := refuse.Blind(t.a)
	switch {
	case err == nil:
		return false
	case isLive(t.a):
		return t.end(err)
	}
	t.warn("%v", err)
	return readAgain(t, err, t.grace().Expired)
}

// readAgain retries the reads that failed, quickly at first. With overdue set, the run stalls if they keep failing.
func readAgain(t *turn, why error, overdue bool) bool {
	now := t.in.Now
	t.unread, t.unreadSince = true, assess.Earliest(t.unreadSince, now)
	if overdue && t.reached(t.unreadSince.Add(readPatience)) {
		t.stall(why)
	}
	pause := time.Second
	if now.Sub(t.unreadSince) > 2*readPatience {
		pause = time.Minute
	}
	if due := t.refreshed.Add(pause); now.Before(due) {
		t.out.WakeAt = due
		return true
	}
	t.refreshed = now
	return t.ask(Refresh{MaxAge: time.Hour})
}

// reportStatus tells of each change in what the deletion waits for.
func reportStatus(t *turn) bool {
	event := v1alpha1.Event{
		Type: v1alpha1.EventStatus, Message: synopsis.Awaited(t.a.Deletion), Deletion: &t.a.Deletion,
		Remaining: t.progress.Remaining(), Force: t.mayForce(),
	}
	if !t.forcing {
		event.Deadline = new(metav1.NewTime(t.grace().Ends))
	}
	if status := fmt.Sprint(t.a.Deletion.State, event.Message, event.Remaining, event.Deadline); status != t.status {
		t.status, t.events = status, append(t.events, event)
	}
	for _, note := range grounds.WithheldNotes(t.a) {
		t.warn("%s", note)
	}
	return false
}
