package aws

import (
	"context"
	"errors"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Discover finds what is tagged as owned by the cluster. Unless the account is
// proven it also returns an error, so that finding nothing does not pass for clean.
func (p *Provider) Discover(ctx context.Context, site v1alpha1.Site) ([]cloud.Finding, error) {
	s, err := p.openForSearch(ctx, site)
	if err != nil {
		return nil, err
	}
	v := s.newSurvey()
	var unproven error
	var wg sync.WaitGroup
	wg.Go(func() { unproven = s.newProof(ctx).account() })
	buckets := s.newSurvey()
	if site.Hosted {
		wg.Go(func() { s.surveyBuckets(ctx, buckets) })
	}
	s.surveyRegion(ctx, v)
	wg.Wait()
	v.merge(buckets)

	o := v.owners()
	plan := newPlan(v, func(*item) verdict { return verdict{} })
	var findings []cloud.Finding
	for _, it := range plan.items {
		c := o.judge(it)
		// The VPC's first route table has no tag, and the VPC cannot go without it.
		if (c.tagged || it.blank) && c.proof != "" && (it.kind == kindVolume || !plan.isPart(it, o.reach)) {
			findings = append(findings, finding(it.resource(it.owner != s.home().id), v1alpha1.ResourcePresent, c.proof))
		}
	}
	return findings, errors.Join(unproven, v.err())
}

// openForSearch refuses where a search by tag or name would find another cluster's resources.
func (p *Provider) openForSearch(ctx context.Context, site v1alpha1.Site) (*session, error) {
	if site.InfraID == "" {
		return nil, errors.New("the cluster's infraID is not known")
	}
	s, err := p.open(ctx, site)
	if err != nil {
		return nil, err
	}
	return s, s.wrongAccount()
}

// resource names an item so that it can be found again. Only an ARN says which account to look in.
func (it *item) resource(needsAccount bool) v1alpha1.CloudResource {
	r := v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, Type: it.kind.String(), ID: it.id, Data: it.data}
	if it.arn != "" && (needsAccount || it.kind.isIAM()) {
		r.ID = it.arn
	}
	return r
}
