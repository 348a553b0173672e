package plan

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Every delete is first sent as it is, so that a cluster without the guard sees no further write. If the guard
// refuses one that teardown has judged, its phase judges it afresh and proposes it again, now with an Override.
// That needs the same steps, so no gate admits an override whose delete it would not.

// Override is what a change does to the guard's override on its object, before it deletes that.
type Override struct {
	Object *snapshot.Object
	// Withdraw takes back the override that a killed run has left, so that the guard has its say again. Otherwise it is set.
	Withdraw bool
	refusal  guard.Refusal
}

// overridable marks a change as one delete that teardown has judged. The first delete of destroy's target is none.
func overridable(c Change, o *snapshot.Object) Change {
	c.deletes = o
	return c
}

// pastGuard adds an override to a delete that the guard has refused, or else the reason why there is none.
func (t *turn) pastGuard(c Change) Change {
	o := c.deletes
	if o == nil || o.Deleting() {
		return c
	}
	refusal, refused := t.guarded[o.UID]
	if refused {
		c.objection = t.objectionTo(o, refusal)
	}
	c.Override = withdrawal(o)
	if refused && c.objection == nil {
		c.Override = &Override{Object: o, refusal: refusal}
	}
	return c
}

// withdrawal is nil unless a killed run has left its override on an object.
func withdrawal(o *snapshot.Object) *Override {
	if !marks.LeftByTeardown(o.Annotations) {
		return nil
	}
	return &Override{Object: o, Withdraw: true}
}

func (t *turn) objectionTo(o *snapshot.Object, refusal guard.Refusal) error {
	g := waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog)
	if t.a != nil {
		g = t.a.Graph
		t.ledger.Mark(t.a)
	}
	return refuse.GuardOverride(g, t.ledger.Record().Spec.Keep, o, refusal, t.in.Now)
}

// noteGuard takes in the result of a delete, and reports whether it is the guard's first refusal of that object.
// That is no failure yet, and costs the change none of its tries.
func (s *State) noteGuard(o *snapshot.Object, result error) (first bool) {
	refusal, refused := guard.RefusalOf(o, result)
	if !refused {
		return false
	}
	_, known := s.guarded[o.UID]
	s.guarded[o.UID] = refusal
	return !known
}

func (o *Override) record(s *State, now time.Time) {
	if o != nil && !o.Withdraw {
		s.ledger.Override(o.Object.Ref(), o.refusal.Reason, s.origin.Actor, now)
	}
}

// overrideDone takes in what became of a change's override, and returns its result, with why a refusal was left to stand.
func (s *State) overrideDone(c Change, result error) error {
	if o := c.Override; o != nil && !o.Withdraw && result == nil {
		s.ledger.Overridden(o.Object.Ref())
		s.inform(fmt.Sprintf("overrode the guard to delete %s", o.Object))
	}
	if c.objection == nil {
		return result
	}
	if refusal, refused := guard.RefusalOf(c.deletes, result); refused {
		// A Refusal in the chain would call the whole run refused, after it has made changes.
		return errors.New("no override is set, since " + c.objection.Error() + "; " + refuse.Guarded(c.deletes, refusal, s.options.Commands).Error())
	}
	return result
}

// Undeleted takes in the failed deletes of an emptying, and reports whether the guard has refused one for the first time.
func (EmptyNamespace) Undeleted(s *State, failed map[*snapshot.Object]error) (again bool) {
	for o, err := range failed {
		again = s.noteGuard(o, err) || again
	}
	return again
}

// guardedContents deletes one by one what the guard has kept from an emptying. They are part of that, and need its steps.
func guardedContents(t *turn, emptying Change) []Change {
	w, ok := emptying.Write.(EmptyNamespace)
	if !ok {
		return nil
	}
	var changes []Change
	for _, n := range t.a.Graph.Node(w.Namespace.UID).Children {
		o := n.Object
		if _, refused := t.guarded[o.UID]; n.InScope && !o.Deleting() && (refused || marks.LeftByTeardown(o.Annotations)) {
			c := forcedDelete(Delete{Object: o})
			c.Steps = slices.Clone(emptying.Steps)
			changes = append(changes, c)
		}
	}
	return changes
}

// refusedByGuard makes a refusal of the guard's answer to the delete of destroy's target, and leaves any other result as it is.
func refusedByGuard(s *State, target *snapshot.Object, result error) error {
	if refusal, refused := guard.RefusalOf(target, result); refused {
		return refuse.Guarded(target, refusal, s.options.Commands)
	}
	return result
}
