package engine

import (
	"context"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record/store"
)

const (
	// saveEvery spaces the saves of a record that no change depends on.
	saveEvery = 2 * time.Second
	// manyObjects is the size of inventory from which a save takes longer than a decision.
	manyObjects = 200
)

// journal holds a run's state, and passes on what the world is to know of it: the record and the events.
type journal struct {
	state   plan.State
	clock   Clock
	records store.Store
	events  func(v1alpha1.Event)

	savedAt time.Time
	// saveAsked is true from a decision's asking for a save until that is made.
	saveAsked bool
	// saveErr is the first save that failed. The record may then name releases that were never made, so it is not saved again.
	saveErr error
	warned  map[string]bool
}

func newJournal(e *Engine, state plan.State) *journal {
	return &journal{state: state, clock: e.Clock, records: e.Records, events: e.Events, warned: map[string]bool{}}
}

func (j *journal) unsaved() bool { return j.state.Ledger() != nil && j.state.Ledger().Unsaved() }

// wantsSave says whether to save after a decision that changes nothing. A large record waits for the
// next decision if that follows at once, since a release would have most of it written again.
func (j *journal) wantsSave(d plan.Decision) bool {
	j.saveAsked = (j.saveAsked || d.Save) && j.unsaved()
	if j.unsaved() && len(j.state.Ledger().Record().Status.Inventory) >= manyObjects && goesStraightOn(d) {
		return false
	}
	return j.saveAsked || j.clock.Now().Sub(j.savedAt) >= saveEvery
}

// goesStraightOn reports whether no more than a reading of lists comes before the next decision.
func goesStraightOn(d plan.Decision) bool {
	return d.WakeAt.IsZero() && d.Outcome == nil && len(d.Changes) == 0 && lo.EveryBy(d.Questions, func(q plan.Question) bool {
		_, lists := q.(plan.Refresh)
		return lists
	})
}

// Save makes the record durable.
func (j *journal) Save(ctx context.Context) error {
	if j.saveErr != nil || !j.unsaved() {
		return j.saveErr
	}
	ledger := j.state.Ledger()
	saved, err := j.records.Save(ctx, ledger.Stamp(j.clock.Now()))
	if err != nil {
		if ctx.Err() == nil {
			j.saveErr = err
		}
		return err
	}
	ledger.Saved(saved)
	if j.savedAt.IsZero() {
		j.emit(v1alpha1.Event{Type: v1alpha1.EventRecorded, Message: "recording in " + j.locations()[0]})
	}
	j.savedAt, j.saveAsked = j.clock.Now(), false
	j.flush()
	return nil
}

// locations says where the record is kept, or nothing if it never was.
func (j *journal) locations() []string {
	if j.state.Ledger() == nil || (j.unsaved() && j.savedAt.IsZero()) {
		return nil
	}
	return j.records.Locations(j.state.Ledger().Record().Name)
}

// Inform tells of a long change's progress. It is safe for concurrent use.
func (j *journal) Inform(message string) {
	j.emit(v1alpha1.Event{Type: v1alpha1.EventInfo, Message: message})
}

// flush emits the state's events. Until the run is past its refusals and keeps a record, they wait.
func (j *journal) flush() {
	if j.state.Ledger() == nil {
		return
	}
	for _, event := range j.state.TakeEvents() {
		j.emit(event)
	}
}

// emit says each warning only once.
func (j *journal) emit(event v1alpha1.Event) {
	if event.Type == v1alpha1.EventWarning {
		if j.warned[event.Message] {
			return
		}
		j.warned[event.Message] = true
	}
	event.Time, event.Target = metav1.NewTime(j.clock.Now()), j.state.Target()
	j.events(event)
}

// reportHeld sets the record's Held condition, and tells of a new hold.
func (j *journal) reportHeld(held metav1.Condition) {
	if j.state.Ledger().Condition(held, j.clock.Now()) && held.Status == metav1.ConditionTrue {
		j.Inform(held.Message)
	}
}
