package plan

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
)

// State is what a run knows. Only this package changes it: Next does, and so does each question's
// answer and each change's result. All that must outlast the run is in its record.
type State struct {
	request Request
	origin  Origin
	// options are the request's, less what the run has found that it may not do.
	options assess.Options
	// target is the request's, with the UID that the run is bound to.
	target v1alpha1.Ref
	// passed holds the phases that have had their one turn.
	passed map[string]bool
	// found is true once the run has seen the target, and gone once it has seen it absent.
	found, gone bool

	// ledger is nil until the record is open. It is saved only once recording is true.
	ledger    *record.Ledger
	recording bool

	sight
	writes
	round    round
	cloud    cloudPace
	workload workloadState
	infra    infraState
	fix      fixState
	events   []v1alpha1.Event
	// outages are those of the management API, oldest first.
	outages []assess.Outage
	// nextProof is the earliest time to try again to prove the account.
	nextProof time.Time
}

// round is what holds only until the run next waits.
type round struct {
	// withheld are the changes that a gate has held back.
	withheld []changeKey
	// emptied is the namespace that fresh lists have shown to be empty.
	emptied types.UID
	// neighbours is a fresh reading of what else may use the infrastructure.
	neighbours *Neighbourhood
}

// NewState starts a run.
func NewState(request Request, origin Origin) State {
	s := State{request: request, origin: origin, options: request.Options, target: request.Target, passed: map[string]bool{}}
	s.options.Infra = request.Infra != nil
	s.writes = newWrites()
	return s
}

// clone returns a state that can change while s stays as it is.
func (s State) clone() State {
	s.passed, s.facts, s.ledger = maps.Clone(s.passed), s.facts.Clone(), s.ledger.Clone()
	s.writes, s.events = s.writes.clone(), slices.Clone(s.events)
	return s
}

// Target is the object that the run is about.
func (s *State) Target() v1alpha1.Ref { return s.target }

// Gone reports whether the run has seen that the target no longer exists.
func (s *State) Gone() bool { return s.gone }

// Ledger returns the record to keep durable, or nil while there is none.
func (s *State) Ledger() *record.Ledger {
	if !s.recording {
		return nil
	}
	return s.ledger
}

// TakeEvents returns what the run has had to say since the last call.
func (s *State) TakeEvents() []v1alpha1.Event {
	events := s.events
	s.events = nil
	return events
}

func (s *State) say(eventType v1alpha1.EventType, format string, args ...any) {
	s.events = append(s.events, v1alpha1.Event{Type: eventType, Message: fmt.Sprintf(format, args...)})
}

func (s *State) inform(message string) { s.say(v1alpha1.EventInfo, "%s", message) }

func (s *State) warn(format string, args ...any) { s.say(v1alpha1.EventWarning, format, args...) }

func (s *State) mayForce() bool { return s.options.Allows(v1alpha1.GroundsForced) }

// A Question is a read outside the snapshot. Where it has an answer, its Answer method
// takes that into the State, and returns an error if the answer ends the run.
type Question interface{ isQuestion() }

type question struct{}

func (question) isQuestion() {}
