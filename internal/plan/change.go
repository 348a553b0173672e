package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
)

// A Write is one kind of change to a cluster or a cloud.
type Write interface {
	// done takes in the result. An error ends the run.
	done(s *State, err error, now time.Time) error
}

// A recorded write has more to put into the record, or to say, than the inventory holds. That comes before the save.
type recorded interface {
	record(s *State, now time.Time)
}

// A releaser is a write that removes finalizers.
type releaser interface{ release() Release }

// Change is a write, with what the gates need to know of it.
type Change struct {
	Write Write
	// Steps are what a preview must have shown for the change to be made.
	Steps []v1alpha1.Step
	// Counted changes are interventions. Retries and the parts of an ordinary destroy are not.
	Counted bool
	// Override is nil for all but a few deletes.
	Override *Override

	// deletes is the object of a delete that may get an Override, and objection says why it has got none.
	deletes   *snapshot.Object
	objection error

	key changeKey
	// retried changes are tried again if they fail or have no effect. Any other is made only once.
	retried bool
}

type changeKey struct {
	action v1alpha1.Action
	uid    types.UID
}

type stepKey struct {
	changeKey
	finalizer string
}

func keyOf(step v1alpha1.Step) stepKey {
	return stepKey{changeKey{step.Action, step.Object.UID}, step.Finalizer}
}

func always(action v1alpha1.Action, object v1alpha1.Ref) v1alpha1.Step {
	return v1alpha1.Step{Action: action, When: v1alpha1.WhenAlways, Object: object}
}

// single is a change that is made once, and that a preview shows as one step.
func single(write Write, step v1alpha1.Step) Change {
	return Change{Write: write, Steps: []v1alpha1.Step{step}, key: keyOf(step).changeKey}
}

// intervention is a change that is counted and retried.
func intervention(write Write, action v1alpha1.Action, o *snapshot.Object, steps ...v1alpha1.Step) Change {
	return Change{Write: write, Steps: steps, Counted: true, key: changeKey{action, o.UID}, retried: true}
}

func stepsOf(changes []Change) []v1alpha1.Step {
	return lo.FlatMap(changes, func(c Change, _ int) []v1alpha1.Step { return c.Steps })
}

// proposal is what became of the changes that a phase proposed.
type proposal int

const (
	// exhausted changes have been made, given up, or were not shown.
	exhausted proposal = iota
	// postponed changes wait for a retry or for a gate.
	postponed
	// decided changes are in the decision, or a failed read has stopped them.
	decided
)

// propose decides on those of the changes that are due. If a gate holds them back, the run waits.
func (t *turn) propose(changes ...Change) proposal {
	result := t.proposeAndGoOn(changes...)
	if len(t.out.Changes) > 0 {
		t.wait()
	}
	return result
}

// proposeAndGoOn is propose for changes that the later phases need not wait for.
func (t *turn) proposeAndGoOn(changes ...Change) proposal {
	result := exhausted
	var due []Change
	for _, c := range changes {
		switch at, possible := t.dueAt(c, t.in.Now); {
		case !possible:
			t.retryAt = assess.Earliest(t.retryAt, at)
		case slices.Contains(t.round.withheld, c.key):
			result = postponed
		case at.After(t.in.Now):
			result, t.retryAt = postponed, assess.Earliest(t.retryAt, at)
		default:
			c.Counted = c.Counted && t.attempts[c.key].tries == 0
			due = append(due, t.pastGuard(c))
		}
	}
	if len(due) == 0 {
		return result
	}
	// The phase may have asked the snapshot for something that could not be read.
	if t.a == nil || !stopIfBlind(t) {
		t.out.Changes = due
	}
	return decided
}

// settles reports whether a proposal ends the decision, and waits if it was postponed.
func (t *turn) settles(p proposal) bool {
	if p == postponed {
		return t.wait()
	}
	return p == decided
}

// Admit enters the changes that are about to be made into the record, which the engine then saves.
func (s *State) Admit(changes []Change, now time.Time) {
	if s.forcing && !s.gone && len(changes) > 0 {
		// What could not be read may hold more that force leaves behind.
		for _, unread := range s.unanswered {
			s.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: unread})
		}
	}
	for _, c := range changes {
		if c.Counted {
			s.ledger.Acted(now)
		}
		s.workload.begun = s.workload.begun || slices.Contains(cleanupActions, c.key.action)
		if w, ok := c.Write.(recorded); ok {
			w.record(s, now)
		}
		c.Override.record(s, now)
	}
}

// Withhold notes changes that a gate holds back for now.
func (s *State) Withhold(changes []Change) {
	for _, c := range changes {
		s.round.withheld = append(slices.Clip(s.round.withheld), c.key)
		s.workload.withheld = s.workload.withheld || slices.Contains(cleanupActions, c.key.action)
	}
}

// Unshown notes steps that the run's preview did not show. No change that needs one is proposed again.
func (s *State) Unshown(steps []v1alpha1.Step) {
	for _, step := range steps {
		s.unshown[keyOf(step)] = true
	}
}

// Applied takes in each change's result. An error ends the run.
func (s *State) Applied(changes []Change, results []error, now time.Time) error {
	var fatal error
	var tried []Change
	var outcomes []error
	for i, c := range changes {
		if s.cutOff(c, results[i]) || (c.deletes != nil && s.noteGuard(c.deletes, results[i])) {
			continue
		}
		result := s.overrideDone(c, results[i])
		s.made[c.key] = !c.retried
		fatal = cmp.Or(fatal, c.Write.done(s, result, now))
		tried, outcomes = append(tried, c), append(outcomes, result)
	}
	s.tell(tried, outcomes)
	return fatal
}

// tell sums up deletes and releases by kind, since a layer of force can hold thousands.
func (s *State) tell(changes []Change, results []error) {
	type like struct {
		kind    string
		grounds v1alpha1.Grounds
	}
	var made []like
	var failed []error
	for i, c := range changes {
		var likes []like
		switch w := c.Write.(type) {
		case Delete:
			likes = []like{{kind: w.Object.Kind.Kind}}
		case releaser:
			likes = lo.Map(w.release().Releases, func(r v1alpha1.Release, _ int) like { return like{r.Object.Kind, r.Grounds} })
		}
		if results[i] == nil {
			made = append(made, likes...)
		} else if c.retried && !errors.Is(results[i], context.Canceled) && !errors.Is(results[i], ErrChanged) {
			failed = append(failed, results[i])
		}
	}
	for _, alike := range lo.PartitionBy(made, func(l like) like { return l }) {
		l, n := alike[0], len(alike)
		if l.grounds == "" {
			s.say(v1alpha1.EventDeleted, "deleted %s", humanize.Count(n, l.kind))
			continue
		}
		message := fmt.Sprintf("released %s (%s)", humanize.Count(n, l.kind+" finalizer"), l.grounds)
		s.events = append(s.events, v1alpha1.Event{Type: v1alpha1.EventReleased, Grounds: l.grounds, Count: n, Message: message})
	}
	if len(failed) > 0 {
		s.warn("%s failed, such as: %v", humanize.Count(len(failed), "write"), failed[0])
	}
}
