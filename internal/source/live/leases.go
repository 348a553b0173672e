package live

import (
	"time"

	"github.com/teardown/teardown/internal/snapshot"
)

// clockSlack covers a server clock that is known only to the second.
const clockSlack = time.Second

func (e *entry) followsLeases() bool {
	return e.stopWatch != nil && e.key.query.Kind == snapshot.Lease && !e.key.query.MetadataOnly
}

// followLeases starts the timers of a list that has just been read, or is about to be watched. The caller holds e.mu.
func (e *entry) followLeases() {
	if !e.followsLeases() || e.list == nil {
		return
	}
	for _, lease := range e.applyChanges().Objects {
		e.followLease(lease, false)
	}
}

// followLease reports whether a Lease has passed between held and not held, which is all that matters of it.
// Its renewals never stop, and its lapse makes no event, so a timer tells the views of that. The caller holds e.mu.
func (e *entry) followLease(lease *snapshot.Object, gone bool) (changed bool) {
	id := lease.ID()
	timer, wasHeld := e.terms[id]
	if wasHeld {
		timer.Stop()
		delete(e.terms, id)
	}
	left := lease.LeaseEnd().Sub(e.now())
	if gone || left <= 0 || lease.Text("spec.holderIdentity") == "" {
		// The renewals of a holder whose clock is behind never look held.
		return wasHeld || gone
	}
	var term *time.Timer
	term = time.AfterFunc(left+clockSlack, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		if e.terms[id] == term {
			delete(e.terms, id)
			e.tell(lease, lease)
		}
	})
	e.terms[id] = term
	return !wasHeld
}
