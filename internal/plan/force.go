package plan

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// freshForForce is how old an unwatched list may be when force begins.
	freshForForce = 30 * time.Second
	// mostSweeps bounds the deletes of the target's plain children, which a controller may keep making.
	mostSweeps = 2
)

// Delete is force's delete of an object in the target's scope.
type Delete struct {
	Object *snapshot.Object
	// sweep numbers the round in which a plain child goes, and is otherwise zero.
	sweep int
}

func ifForced(action v1alpha1.Action, o *snapshot.Object) v1alpha1.Step {
	return v1alpha1.Step{Action: action, When: v1alpha1.WhenIfForced, Object: o.Ref()}
}

func forcedDelete(w Delete) Change {
	return overridable(intervention(w, v1alpha1.ActionDelete, w.Object, ifForced(v1alpha1.ActionDelete, w.Object)), w.Object)
}

func (w Delete) done(s *State, err error, now time.Time) error {
	s.tried(v1alpha1.ActionDelete, w.Object, err, now)
	s.sweeps = max(s.sweeps, w.sweep)
	if err == nil {
		s.expectDeleting(w.Object, now)
	}
	return nil
}

func (t *turn) grace() assess.Grace {
	return t.a.Grace(assess.Moments{Began: t.began, Released: t.lastRelease, Progressed: t.progress.Witnessed, Outages: t.outages})
}

// awaitGrace leaves the deletion to its controllers until the grace period is over, and then allows force or gives up.
func awaitGrace(t *turn) bool {
	if grace := t.grace(); !grace.Expired && !t.forcing {
		return t.wait()
	}
	if !t.mayForce() {
		t.stillThere("the grace period is over")
		t.out.Outcome.Expected = true
		return true
	}
	if err := refuse.Force(t.a); err != nil {
		t.wait()
		return t.stall(err)
	}
	if t.forcing {
		return false
	}
	t.forcing = true
	t.say(v1alpha1.EventForcing, "the grace period is over; force is due, leaf first")
	// Kinds that were empty are not watched, and an object may have appeared in one since.
	return t.ask(Refresh{MaxAge: freshForForce})
}

// force takes the lowest layer of the target's scope.
func force(t *turn) bool {
	layer := t.a.Force(t.progress.At)
	var changes, namespaces []Change
	for _, move := range layer.Moves {
		c, withheld := forcing(t, move)
		layer.Withheld = append(layer.Withheld, withheld...)
		switch {
		case c == nil:
		case move.Action == v1alpha1.ActionFinalizeNamespace:
			namespaces = append(namespaces, *c)
		default:
			changes = append(changes, *c)
		}
	}

	// A namespace is emptied and finalized alone, since that takes two decisions.
	result := exhausted
	for _, c := range namespaces {
		// Another emptying would only be refused again, so what the guard keeps comes first.
		next := t.proposeAndGoOn(guardedContents(t, c)...)
		if next == exhausted {
			next = t.proposeAndGoOn(c)
		}
		result = max(result, next)
		if result == decided {
			probeBeforeRelease(t)
			return true
		}
	}
	if t.proposeAndGoOn(plainChildren(t, changes)...) == decided {
		probeBeforeRelease(t)
		return true
	}
	result = max(result, proposeReleases(t, changes...))
	switch {
	case result == decided || stopIfBlind(t):
		return true
	case result == postponed || layer.Settled.After(t.in.Now):
		return t.wait(layer.Settled)
	}
	reasons := slices.Concat(t.failures(), layer.Withheld)
	if len(reasons) == 0 {
		reasons = t.whyGivenUp()
	}
	return t.stillThere("force could go no further: " + humanize.Some(reasons, 2))
}

// forcing turns a move into a change, or into nil, and says what of it the preview did not show.
func forcing(t *turn, move assess.Move) (c *Change, withheld []string) {
	o := move.Object
	var releases []v1alpha1.Release
	for _, finalizer := range move.Finalizers {
		if t.unshown[stepKey{changeKey{v1alpha1.ActionRelease, o.UID}, finalizer}] {
			withheld = append(withheld, "finalizer "+finalizer+" of "+o.String()+" is not in the plan")
		} else {
			releases = append(releases, t.a.Forced(o, finalizer))
		}
	}
	switch {
	case move.Action == v1alpha1.ActionRelease && len(releases) == 0:
		return nil, withheld
	case move.Action == v1alpha1.ActionRelease:
		return new(releasing(t.a, o, releases)), withheld
	case len(withheld) > 0 || t.unshown[keyOf(ifForced(move.Action, o))]:
		return nil, []string{string(move.Action) + " of " + o.String() + " is not in the plan"}
	case move.Action == v1alpha1.ActionDelete:
		return new(forcedDelete(Delete{Object: o})), nil
	default:
		return new(finalizing(t, o, releases)), nil
	}
}

// plainChildren deletes the target's dependents that have no finalizer, just before its own release, so that
// none waits for a garbage collector that may be down. One may gain a finalizer meanwhile, so a new decision follows.
func plainChildren(t *turn, layer []Change) []Change {
	own := changeKey{v1alpha1.ActionRelease, t.a.Target().UID}
	if len(layer) != 1 || layer[0].key != own || t.attempts[own].tries > 0 || t.sweeps >= mostSweeps {
		return nil
	}
	// The children stay if the gate has yet to say that the target does.
	if !t.options.Permit.Shows(layer[0].Steps[0]) {
		return nil
	}
	return lo.Map(t.a.PlainChildren(), func(o *snapshot.Object, _ int) Change { return forcedDelete(Delete{Object: o, sweep: t.sweeps + 1}) })
}
