package aws

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Inspect reads each resource by its id, in batches.
func (p *Provider) Inspect(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []cloud.Finding {
	if len(resources) == 0 {
		return nil
	}
	s, err := p.open(ctx, site)
	if err != nil {
		return allUnknown(resources, err)
	}
	findings, _ := s.inspect(ctx, resources)
	return findings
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

// sighting is the answer for one id: an item, an error, or neither if every account in reach lacks it.
type sighting struct {
	ref  ref
	item *item
	err  error
}

func (s *session) inspect(ctx context.Context, resources []v1alpha1.CloudResource) ([]cloud.Finding, []sighting) {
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
	return findings, sightings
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

func (s *session) accountsFor(r ref) []*account {
	if r.account != "" {
		return []*account{s.account(r.account)}
	}
	if r.reusable {
		return s.accounts[:1]
	}
	return s.accounts
}

// look fills in the sightings that have no error yet, asking for all kinds at once.
func (s *session) look(ctx context.Context, sightings []sighting) {
	type place struct {
		account *account
		kind    kind
	}
	wanted := map[place]map[string][]*sighting{}
	for i := range sightings {
		seen := &sightings[i]
		if seen.err != nil {
			continue
		}
		for _, a := range s.accountsFor(seen.ref) {
			at := place{a, seen.ref.kind}
			if wanted[at] == nil {
				wanted[at] = map[string][]*sighting{}
			}
			wanted[at][seen.ref.id] = append(wanted[at][seen.ref.id], seen)
		}
	}
	var wg sync.WaitGroup
	var mu sync.Mutex
	for at, byID := range wanted {
		wg.Go(func() {
			var items []*item
			var err error
			for batch := range slices.Chunk(slices.Sorted(maps.Keys(byID)), at.kind.traits().batch) {
				if !isOutage(err) {
					items, err = at.account.find(ctx, at.kind, query{ids: batch})
				}
				mu.Lock()
				noteBatch(byID, batch, items, err)
				mu.Unlock()
			}
		})
	}
	wg.Wait()
}

func noteBatch(byID map[string][]*sighting, batch []string, items []*item, err error) {
	if err != nil {
		for _, id := range batch {
			for _, seen := range byID[id] {
				seen.err = err
			}
		}
	}
	for _, it := range items {
		for _, name := range it.names() {
			for _, seen := range byID[name] {
				// Only the owner of something shared sees its tags and can delete it.
				if seen.item == nil || seen.item.seenBy.id != seen.item.owner {
					seen.item = it
				}
			}
		}
	}
}
