package plan

import (
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/upstream"
)

// watchStarts notes whether a workload that the run has started is still coming up.
func watchStarts(t *turn) {
	was := t.fix.starting
	t.fix.starting = slices.ContainsFunc(t.fix.made, func(r v1alpha1.Repair) bool {
		workload := t.object(r.Object)
		return isStart(r) && workload != nil && !upstream.ScaledToZero(workload) && workload.Field("status.readyReplicas").Int()+workload.Field("status.availableReplicas").Int() == 0
	})
	// Looks come only with changes, so it was coming up until the first look that finds it up.
	if was || t.fix.starting {
		t.fix.startingAt = t.in.Now
	}
}

// leastStartTime is how long a webhook's server gets to come up, however short the time-out.
const leastStartTime = 2 * time.Minute

// refusedEdit says which repair still waits for a webhook's server, or nothing.
func refusedEdit(t *turn) string {
	for _, r := range t.fix.known {
		if o := t.object(r.Object); o != nil && !isStart(r) && !slices.Contains(t.fix.made, r) {
			if refusers := diagnose.EditRefusers(t.a.Graph, o, eager(t)); len(refusers) > 0 {
				return "could not " + synopsis.Repair(r) + ": " + refusers[0].Evidence[0].Text
			}
		}
	}
	return ""
}

// followRepairs waits until the time is up, or the deletion has come to rest on something else.
func followRepairs(t *turn) bool {
	deadline := t.fix.repairedAt.Add(t.request.Fix.Timeout)
	reportFollowing(t, deadline)
	quiet := lo.Latest(t.fix.repairedAt, t.fix.startingAt, t.progress.Witnessed).Add(t.options.Settle)
	switch refusal := refusedEdit(t); {
	case refusal != "" && slices.ContainsFunc(t.fix.made, isStart) && !t.reached(lo.Latest(deadline, t.fix.repairedAt.Add(leastStartTime))):
		return t.wait()
	case refusal != "":
		return t.end(&Outcome{Kind: v1alpha1.OutcomeFailed, Message: refusal, Diagnosis: afterFix(t)})
	case len(t.fix.made) == 0, t.reached(deadline), !t.fix.starting && !awaitsStarted(t) && atRest(t.a.Deletion, deadline) && t.reached(quiet):
		return endFix(t)
	default:
		return t.wait()
	}
}

// awaitsStarted reports whether a workload that the run has started is still blamed. Its Pod is
// ready well before it leads, since it first lets the term of the old Lease run out.
func awaitsStarted(t *turn) bool {
	return slices.ContainsFunc(t.a.Deletion.Troubles(), func(b v1alpha1.Blocker) bool {
		return slices.ContainsFunc(t.fix.made, func(r v1alpha1.Repair) bool {
			workload := t.object(r.Object)
			return isStart(r) && r.Object.UID == lo.FromPtr(b.Fault).UID && workload != nil && !upstream.ScaledToZero(workload)
		})
	})
}

// atRest reports whether each leaf has a cause that holds it, or a deliberate wait that outlasts the run.
func atRest(d v1alpha1.Deletion, deadline time.Time) bool {
	waiting := lo.CountBy(d.Awaiting, func(b v1alpha1.Blocker) bool { return b.Until != nil && b.Until.After(deadline) })
	return len(synopsis.Holding(d))+waiting == len(d.Blockers)+len(d.Awaiting)
}

func reportFollowing(t *turn, deadline time.Time) {
	event := v1alpha1.Event{Type: v1alpha1.EventStatus, Message: synopsis.Awaited(t.a.Deletion), Deletion: &t.a.Deletion, Remaining: t.progress.Remaining()}
	if deadline.After(t.in.Now) {
		event.Deadline = new(metav1.NewTime(deadline))
	}
	if status := fmt.Sprint(event.Message, event.Remaining, event.Deadline); status != t.status {
		t.status, t.events = status, append(t.events, event)
	}
}

// endFix fails the run if a repair that it was to make has not been made.
func endFix(t *turn) bool {
	outcome := &Outcome{Kind: v1alpha1.OutcomeStillThere, Diagnosis: afterFix(t)}
	switch {
	case len(t.needs) > 0:
		outcome.Kind, outcome.Message = v1alpha1.OutcomeFailed, "could not "+synopsis.Repair(t.needs[0].Repair.Repair)+", since it kept changing"
		if failures := t.failures(); len(failures) > 0 {
			outcome.Message = "could not " + failures[0]
		}
	case len(t.fix.made) == 0:
		outcome.Message = "there is nothing for fix to repair"
	case t.fix.starting:
		outcome.Message = "what was started has no ready Pod yet"
	case t.moved():
		outcome.Message = "it has moved on, and is " + synopsis.Awaited(t.a.Deletion)
	default:
		outcome.Message = "it has not moved yet"
	}
	return t.end(outcome)
}

// moved reports whether the deletion has got further since the run began to repair it.
func (s *State) moved() bool {
	return len(s.fix.made) > 0 && (s.gone || !s.progress.Witnessed.Before(s.began))
}

// nothingToFix ends a run before it has kept a record.
func nothingToFix(t *turn) bool {
	message := "there is nothing for fix to repair"
	if gaps := t.in.Snapshot.Gaps(); len(gaps) > 0 {
		message += ", as far as could be read: " + humanize.Some(gaps, 2)
	}
	if t.request.Preview {
		notes := []string{message + "; it is " + synopsis.Awaited(t.a.Deletion)}
		// A remedy that fix would otherwise apply says what speaks against it.
		if b, found := lo.Find(t.a.Deletion.Troubles(), func(b v1alpha1.Blocker) bool {
			return b.Remedy.Repair == nil && (b.Cause == v1alpha1.CausePaused || b.Cause == v1alpha1.CauseControllerAbsent)
		}); found {
			notes = append(notes, "explain says: "+b.Remedy.Summary)
		}
		t.out.Plan = &v1alpha1.TargetPlan{Target: t.a.Target().Ref(), State: t.state, Steps: []v1alpha1.Step{}, Unrepaired: t.fix.withheld, Notes: notes}
		return true
	}
	return t.end(&Outcome{Kind: v1alpha1.OutcomeStillThere, Message: message, Diagnosis: afterFix(t)})
}

// afterFix is the diagnosis with which a fix ends. It gives no repair as plain advice that the run has withheld.
func afterFix(t *turn) *v1alpha1.Deletion {
	caution := func(b v1alpha1.Blocker, _ int) v1alpha1.Blocker {
		if w, withheld := lo.Find(t.fix.withheld, func(w v1alpha1.WithheldRepair) bool { return w.Repair == lo.FromPtr(b.Remedy.Repair) }); withheld {
			b.Remedy = v1alpha1.Remedy{Summary: b.Remedy.Summary + " Weigh that first: " + w.Reason + ".", Command: b.Remedy.Command, Effect: v1alpha1.EffectNeedsPerson}
		}
		return b
	}
	d := t.a.Deletion
	d.Blockers, d.Awaiting = lo.Map(d.Blockers, caution), lo.Map(d.Awaiting, caution)
	return &d
}

func blindSpots(t *turn) string { return humanize.Some(t.a.BlindSpots(), 3) }
