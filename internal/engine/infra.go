package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/ledger"
	"github.com/teardown/teardown/internal/phrase"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
)

// madeForLabel marks the Secrets that HyperShift's CLI made for one infraID.
const madeForLabel = "hypershift.openshift.io/auto-created-for-infra"

// infraWork is the state of --infra.
type infraWork struct {
	// destroyer is nil when there is nothing to remove.
	destroyer cloud.Destroyer
	site      v1alpha1.Site
	plan      cloud.InfrastructurePlan
	secrets   []*snapshot.Object
	// ran is true once this run has removed what it could; failed, if that was not all.
	ran, failed bool
}

// noInfrastructure is the Destroyer of a platform on which HyperShift's CLI makes nothing.
type noInfrastructure struct{}

func (noInfrastructure) PlanInfrastructure(context.Context, cloud.Infrastructure) (cloud.InfrastructurePlan, error) {
	return cloud.InfrastructurePlan{}, nil
}

func (noInfrastructure) DestroyInfrastructure(context.Context, cloud.Infrastructure) ([]cloud.Finding, error) {
	return nil, nil
}

func (w infraWork) steps(target v1alpha1.Ref) []v1alpha1.Step {
	if w.destroyer == nil {
		return nil
	}
	steps := []v1alpha1.Step{{
		Action: v1alpha1.ActionDestroyInfrastructure, When: v1alpha1.WhenAlways, Object: target, Resources: resourcesOf(w.plan.Findings, false),
	}}
	for _, secret := range w.secrets {
		steps = append(steps, v1alpha1.Step{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenAlways, Object: secret.Ref()})
	}
	return steps
}

func (w infraWork) notes() []string {
	notes := slices.Clone(w.plan.Warnings)
	for _, finding := range w.plan.Findings {
		if finding.Spared {
			notes = append(notes, fmt.Sprintf("%s %s stays: %s", finding.Type, finding.ID, finding.Reason))
		}
	}
	return notes
}

// prepareInfra reads the cloud before the first change. What the HostedCluster says overrides the flags.
func (j *Job) prepareInfra(ctx context.Context, known *v1alpha1.Site) error {
	if j.request.Infra == nil {
		return nil
	}
	where := j.request.Infra.Site
	if flags := where; known != nil {
		if where = *known; flags.Provider != "" && flags.Provider != where.Provider {
			return plan.Refuse("%s runs on %s, not on %s", j.target, where.Provider, flags.Provider)
		}
		where.InfraID, where.Region = cmp.Or(where.InfraID, flags.InfraID), cmp.Or(where.Region, flags.Region)
		where.BaseDomain, where.BaseDomainPrefix = cmp.Or(where.BaseDomain, flags.BaseDomain), cmp.Or(where.BaseDomainPrefix, flags.BaseDomainPrefix)
	}
	where.Hosted, where.Name, where.Namespace = true, j.target.Name, j.target.Namespace
	destroyer, ok := j.request.Clouds[where.Provider].(cloud.Destroyer)
	switch {
	case j.request.SecretsOnly:
		destroyer = noInfrastructure{}
		if made := []string{v1alpha1.ProviderAzure, v1alpha1.ProviderAWS, "PowerVS"}; where.InfraID == "" || slices.Contains(made, where.Provider) {
			j.request.Infra, j.request.Options.Infra = nil, false
			return nil
		}
	case where.Provider != v1alpha1.ProviderAzure && where.Provider != v1alpha1.ProviderAWS:
		return plan.Refuse("--infra is built for Azure and AWS, and %s runs on %q; leave it out", j.target, where.Provider)
	case !ok:
		return plan.Refuse("--infra needs credentials for %s; pass --azure-creds, or --aws-creds or another of the AWS flags", where.Provider)
	case where.InfraID == "":
		return plan.Refuse("the infraID of %s is not known; pass --infra-id", j.target)
	}
	j.infra = infraWork{destroyer: destroyer, site: where}

	request, err := j.infraRequest(ctx)
	if err != nil {
		return err
	}
	if j.infra.plan, err = destroyer.PlanInfrastructure(ctx, request); err != nil {
		if ctx.Err() != nil || !j.request.Options.Allows(v1alpha1.GroundsForced) {
			return fmt.Errorf("read the infrastructure, before any change: %w", err)
		}
		j.infra.plan.Warnings = append(j.infra.plan.Warnings, "going on because of --force: "+err.Error())
	}
	return nil
}

// prepareInfraAfter does the same for a HostedCluster that is gone, from its record or from flags alone.
func (j *Job) prepareInfraAfter(ctx context.Context) error {
	if j.request.Infra == nil || j.target.GroupKind() != snapshot.HostedCluster {
		return nil
	}
	given := j.request.Infra.Site.InfraID
	if j.ledger != nil {
		r := j.ledger.Record()
		if known := r.Spec.Site; known != nil && (given == "" || given == known.InfraID) {
			j.target = r.Spec.Target
			if given == "" && meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed) {
				return nil
			}
			return j.prepareInfra(ctx, known)
		}
	}
	if given == "" && j.request.SecretsOnly {
		return nil
	}
	if given == "" {
		return plan.Refuse("%s is gone and there is no record of it; pass --infra-id to say whose infrastructure to remove", j.target)
	}
	if err := j.prepareInfra(ctx, nil); err != nil {
		return err
	}
	// The record needs a key, and the same flags must find it again.
	j.target.UID = types.UID("infra-" + given)
	j.ledger = ledger.New(j.newRecord(), true)
	return nil
}

// infraRequest reads the neighbours afresh, since the deletion may have taken long.
func (j *Job) infraRequest(ctx context.Context) (cloud.Infrastructure, error) {
	request := *j.request.Infra
	request.Site, request.Progress = j.infra.site, j.inform
	request.Allowed = j.request.Options.Permit.Resources(v1alpha1.ActionDestroyInfrastructure)

	view := j.engine.Cache.View()
	defer view.Close()
	var complete bool
	var secrets []*snapshot.Object
	s, err := view.Read(ctx, func(s *snapshot.Snapshot) {
		request.Neighbours, complete = site.Neighbours(s, j.target)
		secrets, _ = s.ListMetadata(snapshot.Secret, j.target.Namespace)
	})
	if err != nil {
		return request, err
	}
	if !complete && !j.request.SecretsOnly {
		return request, fmt.Errorf("cannot tell whether another cluster uses the infrastructure: could not read %s", phrase.Some(s.Gaps(), 3))
	}
	for _, n := range request.Neighbours {
		if n.Provider == request.Site.Provider && n.InfraID == request.Site.InfraID {
			return request, plan.Refuse("cluster %s/%s has the infraID %s too, so the infrastructure stays", n.Namespace, n.Name, n.InfraID)
		}
	}
	j.infra.secrets = slices.DeleteFunc(slices.Clone(secrets), func(o *snapshot.Object) bool { return o.Labels[madeForLabel] != request.Site.InfraID })
	return request, nil
}

// recordInfra writes down what is to be removed, so that it counts as left if this run never gets there.
func (j *Job) recordInfra() {
	if j.infra.destroyer == nil {
		return
	}
	j.ledger.Locate(&j.infra.site)
	j.setInfra(metav1.ConditionFalse, "Pending", "the infrastructure has not been removed yet")
	for _, r := range resourcesOf(j.infra.plan.Findings, false) {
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
	if j.request.SecretsOnly || !j.request.Options.Permit.Allows(v1alpha1.ActionHold, hosted.UID) {
		return nil
	}
	return unlessGone(j.patch(ctx, hosted, func(current *snapshot.Object) []operation {
		if current.Deleting() || current.HasFinalizer(plan.DestroyFinalizer) {
			return nil
		}
		return []operation{unchanged(current), {"add", "/metadata/finalizers", append(slices.Clone(current.Finalizers), plan.DestroyFinalizer)}}
	}), "hold", hosted)
}

// finishInfra removes the infrastructure once nothing else holds the HostedCluster, and then lets it go.
func (j *Job) finishInfra(ctx context.Context, l *look) (time.Time, error) {
	if j.infra.destroyer == nil || !l.Unwound() {
		return time.Time{}, nil
	}
	if err := j.destroyInfra(ctx); err != nil {
		return time.Time{}, err
	}
	target := l.Target()
	release := v1alpha1.Release{Object: target.Ref(), Finalizer: plan.DestroyFinalizer, Grounds: v1alpha1.GroundsGone}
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
	if j.infra.destroyer == nil || j.infra.ran {
		return nil
	}
	j.recordInfra()
	j.ledger.Acted(j.now())
	if err := j.save(ctx); err != nil {
		return err
	}
	j.inform("removing the infrastructure of " + j.infra.site.InfraID)
	var findings []cloud.Finding
	request, err := j.infraRequest(ctx)
	if err == nil {
		findings, err = j.infra.destroyer.DestroyInfrastructure(ctx, request)
	}
	j.ledger.EnterInfrastructure(findings, j.now())
	if err == nil {
		err = j.deleteSecrets(ctx)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil:
		j.setInfra(metav1.ConditionTrue, "Destroyed", "everything that is provably this cluster's has been removed")
	default:
		err = fmt.Errorf("remove the infrastructure: %w", err)
		j.setInfra(metav1.ConditionFalse, "Failed", err.Error())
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

func (j *Job) deleteSecrets(ctx context.Context) error {
	for _, secret := range j.infra.secrets {
		if j.request.Options.Permit.Allows(v1alpha1.ActionDelete, secret.UID) {
			if err := j.delete(ctx, secret, deleteGracefully); err != nil {
				return err
			}
			j.say(v1alpha1.EventDeleted, "deleted %s", secret)
		}
	}
	return nil
}
