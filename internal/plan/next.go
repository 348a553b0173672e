// Package plan is the whole of deciding. Next looks at a snapshot and at what a run knows, and
// returns what to ask, what to change, how long to wait, or how the run ends. It does no I/O
// and reads no clock.
package plan

import (
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// Input is everything that a decision depends on.
type Input struct {
	State    State
	Snapshot *snapshot.Snapshot
	Catalog  *catalog.Catalog
	// Earlier is the last known state of the target's objects, those that went before the run included.
	Earlier []*snapshot.Object
	// LastSeen returns the final state of an object that went while it was watched, or nil.
	LastSeen func(kind schema.GroupKind, namespace, name string) *snapshot.Object
	// Waited is true if the run has waited since its last decision.
	Waited bool
	Now    time.Time
}

// Decision is the next thing to do. The engine saves State's record before it makes a change.
type Decision struct {
	State State
	// Save asks that the record be saved now, even if nothing is changed.
	Save      bool
	Questions []Question
	Changes   []Change
	// Recheck, unless nil, is asked in place of the changes, once a gate would admit them.
	Recheck Question
	// WakeAt is when to decide again unless something happens first. Zero means at once.
	// With Changes, it counts only if a gate holds them all back.
	WakeAt time.Time
	// Idle is true if every phase that could act has had its turn.
	Idle    bool
	Outcome *Outcome
	// Plan is set when a preview is complete.
	Plan *v1alpha1.TargetPlan
}

// A phase is one stage of a run.
type phase struct {
	// next returns false to give the next phase its turn. To decide, it returns ask, propose, wait, again, stall or end.
	next func(*turn) bool
	// once, unless empty, names a phase that has only one turn in a run. Phases of one name share that
	// turn, so a target that goes midway is not prepared twice.
	once string
	// steps lists every change that the phase could ever return.
	steps func(*turn) []v1alpha1.Step
}

// The phases, in order. Those that prepare change nothing, and a preview ends after them.
var (
	reading = []phase{
		{next: probeKinds, once: "probe"},
		{next: expectDeletion, once: "expect"},
		{next: awaitOwnWrites},
		{next: findTarget},
	}
	preparing = []phase{
		{next: refuseRequest},
		{next: refuseForce, once: "force"},
		{next: readDrains, once: "drains"},
		{next: openRecord, once: "record"},
		{next: observe},
		{next: followHyperShift},
		{next: reachWorkload, once: "reach"},
		{next: seekSigns, once: "signs"},
		{next: readWorkload},
		{next: vetCleanup, once: "vet"},
		{next: recordWorkload, once: "workload"},
		{next: locateInfra, once: "locate"},
		{next: surveyInfra},
		{next: askCloud},
	}
	acting = []phase{
		{next: begin, once: "begin"},
		{next: proveAccount},
		{next: tryDelete},
		{next: cleanUp, steps: cleanupSteps},
		{next: recordInfra, once: "infra"},
		{next: hold, steps: holdSteps},
		{next: deleteTarget, steps: deleteSteps},
		{next: reportStatus},
		{next: stopIfBlind},
		{next: finishInfra},
		{next: repairNamespaces, steps: repairSteps},
		{next: releaseOnGrounds, steps: releaseSteps},
		{next: awaitRecovery},
		{next: awaitGrace},
		{next: force},
	}

	// The phases for a target that has gone, before the run or during it.
	preparingAfter = []phase{
		{next: findRecord, once: "record"},
		{next: noteVanished, once: "vanished"},
		{next: recordRemains, once: "remains"},
		{next: refuseElsewhere, once: "elsewhere"},
		{next: reachWorkload, once: "reach"},
		{next: seekSigns, once: "signs"},
		{next: readWorkload},
		{next: recordWorkload, once: "workload"},
		{next: recallInfra, once: "recall"},
		{next: locateInfra, once: "locate"},
		{next: surveyInfra},
	}
	closing = []phase{
		{next: relist, once: "relist"},
		{next: lastInventory},
		{next: awaitParts},
		{next: concludeUnrecorded},
		{next: deleteNode, steps: nodeSteps},
		{next: removeInfra, steps: infraSteps},
		{next: readKin, once: "kin"},
		{next: proveAccountAtLast, once: "account"},
		{next: closeRecord, once: "close"},
		{next: conclude},
	}
)

// Next decides what a run does next. It leaves its input as it is, so it can be
// called again when the snapshot has read what the decision asked of it.
func Next(in Input) Decision {
	t := &turn{State: in.State.clone(), in: in}
	if in.Waited {
		t.round = round{}
	}
	if !t.run(reading) {
		prepare, act := preparing, acting
		switch fix := t.request.Fix != nil; {
		case fix && t.gone:
			prepare, act = preparingAfterFix, closingFix
		case fix:
			prepare, act = preparingFix, fixing
		case t.gone:
			prepare, act = preparingAfter, closing
		}
		switch {
		case t.run(prepare):
		case t.request.Preview && t.request.Fix != nil:
			t.out.Plan = new(t.previewFix())
		case t.request.Preview:
			t.out.Plan = new(t.preview())
		default:
			t.run(act)
		}
	}
	if t.a != nil {
		takeInventory(t)
	}
	if !t.unread {
		t.unreadSince = time.Time{}
	}
	if !t.out.WakeAt.IsZero() {
		t.wakeBy(t.thresholds()...)
	}
	t.out.State = t.State
	return t.out
}

// turn is one decision in the making.
type turn struct {
	State
	in  Input
	out Decision
	// a is nil unless the target is there.
	a *assess.Assessment
	// namesake is another object that now has the target's name.
	namesake *snapshot.Object
	// unread is true if the decision is held up by a read that failed.
	unread bool
	// needs are the repairs that a fix has still to make.
	needs []need
	// retryAt is when a change that has to wait may be proposed again.
	retryAt time.Time
}

func (t *turn) run(phases []phase) (decided bool) {
	for _, p := range phases {
		if t.passed[p.once] {
			continue
		}
		if p.once != "" {
			t.passed[p.once] = true
		}
		if p.next(t) {
			return true
		}
	}
	return false
}

// again ends a decision that has only changed the state, so that the next one starts from that.
func (t *turn) again() bool { return true }

// ask decides on a question.
func (t *turn) ask(q Question) bool {
	t.out.Questions = append(t.out.Questions, q)
	return true
}

// end decides that the run is over, because of an error.
func (t *turn) end(err error) bool {
	t.out.Outcome = OutcomeOf(err)
	return true
}

// stall decides that the run can get no further for now.
func (t *turn) stall(err error) bool {
	t.out.Outcome = stalled(err)
	return true
}
