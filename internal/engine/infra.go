package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
)

// recordInfra writes down what is to be removed, so that it counts as left if this run never gets there.
func (j *Job) recordInfra() {
	if !j.infra.wanted {
		return
	}
	j.ledger.Locate(&j.infra.site)
	j.setInfra(metav1.ConditionFalse, v1alpha1.ReasonInfrastructurePending, "the infrastructure has not been removed yet")
	for _, r := range j.infra.going() {
		r.State = v1alpha1.ResourceUnknown
		j.ledger.Add(v1alpha1.RecordedResource{CloudResource: r, Origin: v1alpha1.OriginInfrastructure})
	}
	for _, warning := range j.infra.plan.Warnings {
		j.warn("%s", warning)
	}
}

func (j *Job) setInfra(status metav1.ConditionStatus, reason, message string) {
	j.ledger.Condition(metav1.Condition{Type: v1alpha1.ConditionInfrastructureDestroyed, Status: status, Reason: reason, Message: message}, j.now())
}

// hold keeps a live HostedCluster in view until its infrastructure is removed.
func (j *Job) hold(ctx context.Context, hosted *snapshot.Object) error {
	if j.request.Infra == nil || j.request.SecretsOnly || !j.request.Options.Permit.Allows(v1alpha1.ActionHold, hosted.UID) {
		return nil
	}
	return unlessGone(j.patch(ctx, hosted, func(current *snapshot.Object) []operation {
		if current.Deleting() || current.HasFinalizer(assess.DestroyFinalizer) {
			return nil
		}
		return []operation{unchanged(current), {"add", "/metadata/finalizers", append(slices.Clone(current.Finalizers), assess.DestroyFinalizer)}}
	}), "hold", hosted)
}

// finishInfra removes the infrastructure once nothing else holds the HostedCluster, and then lets it go.
func (j *Job) finishInfra(ctx context.Context, l *look) (time.Time, error) {
	if !j.infra.wanted || !l.Unwound() {
		return time.Time{}, nil
	}
	if err := j.destroyInfra(ctx); err != nil {
		return time.Time{}, err
	}
	target := l.Target()
	release := v1alpha1.Release{Object: target.Ref(), Finalizer: assess.DestroyFinalizer, Grounds: v1alpha1.GroundsGone}
	if j.infra.failed {
		release.Grounds = v1alpha1.GroundsForced
	}
	c := meta.FindStatusCondition(j.ledger.Record().Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
	release.Evidence = []v1alpha1.Evidence{{Object: target.Ref(), Field: "cloud", Text: c.Message}}
	wake, err := j.apply(ctx, l, []change{{target, v1alpha1.ActionRelease, []v1alpha1.Release{release}}})
	if err == nil && wake.IsZero() {
		err = errors.New(j.whyNot()[0])
	}
	return wake, err
}

func (j *Job) destroyInfra(ctx context.Context) error {
	if !j.infra.wanted || j.infra.ran {
		return nil
	}
	j.recordInfra()
	if err := j.save(ctx); err != nil {
		return err
	}
	reason, err := j.removeInfra(ctx)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil:
		j.setInfra(metav1.ConditionTrue, reason, "everything that could be proven safe to delete has been removed")
	default:
		err = fmt.Errorf("remove the infrastructure: %w", err)
		j.setInfra(metav1.ConditionFalse, reason, err.Error())
		if !j.request.Options.Allows(v1alpha1.GroundsForced) {
			return err
		}
		j.infra.failed = true
		j.ledger.Failure(err.Error())
		j.warn("going on because of --force: %v", err)
	}
	j.infra.ran = true
	return j.save(ctx)
}

// removeInfra removes what is in the cloud, then the Secrets. It returns the reason for the condition.
func (j *Job) removeInfra(ctx context.Context) (reason string, err error) {
	var cloudErr error
	if j.request.SecretsOnly {
		err = j.findSecrets(ctx)
	} else {
		var request removal.Request
		if request, err = j.infraRequest(ctx); err == nil {
			cloudErr = j.removeFromCloud(ctx, request)
		}
	}
	if err != nil {
		return v1alpha1.ReasonInfrastructureFailed, err
	}
	// The Secrets may hold the credentials that a second try needs.
	if cloudErr != nil && !j.request.Options.Allows(v1alpha1.GroundsForced) {
		return v1alpha1.ReasonInfrastructureFailed, cloudErr
	}
	switch err := j.deleteSecrets(ctx); {
	case err != nil:
		return v1alpha1.ReasonInfrastructureFailed, errors.Join(cloudErr, err)
	case cloudErr != nil:
		return v1alpha1.ReasonInfrastructureLeft, cloudErr
	}
	return v1alpha1.ReasonInfrastructureDestroyed, nil
}

func (j *Job) removeFromCloud(ctx context.Context, request removal.Request) error {
	if limit := j.request.Infra.Timeout; limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, fmt.Errorf("the time limit of %s ran out", limit))
		defer cancel()
	}
	j.inform("removing the infrastructure of " + j.infra.site.InfraID)
	outcome, err := removal.Run(ctx, j.infra.cloud, request)
	j.ledger.EnterInfrastructure(outcome.Findings, j.now())
	j.infra.spared = removal.Spared(outcome.Findings)
	return err
}

// recordGoing keeps the first invariant for what has appeared since the plan was recorded.
func (j *Job) recordGoing(ctx context.Context, going []cloud.Finding) error {
	j.ledger.EnterInfrastructure(going, j.now())
	return j.save(ctx)
}
