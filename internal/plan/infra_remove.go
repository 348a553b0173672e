package plan

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// RemoveInfra deletes the cluster's infrastructure in the cloud. It runs for minutes, and calls Found as it goes.
type RemoveInfra struct {
	Request removal.Request
	// Timeout is zero for no limit.
	Timeout time.Duration
}

// DeleteSecret deletes a Secret that HyperShift's CLI made for the cluster.
type DeleteSecret struct{ Secret *snapshot.Object }

// recordInfra writes down what is to be removed, so that it counts as left if this run never gets there.
func recordInfra(t *turn) bool {
	if !t.infra.wanted {
		return false
	}
	t.ledger.Locate(new(t.infra.site))
	earlier := meta.FindStatusCondition(t.ledger.Record().Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
	t.infra.meet(t.infra.survey.Findings)
	// An earlier run has met it, and may have removed all there was.
	t.infra.met = t.infra.met || t.request.Infra.SecretsOnly || (earlier != nil && earlier.Reason != v1alpha1.ReasonInfrastructureNotFound)
	if t.infra.met {
		setInfraCondition(t, metav1.ConditionFalse, v1alpha1.ReasonInfrastructurePending, "the infrastructure has not been removed yet")
	} else {
		setInfraCondition(t, metav1.ConditionFalse, v1alpha1.ReasonInfrastructureNotFound, t.infra.nothingFound())
	}
	for _, r := range t.infra.going() {
		r.State = v1alpha1.ResourceUnknown
		t.ledger.Add(v1alpha1.RecordedResource{CloudResource: r, Origin: v1alpha1.OriginInfrastructure})
	}
	for _, warning := range t.infra.survey.Warnings {
		t.warn("%s", warning)
	}
	return false
}

func setInfraCondition(t *turn, status metav1.ConditionStatus, reason, message string) {
	t.ledger.Condition(metav1.Condition{Type: v1alpha1.ConditionInfrastructureDestroyed, Status: status, Reason: reason, Message: message}, t.in.Now)
	t.out.Save = true
}

func infraStep(t *turn) v1alpha1.Step {
	step := always(v1alpha1.ActionDestroyInfrastructure, t.target)
	step.Resources = t.infra.going()
	return step
}

func deletingSecrets(t *turn) []Change {
	return lo.Map(t.infra.secrets, func(secret *snapshot.Object, _ int) Change {
		return overridable(single(DeleteSecret{secret}, always(v1alpha1.ActionDelete, secret.Ref())), secret)
	})
}

func infraSteps(t *turn) []v1alpha1.Step {
	if !t.infra.wanted {
		return nil
	}
	return append([]v1alpha1.Step{infraStep(t)}, stepsOf(deletingSecrets(t))...)
}

// finishInfra removes the infrastructure once nothing else holds the HostedCluster, and then lets it go.
func finishInfra(t *turn) bool {
	if !t.infra.wanted || !t.a.Unwound() {
		return false
	}
	if removeInfra(t) {
		return true
	}
	if t.infra.err != nil {
		return t.end(t.infra.err)
	}
	target := t.a.Target()
	c := meta.FindStatusCondition(t.ledger.Record().Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed)
	release := v1alpha1.Release{
		Object: target.Ref(), Finalizer: upstream.DestroyFinalizer, Grounds: v1alpha1.GroundsGone,
		Evidence: []v1alpha1.Evidence{{Object: target.Ref(), Field: "cloud", Text: c.Message}},
	}
	if t.infra.forced {
		release.Grounds = v1alpha1.GroundsForced
	}
	// Giving back our own finalizer is the end of the removal, and part of an ordinary destroy.
	change := releasing(t.a, target, []v1alpha1.Release{release})
	change.Steps, change.Counted = []v1alpha1.Step{infraStep(t)}, t.infra.forced
	if t.settles(proposeReleases(t, change)) {
		return true
	}
	return t.end(errors.New(t.whyGivenUp()[0]))
}

// removeInfra removes what is in the cloud, and then the Secrets.
func removeInfra(t *turn) bool {
	w := &t.infra
	if !w.wanted || w.ended {
		return false
	}
	// The deletion may have taken long since the survey, so the terms are read again.
	if t.round.neighbours == nil {
		recordInfra(t)
		return t.ask(readNeighbours(t))
	}
	request, err := infraTerms(t)
	removing := single(RemoveInfra{request, t.request.Infra.Timeout}, infraStep(t))
	if t.isUnshown(removing) {
		err = refuse.Because(refuse.NotShown, "that is not in the plan")
	}
	if err == nil && !t.request.Infra.SecretsOnly && t.settles(t.propose(removing)) {
		return true
	}
	// The Secrets may hold the credentials that a second try needs.
	if !t.mayForce() {
		err = cmp.Or(err, w.cloudErr)
	}
	if err == nil && t.settles(t.propose(deletingSecrets(t)...)) {
		return true
	}
	switch {
	case err != nil:
		endInfra(t, v1alpha1.ReasonInfrastructureFailed, err)
	case w.secretsErr != nil:
		endInfra(t, v1alpha1.ReasonInfrastructureFailed, errors.Join(w.cloudErr, w.secretsErr))
	case w.cloudErr != nil:
		endInfra(t, v1alpha1.ReasonInfrastructureLeft, w.cloudErr)
	case !w.met:
		w.ended = true
	default:
		w.ended = true
		const message = "everything that could be proven safe to delete has been removed"
		setInfraCondition(t, metav1.ConditionTrue, v1alpha1.ReasonInfrastructureDestroyed, message)
	}
	return false
}

// endInfra ends a removal that failed. Only --force goes on.
func endInfra(t *turn, reason string, err error) {
	err = fmt.Errorf("remove the infrastructure: %w", err)
	setInfraCondition(t, metav1.ConditionFalse, reason, err.Error())
	t.infra.ended, t.infra.forced = true, t.mayForce()
	if !t.infra.forced {
		t.infra.err = err
		return
	}
	t.ledger.Failure(err.Error())
	t.warn("going on because of --force: %v", err)
}

func (RemoveInfra) record(s *State, _ time.Time) {
	s.inform("removing the infrastructure of " + s.infra.site.InfraID)
}

// Found enters findings into the record: before each delete what goes in it, and at the end all of them.
func (RemoveInfra) Found(s *State, findings []cloud.Finding, now time.Time) {
	s.ledger.EnterInfrastructure(findings, now)
	s.infra.spared = removal.Spared(findings)
	s.infra.meet(findings)
}

func (RemoveInfra) done(s *State, err error, _ time.Time) error {
	s.infra.cloudErr = err
	return nil
}

func (w DeleteSecret) done(s *State, err error, _ time.Time) error {
	s.infra.secretsErr = cmp.Or(s.infra.secretsErr, err)
	if err == nil {
		s.say(v1alpha1.EventDeleted, "deleted %s", w.Secret)
	}
	return nil
}
