package aws

import (
	"context"
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Inspect reads the resources in batches, and then each that a batch lacked by itself.
func (p *Provider) Inspect(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []cloud.Finding {
	findings := make([]cloud.Finding, len(resources))
	for _, place := range placesOf(site, resources) {
		local := each(place.indexes, func(i int) v1alpha1.CloudResource { return resources[i] })
		for i, f := range p.inspectIn(ctx, place.site, local) {
			findings[place.indexes[i]] = f
		}
	}
	return findings
}

func (p *Provider) inspectIn(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []cloud.Finding {
	s, err := p.open(ctx, site)
	if err != nil {
		return allUnknown(resources, err)
	}
	return s.inspect(ctx, resources)
}

func finding(r v1alpha1.CloudResource, state v1alpha1.ResourceState, reason string) cloud.Finding {
	r.State = state
	return cloud.Finding{CloudResource: r, Reason: reason}
}

func allUnknown(resources []v1alpha1.CloudResource, err error) []cloud.Finding {
	return each(resources, func(r v1alpha1.CloudResource) cloud.Finding {
		return finding(r, v1alpha1.ResourceUnknown, err.Error())
	})
}

func (s *session) inspect(ctx context.Context, resources []v1alpha1.CloudResource) []cloud.Finding {
	sightings := each(resources, func(r v1alpha1.CloudResource) sighting {
		parsed, err := parseRef(r)
		if err == nil {
			err = s.outOfReach(parsed)
		}
		return sighting{ref: parsed, err: err}
	})
	s.look(ctx, sightings)
	proof := s.newProof(ctx)
	findings := make([]cloud.Finding, len(resources))
	for i, seen := range sightings {
		switch {
		case seen.item != nil || seen.err != nil:
		case resources[i].Management:
			seen.err = proof.managementDoubt(seen.ref)
		default:
			seen.err = proof.doubt(seen.ref)
		}
		switch it := seen.item; {
		case it != nil && it.gone:
			findings[i] = finding(resources[i], v1alpha1.ResourceAbsent, it.whereabouts())
		case it != nil:
			findings[i] = finding(resources[i], v1alpha1.ResourcePresent, it.whereabouts())
		case seen.err != nil:
			findings[i] = finding(resources[i], v1alpha1.ResourceUnknown, seen.err.Error())
		default:
			findings[i] = finding(resources[i], v1alpha1.ResourceAbsent,
				fmt.Sprintf("not in account %s, %s", s.accountsFor(seen.ref)[0].id, s.site.Region))
		}
	}
	return findings
}

func (it *item) whereabouts() string {
	if it.state == "" {
		return "in account " + it.owner
	}
	return fmt.Sprintf("%s, in account %s", it.state, it.owner)
}

func (s *session) outOfReach(r ref) error {
	switch {
	case r.region != "" && r.region != s.site.Region:
		return fmt.Errorf("it is in %s, but the cluster is in %s", r.region, s.site.Region)
	case r.account != "" && s.account(r.account) == nil:
		return fmt.Errorf("it is in account %s, but the credentials are for account %s", r.account, s.home().id)
	case r.account == "" && r.reusable:
		// In another account, what bears the name is something else.
		return s.wrongAccount()
	}
	return nil
}
