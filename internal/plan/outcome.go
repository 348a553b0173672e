package plan

import (
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/refuse"
)

// Outcome is how a run ends, or why it gets no further.
type Outcome struct {
	Kind      v1alpha1.Outcome
	Message   string
	Diagnosis *v1alpha1.Deletion
	// Parts are the objects to go on with, where a cluster has gone before them.
	Parts []v1alpha1.Ref
	// Stalled is true if time may still mend it. A command ends all the same; the controller goes on.
	Stalled bool
	// Expected stalls are not worth a warning from a run that goes on.
	Expected bool
}

func (o *Outcome) Error() string { return o.Message }

// OutcomeOf is the outcome of a run that an error ends.
func OutcomeOf(err error) *Outcome {
	var outcome *Outcome
	var refusal *refuse.Refusal
	switch {
	case errors.As(err, &outcome):
		return outcome
	case errors.As(err, &refusal):
		return &Outcome{Kind: v1alpha1.OutcomeRefused, Message: err.Error()}
	default:
		return &Outcome{Kind: v1alpha1.OutcomeFailed, Message: err.Error()}
	}
}

func stalled(err error) *Outcome {
	outcome := OutcomeOf(err)
	outcome.Stalled = true
	return outcome
}

// stillThere waits for a target that has outlasted the run, and stalls with its diagnosis.
func (t *turn) stillThere(reason string) bool {
	// Only a run learns that its target is the management cluster, where force is refused.
	if t.workload.elsewhere == v1alpha1.ElsewhereSelf && len(t.a.Deletion.Releases) == 0 {
		t.a.Deletion.Objection = t.target.String() + " is the management cluster itself"
	}
	t.wait()
	return t.stall(&Outcome{Kind: v1alpha1.OutcomeStillThere, Message: reason, Diagnosis: &t.a.Deletion})
}

// Result sums the run up. locations say where its record is kept, and are empty if it never was.
func (s *State) Result(outcome *Outcome, locations []string) v1alpha1.Result {
	result := v1alpha1.Result{
		Target: s.target, Outcome: outcome.Kind, Message: outcome.Message, Diagnosis: outcome.Diagnosis,
		Failures: s.failures(), Spared: s.infra.spared, Parts: outcome.Parts,
		Repairs: s.fix.made, Unrepaired: s.fix.withheld, Moved: s.moved(),
	}
	if len(s.released) > 0 {
		result.Released = s.released
	}
	if len(locations) == 0 {
		if outcome.Kind == v1alpha1.OutcomeAlreadyGone {
			result.SetGaps([]v1alpha1.Gap{record.NoRecord()})
		}
		return result
	}
	record.Account(&result, s.ledger.Record(), s.options.Commands)
	result.Records, result.Spared = locations, joinSpared(s.sparedInWorkload(), result.Spared)
	return result
}

// joinSpared lists each resource once, with the later reason.
func joinSpared(earlier, later []v1alpha1.Spared) []v1alpha1.Spared {
	again := lo.SliceToMap(later, func(s v1alpha1.Spared) (record.ResourceKey, bool) { return record.Key(s.CloudResource), true })
	return append(slices.DeleteFunc(earlier, func(s v1alpha1.Spared) bool { return again[record.Key(s.CloudResource)] }), later...)
}
