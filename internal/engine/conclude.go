package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
)

const (
	// comeback is how long to look out for a target that something above it may make again.
	comeback = 10 * time.Second
	// lastSave is the time that an interrupted run takes to bring its record up to date.
	lastSave = 5 * time.Second
)

// afterwards does what is left once the target has gone, and closes the account.
func (j *Job) afterwards(ctx context.Context, l *look) error {
	if j.gone = true; j.ledger == nil {
		return nil
	}
	if j.ledger.Record().Status.State == "" && (j.request.Unattended != nil || j.plan.State != v1alpha1.StateGone) {
		// An empty record must not pass for a clean one.
		j.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: "the target went before an inventory could be taken"})
	}
	if j.request.Unattended != nil {
		// It names the machines that went since the last look.
		j.ledger.Enter(l.sighting)
	}
	if slices.ContainsFunc(j.ledger.Record().Status.Resources, record.Pending) {
		// A child's watch may be behind the target's.
		if err := j.view.Resync(ctx); err != nil {
			return err
		}
		fresh, err := j.look(ctx, nil)
		if err != nil {
			return err
		}
		j.ledger.Enter(fresh.sighting)
	}
	j.followHyperShift(&look{})
	if err := j.deleteNode(ctx); err != nil {
		return err
	}
	infraErr := j.destroyInfra(ctx)
	j.unhold()
	for _, spot := range j.blind {
		j.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: spot})
	}
	j.ledger.Finish(j.now())
	if err := errors.Join(infraErr, j.save(ctx)); err != nil {
		return err
	}
	j.verify(ctx)
	return j.awaitComeback(ctx, l)
}

func (j *Job) awaitComeback(ctx context.Context, l *look) error {
	if !j.recreatable || j.request.Unattended != nil {
		return nil
	}
	for until := j.now().Add(comeback); l.namesake == nil && j.now().Before(until); {
		if err := j.wait(ctx, until, 0); err != nil {
			return err
		}
		next, err := j.look(ctx, nil)
		if err != nil {
			return err
		}
		l.namesake = next.namesake
	}
	return nil
}

func (j *Job) conclude(ctx context.Context, last *look, err error) v1alpha1.Result {
	result := v1alpha1.Result{Target: j.target, Outcome: v1alpha1.OutcomeGone, Failures: j.attempts.failures()}
	result.Spared = joinSpared(result.Spared, j.infra.spared)
	if len(j.released) > 0 {
		result.Released = j.released
	}
	if j.err == nil && j.ledger != nil {
		err = j.account(ctx, &result, err)
	}

	var refusal *assess.Refusal
	var still *stillThere
	switch {
	case err != nil && ctx.Err() != nil:
		result.Outcome, result.Message = v1alpha1.OutcomeInterrupted, "run the same command to resume"
	case errors.As(err, &still):
		result.Outcome, result.Message = v1alpha1.OutcomeStillThere, still.reason
		if still.look != nil {
			result.Diagnosis = j.diagnosisOf(still.look)
		}
	case errors.As(err, &refusal):
		result.Outcome, result.Message = v1alpha1.OutcomeRefused, err.Error()
	case err != nil:
		result.Outcome, result.Message = v1alpha1.OutcomeFailed, err.Error()
	case last.namesake != nil:
		result.Outcome = v1alpha1.OutcomeRecreated
		result.Message = fmt.Sprintf("it has come back with the new UID %s; delete whatever makes it", last.namesake.UID)
	case j.plan.State == v1alpha1.StateGone:
		result.Outcome, result.Message = v1alpha1.OutcomeAlreadyGone, strings.Join(j.plan.Notes, "; ")
		result.Clean = result.Clean && len(j.plan.Notes) == 0
	}
	result.Clean = result.Clean && (result.Outcome == v1alpha1.OutcomeGone || result.Outcome == v1alpha1.OutcomeAlreadyGone)
	j.emit(v1alpha1.Event{Type: v1alpha1.EventDone, Message: strings.TrimSuffix(string(result.Outcome)+": "+result.Message, ": ")})
	return result
}

// account brings the record up to date, even after an interrupt, and fills the result from it.
func (j *Job) account(ctx context.Context, result *v1alpha1.Result, err error) error {
	// What force could not get past is tried again by the next run, and must not taint its success.
	passedOver := j.forcing && j.gone
	if passedOver {
		for _, failure := range result.Failures {
			j.ledger.Failure(failure)
		}
	}
	// A record that could not be written must not be written now, with releases that were never made.
	if !j.saveFailed {
		if ctx.Err() != nil {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), lastSave)
			defer cancel()
		}
		if saveErr := j.save(ctx); err == nil {
			err = saveErr
		}
	}
	if j.ledger.Unsaved() && j.savedAt.IsZero() {
		return err
	}
	r := j.ledger.Record()
	result.Records, result.Leaks, result.Clean = j.engine.Records.Locations(r.Name), r.Status.Leaks, record.Clean(r)
	result.SetGaps(record.Doubts(r))
	result.Spared = joinSpared(j.guestSpared(), result.Spared)
	if passedOver {
		result.Failures = nil
	}
	result.Failures = append(result.Failures, r.Status.Failures...)
	return err
}
