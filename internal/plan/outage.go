package plan

import (
	"errors"
	"slices"
	"time"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// The results of a change that an outage of the management API kept from being made. It is decided on afresh.
var (
	// ErrUnsent means that it never reached the server.
	ErrUnsent = errors.New("not sent, since the API server was away")
	// ErrUnanswered means that it may have.
	ErrUnanswered = errors.New("not answered, since the API server went away")
)

// Reload reads again what was being watched, unless that has been done since the outage.
type Reload struct{ question }

// Resume takes in an outage that has ended, and returns what to ask before the next decision.
// What was watched for a stretch of time has not been watched through it.
func (s *State) Resume(outage assess.Outage) Reload {
	s.outages = append(slices.Clip(s.outages), outage)
	s.round, s.unreadSince = round{}, time.Time{}
	s.facts.LoseSight(outage.To)
	if s.ledger != nil {
		s.ledger.LoseSight()
	}
	return Reload{}
}

// cutOff takes in the result of a change if an outage is what failed it. That costs the change none of its tries.
func (s *State) cutOff(c Change, result error) bool {
	if errors.Is(result, ErrUnanswered) {
		s.unconfirmed = append(slices.Clip(s.unconfirmed), c.key)
	}
	if w, ok := c.Write.(releaser); ok && errors.Is(result, ErrUnsent) {
		for _, r := range w.release().Releases {
			s.ledger.Refuse(r)
		}
	}
	return isCutOff(result)
}

func isCutOff(result error) bool {
	return errors.Is(result, ErrUnsent) || errors.Is(result, ErrUnanswered)
}

// sent reports whether a change that is made only once may have been made.
func (w *writes) sent(key changeKey) bool { return w.made[key] || slices.Contains(w.unconfirmed, key) }

// awaitRecovery keeps force from controllers that only look dead, because an outage has cost them their Leases.
// They get as long as the outage took, up to the time that force gives any running controller.
func awaitRecovery(t *turn) bool {
	if len(t.outages) == 0 || !t.mayForce() {
		return false
	}
	last := t.outages[len(t.outages)-1]
	recovered := last.To.Add(min(last.To.Sub(last.From), t.options.Settle))
	return t.in.Now.Before(recovered) && t.wait(recovered)
}

// expectDeletion waits for the run's own watch to show a deletion that the caller's has shown already.
func expectDeletion(t *turn) bool {
	if target := t.target; t.request.Begun {
		t.expectDeleting(&snapshot.Object{Kind: target.GroupKind(), Namespace: target.Namespace, Name: target.Name, UID: target.UID}, t.in.Now)
	}
	return false
}
