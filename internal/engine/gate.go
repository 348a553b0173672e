package engine

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// answers is what the gate has said during one step.
type answers struct {
	// hold is the first refusal, and withheld names every change that was refused.
	hold     *Hold
	withheld []string
	allowed  bool
}

// ask puts a change to the controller's gate, if there is one, and notes in the record what counts against a budget.
func (j *Job) ask(ctx context.Context, in Intent) *Hold {
	if u := j.request.Unattended; u != nil {
		if hold := u.Gate(ctx, in); hold != nil {
			return hold
		}
	}
	if j.answers.allowed = true; !in.Uncounted {
		j.ledger.Acted(j.now())
	}
	return nil
}

// admitted reports whether a change may be made, and keeps a refusal for the end of the step.
func (j *Job) admitted(ctx context.Context, change string, in Intent) (ok bool, retry time.Time) {
	hold := j.ask(ctx, in)
	if hold == nil {
		return true, time.Time{}
	}
	j.withhold(hold, change)
	return false, hold.Until
}

func (j *Job) withhold(hold *Hold, change string) {
	if j.answers.hold == nil {
		j.answers.hold = hold
	}
	j.answers.withheld = append(j.answers.withheld, change)
}

// admit returns the changes that may be made. A missing right holds back only those that need it.
func (j *Job) admit(ctx context.Context, changes []change) (allowed []change, retry time.Time) {
	hold := j.ask(ctx, j.intentOf(changes))
	if hold == nil {
		return changes, time.Time{}
	}
	if hold.Reason != v1alpha1.HeldNotPermitted {
		j.withhold(hold, describe(changes))
		return nil, hold.Until
	}
	for _, alike := range lo.PartitionBy(changes, change.right) {
		if ok, _ := j.admitted(ctx, describe(alike), j.intentOf(alike)); ok {
			allowed = append(allowed, alike...)
		}
	}
	return allowed, hold.Until
}

func (j *Job) intentOf(changes []change) Intent {
	in := Intent{Uncounted: true}
	for _, c := range changes {
		if right := c.right(); !slices.Contains(in.Rights, right) {
			in.Rights = append(in.Rights, right)
		}
		// Giving back our own finalizer is part of an ordinary destroy.
		own := len(c.releases) == 1 && c.releases[0].Finalizer == assess.DestroyFinalizer && c.releases[0].Grounds != v1alpha1.GroundsForced
		in.Uncounted = in.Uncounted && (own || j.attempts[c.key()].tries > 0)
	}
	return in
}

func (c change) right() Right {
	right := Right{Verb: "patch", Kind: c.object.Kind, Namespace: c.object.Namespace}
	if c.action == v1alpha1.ActionDelete || c.releases[0].Finalizer == assess.GraceFinalizer {
		right.Verb = "delete"
	}
	return right
}

// namespaceIntent is the finalizing or the repair of a namespace.
func (j *Job) namespaceIntent(key attemptKey, namespace *snapshot.Object) Intent {
	right := func(verb, subresource string) Right {
		return Right{Verb: verb, Kind: snapshot.Namespace, Subresource: subresource}
	}
	in := Intent{Rights: []Right{right("update", "finalize")}, Uncounted: j.attempts[key].tries > 0}
	switch {
	case namespace.Vanished:
		in.Rights = []Right{right("create", ""), right("delete", "")}
	case !namespace.Deleting():
		in.Rights = []Right{right("delete", "")}
	case key.action != v1alpha1.ActionRepairNamespace && len(namespace.Finalizers) > 0:
		in.Rights = append(in.Rights, right("patch", ""))
	}
	return in
}

// tried notes a write. A retry counts against a budget only once it gets through.
func (j *Job) tried(key attemptKey, err error) {
	if err == nil && j.attempts[key].err != nil {
		j.ledger.Acted(j.now())
	}
	j.attempts.note(key, err, j.now())
}

// reportHeld sets the Held condition, once for a whole step. A step that was cut short
// has not put every change to the gate, so it says something only if one was allowed.
func (j *Job) reportHeld(cutShort bool) {
	said := j.answers
	if j.answers = (answers{}); j.request.Unattended == nil || (cutShort && !said.allowed) {
		return
	}
	held := metav1.Condition{Type: v1alpha1.ConditionHeld, Status: metav1.ConditionFalse, Reason: "NothingHeld"}
	if said.hold != nil {
		held.Status, held.Reason = metav1.ConditionTrue, said.hold.Reason
		held.Message = said.hold.Message + "; would " + strings.Join(said.withheld, "; would ")
	}
	if j.ledger.Condition(held, j.now()) && said.hold != nil {
		j.inform(held.Message)
	}
}

func (j *Job) unhold() {
	j.answers = answers{}
	j.reportHeld(false)
}
