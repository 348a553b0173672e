package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// infraWork is the state of --infra.
type infraWork struct {
	// wanted is false when there is nothing to remove. cloud is nil where only Secrets are.
	wanted bool
	cloud  cloud.Provider
	site   v1alpha1.Site
	// guarded is what the cluster's objects named when the plan was made, before the record held it.
	guarded []v1alpha1.RecordedResource
	// goneAt, unless zero, is when the cluster went. What is newer belongs to a later one with its infraID.
	goneAt  time.Time
	plan    removal.Outcome
	secrets []*snapshot.Object
	// ran is true once this run has removed what it could; failed, if that was not all.
	ran, failed bool
	spared      []v1alpha1.Spared
}

// going returns what the plan deletes.
func (w infraWork) going() (resources []v1alpha1.CloudResource) {
	for _, finding := range w.plan.Findings {
		if !finding.Spared && finding.State != v1alpha1.ResourceAbsent {
			resources = append(resources, finding.CloudResource)
		}
	}
	return resources
}

// addTo appends the removal to a plan. What it deletes is then no longer said to stay.
func (w infraWork) addTo(p *v1alpha1.TargetPlan, target v1alpha1.Ref) {
	if !w.wanted {
		return
	}
	p.Steps = append(p.Steps, v1alpha1.Step{Action: v1alpha1.ActionDestroyInfrastructure, When: v1alpha1.WhenAlways, Object: target, Resources: w.going()})
	for _, secret := range w.secrets {
		p.Steps = append(p.Steps, v1alpha1.Step{Action: v1alpha1.ActionDelete, When: v1alpha1.WhenAlways, Object: secret.Ref()})
	}
	going := map[record.ResourceKey]bool{}
	for _, r := range w.going() {
		going[record.Key(r)] = true
	}
	p.Stays = slices.DeleteFunc(p.Stays, func(r v1alpha1.CloudResource) bool { return going[record.Key(r)] })
	p.Spared = slices.DeleteFunc(p.Spared, func(s v1alpha1.Spared) bool { return going[record.Key(s.CloudResource)] })
	p.Spared, p.Notes = joinSpared(p.Spared, removal.Spared(w.plan.Findings)), append(p.Notes, w.plan.Warnings...)
}

// joinSpared lists each resource once, with the later reason.
func joinSpared(earlier, later []v1alpha1.Spared) []v1alpha1.Spared {
	again := map[record.ResourceKey]bool{}
	for _, s := range later {
		again[record.Key(s.CloudResource)] = true
	}
	return append(slices.DeleteFunc(earlier, func(s v1alpha1.Spared) bool { return again[record.Key(s.CloudResource)] }), later...)
}

// infraSite joins what is known of the cluster, which may be nothing, with what the flags say.
func (j *Job) infraSite(known *v1alpha1.Site) (v1alpha1.Site, error) {
	where, flags := j.request.Infra.Site, j.request.Infra.Site
	if known != nil {
		where = *known
		if flags.Provider != "" && flags.Provider != where.Provider {
			return where, assess.Refuse("%s runs on %s, not on %s", j.target, where.Provider, flags.Provider)
		}
		where.InfraID, where.Region = cmp.Or(where.InfraID, flags.InfraID), cmp.Or(where.Region, flags.Region)
		where.BaseDomain, where.BaseDomainPrefix = cmp.Or(where.BaseDomain, flags.BaseDomain), cmp.Or(where.BaseDomainPrefix, flags.BaseDomainPrefix)
	}
	where.Hosted, where.Name, where.Namespace = true, j.target.Name, j.target.Namespace
	return where, nil
}

// refuseInfra says why the infrastructure cannot even be looked for.
func (j *Job) refuseInfra(where v1alpha1.Site, fromFlags bool) error {
	switch {
	case where.Provider == "":
		return assess.Refuse("the cloud of %s is not known; pass the credentials of just that cloud", j.target)
	case cloud.Lookup(where.Provider) == nil:
		return assess.Refuse("--infra is built for %s, and %s runs on %q; leave it out", humanize.List(cloud.Names()), j.target, where.Provider)
	case j.request.Clouds[where.Provider] == nil:
		return assess.Refuse("--infra needs credentials for %s; pass --%s or another of that cloud's flags", where.Provider, cloud.TraitsOf(where.Provider).CredentialsFlag)
	case where.InfraID == "":
		return assess.Refuse("the infraID of %s is not known; pass --infra-id", j.target)
	case fromFlags && j.request.Infra.Lacks != "":
		return assess.Refuse("%s is gone, so %s must say where its infrastructure is", j.target, j.request.Infra.Lacks)
	case workload.CleanupRefusal(j.guest.duties.cluster, j.now()) != nil:
		return assess.Refuse("%s is paused or has moved, so its infrastructure may be in use under another management cluster; "+
			"unpause it if it is not", j.target)
	}
	return nil
}

// prepareInfra reads the cloud before the first change. known is nil when only the flags describe the cluster.
func (j *Job) prepareInfra(ctx context.Context, known *v1alpha1.Site) error {
	where, err := j.infraSite(known)
	if err != nil {
		return err
	}
	if j.request.SecretsOnly {
		return j.prepareSecrets(ctx, where)
	}
	if err := j.refuseInfra(where, known == nil); err != nil {
		return err
	}
	j.infra.wanted, j.infra.site = true, where
	j.infra.cloud = j.request.Clouds[where.Provider]
	j.ledger.Locate(&where)
	request, err := j.infraRequest(ctx)
	if err != nil {
		return err
	}
	j.infra.plan, err = removal.Preview(ctx, j.infra.cloud, request)
	switch {
	case slices.ContainsFunc(j.infra.plan.Findings, func(f cloud.Finding) bool { return f.Why == v1alpha1.SpareElsewhere }):
		// Every other sign is known before the cloud is read.
		return refuseElsewhere(j.target, v1alpha1.ElsewhereSelf)
	case err == nil:
	case ctx.Err() != nil || !j.request.Options.Allows(v1alpha1.GroundsForced):
		return fmt.Errorf("read the infrastructure, before any change: %w", err)
	default:
		j.infra.plan.Warnings = append(j.infra.plan.Warnings, "going on because of --force: "+err.Error())
	}
	return nil
}

// prepareInfraLive does so for a HostedCluster that exists.
func (j *Job) prepareInfraLive(ctx context.Context) error {
	if j.request.Infra == nil {
		return nil
	}
	// Only a look with the record open reads what the objects guard, which proves whose some resources are.
	l, err := j.look(ctx, nil)
	if err != nil {
		return err
	}
	if l.Assessment == nil {
		return cmp.Or(l.unread, errors.New("it went while the plan was being made; run the same command again"))
	}
	j.infra.guarded = l.sighting.Resources()
	return j.prepareInfra(ctx, l.site)
}

// prepareInfraAfter does so for a HostedCluster that is gone, from its record or from flags alone.
func (j *Job) prepareInfraAfter(ctx context.Context) error {
	if j.request.Infra == nil || j.target.GroupKind() != upstream.HostedCluster {
		return nil
	}
	given := j.request.Infra.Site.InfraID
	if j.ledger != nil {
		r := j.ledger.Record()
		if known := r.Spec.Site; known != nil && (given == "" || given == known.InfraID) {
			j.target = r.Spec.Target
			if given == "" && r.Status.Leaks == 0 && meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed) {
				return nil
			}
			// Whoever gives the infraID may mean infrastructure that was made again and never got a cluster.
			if given == "" && r.Status.FinishedAt != nil {
				j.infra.goneAt = r.Status.FinishedAt.Time
			}
			return j.prepareInfra(ctx, known)
		}
	}
	if given == "" {
		return assess.Refuse("%s is gone and there is no record of it; pass --infra-id to say whose infrastructure to remove", j.target)
	}
	// The record needs a key that the same flags find again, and that another management cluster's does not share.
	j.target.UID = types.UID("infra-" + given + "-" + cmp.Or(j.engine.ClusterID, j.client.Server()))
	if err := j.openRecord(ctx, &snapshot.Object{}); err != nil {
		return err
	}
	j.enterWishes()
	return j.prepareInfra(ctx, nil)
}
