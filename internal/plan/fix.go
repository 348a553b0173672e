package plan

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/upstream"
)

// Fix asks for a deletion to be repaired and followed, in place of being finished.
type Fix struct {
	// Timeout is how long to follow the deletion after the last repair.
	Timeout time.Duration
	// Planned are the repairs of the target's preview. The run of another target may make a start first.
	Planned []v1alpha1.Repair
	// Barred are the starts that another target's preview has withheld.
	Barred []v1alpha1.WithheldRepair
	// LiveOn holds what record.LivesOn says of other clusters, which a repair could reach too.
	LiveOn map[types.UID]string
}

// The phases of a fix. None of them releases or deletes anything.
var (
	preparingFix = []phase{
		{next: refuseFix},
		{next: findRepairs},
		{next: openRecord, once: "record"},
		{next: expectStarts, once: "starts"},
		{next: observe},
		{next: followHyperShift},
		{next: reachWorkload, once: "reach"},
		{next: seekSigns, once: "signs"},
		{next: readWorkload},
		{next: recordWorkload, once: "workload"},
		{next: endIfAllWithheld},
	}
	fixing = []phase{
		{next: begin, once: "begin"},
		{next: proveAccount},
		{next: makeRepairs},
		{next: followRepairs},
	}

	preparingAfterFix = []phase{
		{next: findRecord, once: "record"},
		{next: noteVanished, once: "vanished"},
		{next: refuseElsewhere, once: "elsewhere"},
	}
	closingFix = []phase{
		{next: relist, once: "relist"},
		{next: lastInventory},
		{next: awaitParts},
		{next: concludeUnrecorded},
		{next: readKin, once: "kin"},
		{next: proveAccountAtLast, once: "account"},
		{next: closeRecord, once: "close"},
		{next: conclude},
	}
)

// fixState is what a run remembers of its repairs.
type fixState struct {
	// known are the repairs that the run has planned or needed, and made are those that are in effect.
	known, made []v1alpha1.Repair
	// withheld is as of the latest decision.
	withheld []v1alpha1.WithheldRepair
	// repairedAt is the time of the last repair, and startingAt the last at which a started workload was not up yet.
	repairedAt, startingAt time.Time
	starting               bool
	// unsaved is true from a repair until a decision has asked for the record to be saved.
	unsaved bool
}

// Repair is a change that lets a controller finish.
type Repair struct {
	v1alpha1.Repair
	// Judged is the object as the decision saw it.
	Judged *snapshot.Object
}

// ErrChanged is the result of a repair whose object had changed since it was judged. It is decided on afresh.
var ErrChanged = errors.New("the object had changed")

// InEffect is true for a start that another run has made. It is recorded, and needs no write.
func (w Repair) InEffect() bool {
	return w.Action == v1alpha1.RepairStart && !upstream.ScaledToZero(w.Judged)
}

func (w Repair) record(s *State, now time.Time) {
	was := w.Judged.Annotations[w.Key]
	if w.Action == v1alpha1.RepairStart {
		was = "0"
		s.ledger.Expect(w.Repair)
	} else if w.Key == "" {
		was = "true"
	}
	s.ledger.Repair(w.Repair, was, s.origin.Actor, now)
}

func (w Repair) done(s *State, err error, now time.Time) error {
	changed := errors.Is(err, ErrChanged)
	if changed || err == nil && !w.InEffect() {
		s.expect(w.Judged, now, func(seen *snapshot.Object) bool { return seen.ResourceVersion == w.Judged.ResourceVersion })
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", synopsis.Repair(w.Repair), err)
	} else {
		s.fix.made, s.fix.repairedAt, s.fix.unsaved = append(slices.Clip(s.fix.made), w.Repair), now, true
		s.ledger.Repaired(w.Repair, now)
		s.say(v1alpha1.EventRepaired, "%s", synopsis.Repaired(w.Repair))
	}
	if changed {
		err = nil
	}
	s.tried(v1alpha1.ActionFix, w.Judged, err, now)
	return nil
}

func refuseFix(t *turn) bool {
	if err := refuse.Fix(t.a); err != nil {
		return t.end(err)
	}
	return false
}

// findRepairs ends a run that has none, before that opens a record or asks the workload cluster.
func findRepairs(t *turn) bool {
	if !t.found {
		t.fix.known = t.request.Fix.Planned
	}
	t.needs = neededRepairs(t)
	// What could not be read may be the mark of a move.
	if err := refuse.Blind(t.a); err != nil {
		return readAgain(t, errors.New("nothing was repaired on a partial view: could not read "+blindSpots(t)), true)
	}
	return len(t.needs) == 0 && !t.recording && nothingToFix(t)
}

func expectStarts(t *turn) bool {
	for _, start := range t.fix.known {
		if isStart(start) {
			t.ledger.Expect(start)
		}
	}
	return false
}

// endIfAllWithheld comes after the record and the workload cluster have had their say on where the cluster lives.
func endIfAllWithheld(t *turn) bool {
	t.needs, t.fix.withheld = withhold(t, t.needs)
	return len(t.needs) == 0 && !t.recording && nothingToFix(t)
}

// makeRepairs starts workloads first, and keeps an edit back while the server of a webhook that would refuse it comes up.
func makeRepairs(t *turn) bool {
	watchStarts(t)
	t.out.Save, t.fix.unsaved = t.out.Save || t.fix.unsaved, false
	var starts, edits []Change
	for _, n := range t.needs {
		t.fix.known = lo.Union(t.fix.known, []v1alpha1.Repair{n.Repair.Repair})
		c := intervention(n.Repair, v1alpha1.ActionFix, n.Judged, n.step(v1alpha1.WhenAlways))
		switch {
		case n.Action == v1alpha1.RepairStart:
			starts = append(starts, c)
		// Two writes to one object would each void the other's guard.
		case !n.refused && !slices.ContainsFunc(edits, func(edit Change) bool { return edit.key == c.key }):
			edits = append(edits, c)
		}
	}
	return t.settles(t.propose(starts...)) || t.settles(t.propose(edits...))
}

func isStart(r v1alpha1.Repair) bool { return r.Action == v1alpha1.RepairStart }
