package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/guest"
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
	case where.Provider == "":
		return plan.Refuse("the cloud of %s is not known; pass the credentials of just that cloud", j.target)
	case where.Provider != v1alpha1.ProviderAzure && where.Provider != v1alpha1.ProviderAWS:
		return plan.Refuse("--infra is built for Azure and AWS, and %s runs on %q; leave it out", j.target, where.Provider)
	case !ok:
		return plan.Refuse("--infra needs credentials for %s; pass --azure-creds, or --aws-creds or another of the AWS flags", where.Provider)
	case where.InfraID == "":
		return plan.Refuse("the infraID of %s is not known; pass --infra-id", j.target)
	case known == nil && where.Provider == v1alpha1.ProviderAWS && (where.Region == "" || where.BaseDomain == ""):
		return plan.Refuse("%s is gone, so --region and --base-domain must say where its infrastructure is", j.target)
	case guest.CleanupRefusal(j.guest.duties.cluster, j.now()) != nil:
		return plan.Refuse("%s is paused or has moved, so its infrastructure may be in use under another management cluster; "+
			"unpause it, or delete it without --infra", j.target)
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
			if given == "" && r.Spec.MayHaveMoved && !j.request.SecretsOnly {
				return plan.Refuse("%s was paused or moved, so its infrastructure may be in use elsewhere; pass --infra-id %s to remove it all the same",
					j.target, known.InfraID)
			}
			return j.prepareInfra(ctx, known)
		}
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
	request.Retained = j.retainedData()

	view := j.engine.Cache.View()
	defer view.Close()
	var complete, secretsRead bool
	s, err := view.Read(ctx, func(s *snapshot.Snapshot) {
		request.Neighbours, complete = site.Neighbours(s, j.target)
		j.infra.secrets, secretsRead = madeSecrets(s, j.target, request.Site.InfraID)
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
	if !secretsRead {
		j.warn("the Secrets that HyperShift's CLI made stay: those in %s could not be listed", j.target.Namespace)
	}
	return request, nil
}

// madeSecrets returns the Secrets that HyperShift's CLI made for a cluster, but for those that another one names.
func madeSecrets(s *snapshot.Snapshot, own v1alpha1.Ref, infraID string) (made []*snapshot.Object, read bool) {
	secrets, secretsRead := s.ListMetadata(snapshot.Secret, own.Namespace)
	hosted, hostedRead := s.List(snapshot.HostedCluster, own.Namespace)
	if !secretsRead || !hostedRead {
		return nil, false
	}
	for _, secret := range secrets {
		names := func(o *snapshot.Object) bool {
			return o.UID != own.UID && strings.Contains(o.Field("spec").Raw, strconv.Quote(secret.Name))
		}
		if secret.Labels[madeForLabel] == infraID && !slices.ContainsFunc(hosted, names) {
			made = append(made, secret)
		}
	}
	return made, true
}

// retainedData lists the guest's volumes and snapshots that are meant to outlive it.
func (j *Job) retainedData() (ids []string) {
	resources := j.guest.inventory.Resources
	if j.ledger != nil {
		resources = slices.Concat(resources, j.ledger.GuestState().Inventory.Resources)
	}
	for _, r := range resources {
		if r.State == v1alpha1.ResourceRetained {
			ids = append(ids, r.ID)
		}
	}
	return ids
}
