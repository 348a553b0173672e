package aws

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// PlanInfrastructure lists what DestroyInfrastructure would delete, and what it would leave.
func (p *Provider) PlanInfrastructure(ctx context.Context, infra cloud.Infrastructure) (cloud.InfrastructurePlan, error) {
	d, err := p.newDestroyer(ctx, infra)
	if err != nil {
		return cloud.InfrastructurePlan{}, err
	}
	var out cloud.InfrastructurePlan
	first, err := d.plan(ctx)
	for _, it := range first.items {
		if v := first.verdicts[it]; v.reported {
			out.Findings = append(out.Findings, v.finding(d.resource(it)))
		}
		if it.kind == kindVPC && it.id == infra.Site.Network && d.account(it.owner) == nil {
			out.Warnings = append(out.Warnings, fmt.Sprintf("%s belongs to account %s; give --vpc-owner-aws-creds to remove it", it, it.owner))
		}
	}
	if infra.Site.BaseDomain == "" {
		out.Warnings = append(out.Warnings, "the base domain is not known, so the public ingress record is not looked for")
	}
	if err == nil && len(out.Findings) == 0 {
		out.Warnings = append(out.Warnings, fmt.Sprintf("nothing of %s is in account %s, %s", infra.Site.InfraID, d.home().id, infra.Site.Region))
	}
	return out, err
}

// DestroyInfrastructure keeps no state of its own: after an interruption it finds what is left by looking again.
// What it spares is in the findings and is no error.
func (p *Provider) DestroyInfrastructure(ctx context.Context, infra cloud.Infrastructure) ([]cloud.Finding, error) {
	if infra.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, infra.Timeout, fmt.Errorf("gave up after %s: %w", infra.Timeout, context.DeadlineExceeded))
		defer cancel()
	}
	d, err := p.newDestroyer(ctx, infra)
	if err != nil {
		return allUnknown(presumed(infra, func(kind) bool { return true }), err), errors.Join(context.Cause(ctx), err)
	}
	r := d.newRemoval(d.plan, infra.Progress)
	runErr := r.run(ctx)

	var findings []cloud.Finding
	errs := []error{runErr}
	for _, f := range slices.SortedFunc(maps.Values(r.fates), func(a, b *fate) int { return compareItems(a.item, b.item) }) {
		findings = append(findings, f.outcome(d.resource(f.item), runErr))
		if f.err != nil && f.verdict.doomed && (f.abandoned || !isOutage(f.err)) {
			errs = append(errs, fmt.Errorf("delete %s: %w", f.item, f.err))
		}
	}
	if runErr != nil {
		for _, unseen := range allUnknown(presumed(infra, func(k kind) bool { return !d.read[k] }), runErr) {
			if !slices.ContainsFunc(findings, func(f cloud.Finding) bool { return f.ID == unseen.ID }) {
				findings = append(findings, unseen)
			}
		}
	}
	return findings, errors.Join(errs...)
}

type destroyer struct {
	*session
	infra cloud.Infrastructure
	// read holds the kinds that some survey has listed.
	read map[kind]bool
}

func (p *Provider) newDestroyer(ctx context.Context, infra cloud.Infrastructure) (*destroyer, error) {
	if !infra.Site.Hosted {
		return nil, errors.New("only a hosted cluster's infrastructure can be removed; Cluster API removes its own")
	}
	s, err := p.openForSearch(ctx, infra.Site)
	if err != nil {
		return nil, err
	}
	return &destroyer{session: s, infra: infra, read: map[kind]bool{}}, nil
}

func (d *destroyer) resource(it *item) v1alpha1.CloudResource {
	return it.resource(it.owner != d.site.Account)
}

func (d *destroyer) plan(ctx context.Context) (*plan, error) {
	v, named := d.newSurvey(), d.newSurvey()
	var wg sync.WaitGroup
	wg.Go(func() { d.surveyBuckets(ctx, named) })
	wg.Go(func() { d.surveyWildcard(ctx, named) })
	if !d.infra.PreserveIAM {
		wg.Go(func() { d.surveyIAM(ctx, named, d.infra.PrivateZonesInClusterAccount) })
	}
	d.surveyRegion(ctx, v)
	wg.Wait()
	v.merge(named)
	d.followRecords(ctx, v)
	for k := range kindCount {
		d.read[k] = d.read[k] || (v.unread[k] == nil && ctx.Err() == nil)
	}
	return planInfrastructure(v, d.infra), v.err()
}

func planInfrastructure(v *survey, infra cloud.Infrastructure) *plan {
	o := v.owners()
	p := newPlan(v, func(it *item) verdict { return infraVerdict(o, infra, it) })
	for _, it := range p.items {
		if d := p.verdicts[it]; it.kind != kindVolume && p.isPart(it, o.reach) {
			d.doomed, d.reported = false, false
		}
	}
	return p
}

func infraVerdict(o owners, infra cloud.Infrastructure, it *item) verdict {
	c := o.judge(it)
	if c.proof == "" {
		// The cluster's VPC, its tenants and what has the cluster's names are worth a line; the rest of the account is not.
		d := verdict{retained: true, reason: c.objection}
		d.reported = c.tagged || overlap(it.vpcs, o.vpcs) || it.id == o.site.Network || it.id == o.site.PrivateZoneID ||
			(it.kind.traits().search == byName && it.kind != kindZone)
		if d.reason == "" {
			d.reason = "it is not tagged as owned by " + o.site.InfraID
		}
		return d
	}
	d := verdict{ours: true, reported: true}
	switch neighbour := neighbourOf(o.site, infra.Neighbours, it); {
	case neighbour != "":
		d.retained, d.reason = true, "cluster "+neighbour+" refers to it"
	case it.kind == kindVolume && it.parent != "":
		d.doomed, d.reason = true, "it goes with "+it.parent
	case it.kind == kindVolume && it.going:
		d.doomed, d.reason = true, "AWS is already deleting it"
	case it.kind == kindVolume || it.kind == kindSnapshot:
		d.reason = "volumes and snapshots are reported, not deleted"
	case o.ambiguity(it) != "":
		d.reason = o.ambiguity(it)
	case infra.Allowed != nil && !slices.ContainsFunc(it.names(), func(name string) bool { return infra.Allowed[name] }):
		d.reason = "it was not in the plan that was reviewed"
	default:
		d.doomed, d.reason = true, c.proof
	}
	return d
}

// presumed names what a cluster would have, for the record, when AWS cannot be asked.
// A later search by tag finds the rest; nothing but this list leads back to the IAM resources and the record.
func presumed(infra cloud.Infrastructure, wanted func(kind) bool) []v1alpha1.CloudResource {
	site := infra.Site
	var resources []v1alpha1.CloudResource
	add := func(k kind, id string) {
		if id != "" && site.Hosted && site.InfraID != "" && wanted(k) &&
			neighbourOf(site, infra.Neighbours, &item{kind: k, id: id, owner: site.Account, name: wildcardName(site)}) == "" {
			resources = append(resources, v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, Type: k.String(), ID: id})
		}
	}
	if site.PublicZoneID != "" && site.BaseDomain != "" {
		add(kindRecord, site.PublicZoneID+"/"+wildcardName(site))
	}
	add(kindZone, site.PrivateZoneID)
	add(kindVPC, site.Network)
	if !infra.PreserveIAM && site.Account != "" {
		prefix := iamARN(partitionOf(site.Region), site.Account, "")
		add(kindInstanceProfile, prefix+"instance-profile/"+profileName(site))
		for _, role := range roleNames(site) {
			add(kindRole, prefix+"role/"+role)
		}
		add(kindOIDCProvider, prefix+"oidc-provider/*/"+site.InfraID)
	}
	return resources
}
