package aws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	sdk "github.com/aws/aws-sdk-go-v2/aws"

	"github.com/teardown/teardown/api/v1alpha1"
)

// survey is one look at a cluster's resources and at what stands among them.
type survey struct {
	site v1alpha1.Site
	// reach holds the accounts that there are credentials for.
	reach []string

	mu    sync.Mutex
	items map[itemKey]*item
	// unread holds the kinds that could not be listed.
	unread map[kind]error
}

func (s *session) newSurvey() *survey {
	return &survey{
		site: s.site, reach: each(s.accounts, func(a *account) string { return a.id }),
		items: map[itemKey]*item{}, unread: map[kind]error{},
	}
}

func (v *survey) add(k kind, items []*item, err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if err != nil {
		v.unread[k] = err
	}
	for _, it := range items {
		if old := v.items[it.key()]; old == nil || old.seenBy.id != old.owner {
			v.items[it.key()] = it
		}
	}
}

func (v *survey) search(ctx context.Context, a *account, k kind, q query) {
	items, err := a.find(ctx, k, q)
	v.add(k, items, err)
}

func (v *survey) err() error {
	return errors.Join(each(slices.Sorted(maps.Keys(v.unread)), func(k kind) error {
		return fmt.Errorf("list %s: %w", k, v.unread[k])
	})...)
}

// sorted returns the items in the order of deletion.
func (v *survey) sorted() []*item {
	return slices.SortedFunc(maps.Values(v.items), compareItems)
}

func compareItems(a, b *item) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.id, b.id), cmp.Compare(a.owner, b.owner))
}

// surveyVPCs reads every VPC, which also shows namesakes and who else has the cluster's DHCP options.
func (s *session) surveyVPCs(ctx context.Context, v *survey) {
	for _, a := range s.accounts {
		v.search(ctx, a, kindVPC, query{})
	}
}

// surveyRegion reads what bears the cluster's tags and all else in its VPCs.
func (s *session) surveyRegion(ctx context.Context, v *survey) {
	s.surveyVPCs(ctx, v)
	if err := v.unread[kindVPC]; isOutage(err) {
		for k := range kindInstanceProfile {
			v.unread[k] = err
		}
		return
	}
	vpcs, tagged := v.vpcsInPlay(), query{tagKeys: tagKeys(s.site)}
	var wg sync.WaitGroup
	for _, a := range s.accounts {
		for k := range kindCount {
			switch how := k.traits().search; {
			case how == byName || k == kindVPC:
			case how == byListing:
				wg.Go(func() { v.search(ctx, a, k, query{}) })
			case how == byTagAndVPC && len(vpcs) > 0:
				wg.Go(func() { v.search(ctx, a, k, query{vpcs: vpcs}) })
				fallthrough
			default:
				wg.Go(func() { v.search(ctx, a, k, tagged) })
			}
		}
	}
	if len(s.accounts) > 1 {
		wg.Go(func() { v.search(ctx, s.vpcOwner(), kindShare, tagged) })
	}
	wg.Go(func() { s.surveyZones(ctx, v, vpcs) })
	wg.Wait()
}

// vpcsInPlay are the cluster's own VPCs, and those that hold what was already looked up.
func (v *survey) vpcsInPlay() []string {
	var wanted, vpcs []string
	for _, it := range v.items {
		if it.kind != kindVPC || readTags(v.site, it).ours || it.id == v.site.Network {
			wanted = append(wanted, it.vpcs...)
		}
	}
	for _, it := range v.sorted() {
		if it.kind == kindVPC && slices.Contains(wanted, it.id) {
			vpcs = append(vpcs, it.id)
		}
	}
	return vpcs
}

// surveyZones goes one call at a time, as Route 53 allows an account five a second.
func (s *session) surveyZones(ctx context.Context, v *survey, vpcs []string) {
	var associated []*item
	for _, vpc := range vpcs {
		zones, err := s.vpcOwner().zonesOfVPC(ctx, vpc)
		if v.add(kindZone, nil, err); err != nil {
			return
		}
		associated = append(associated, zones...)
	}
	v.add(kindZone, slices.DeleteFunc(slices.Clone(associated), func(z *item) bool { return s.account(z.owner) != nil }), nil)
	if !s.site.Hosted && len(associated) == 0 {
		return
	}
	for _, a := range s.accounts {
		zones, err := a.allZones(ctx)
		var candidates []string
		for _, z := range zones {
			id := zoneID(z.Id)
			if isPrivate(z) && (id == s.site.PrivateZoneID || slices.Contains(privateZoneNames(s.site), dnsName(sdk.ToString(z.Name))) ||
				slices.ContainsFunc(associated, func(it *item) bool { return it.id == id })) {
				candidates = append(candidates, id)
			}
		}
		if v.add(kindZone, nil, err); len(candidates) > 0 {
			v.search(ctx, a, kindZone, query{ids: candidates})
		}
	}
}

func (s *session) surveyBuckets(ctx context.Context, v *survey) {
	buckets, err := s.home().bucketsStarting(ctx, s.site.InfraID+registryInfix)
	v.add(kindBucket, nil, err)
	for _, b := range buckets {
		name, region := sdk.ToString(b.Name), sdk.ToString(b.BucketRegion)
		if isRegistryBucket(s.site, name) && (region == "" || region == s.site.Region) {
			v.search(ctx, s.home(), kindBucket, query{ids: []string{name}})
		}
	}
}

// surveyWildcard finds the ingress record in the public zone.
func (s *session) surveyWildcard(ctx context.Context, v *survey) {
	if s.site.BaseDomain == "" {
		return
	}
	for _, a := range s.accounts {
		zones, err := a.allZones(ctx)
		v.add(kindRecord, nil, err)
		for _, z := range zones {
			id := zoneID(z.Id)
			if !isPrivate(z) && (id == s.site.PublicZoneID || (s.site.PublicZoneID == "" && dnsName(sdk.ToString(z.Name)) == dnsName(s.site.BaseDomain))) {
				v.search(ctx, a, kindRecord, query{ids: []string{id + "/" + wildcardName(s.site)}})
			}
		}
	}
}

func (s *session) surveyIAM(ctx context.Context, v *survey, ingressRoleAtHome bool) {
	home := s.home()
	var wg sync.WaitGroup
	search := func(a *account, k kind, ids ...string) { wg.Go(func() { v.search(ctx, a, k, query{ids: ids}) }) }
	search(home, kindInstanceProfile, profileName(s.site))
	search(home, kindRole, roleNames(s.site)...)
	search(home, kindOIDCProvider, iamARN(home.partition, home.id, "oidc-provider/*/"+s.site.InfraID))
	if owner := s.vpcOwner(); owner != home {
		search(owner, kindRole, s.site.InfraID+sharedControlPlaneRole)
		if ingressRoleAtHome {
			owner = home
		}
		search(owner, kindRole, s.site.InfraID+sharedIngressRole)
	}
	wg.Wait()
}

// followRecords finds what each record points to. A record has no tags and no age, so its target speaks for it.
func (s *session) followRecords(ctx context.Context, v *survey) {
	for _, record := range v.sorted() {
		var sightings []sighting
		for _, target := range record.targets {
			if r, ok := parseHost(strings.TrimSuffix(target, ".")); ok && r.region == s.site.Region {
				sightings = append(sightings, sighting{ref: r})
			}
		}
		s.look(ctx, sightings)
		for _, seen := range sightings {
			if seen.item != nil && !seen.item.gone {
				record.pointsAt = append(record.pointsAt, seen.item)
			} else if seen.item == nil {
				v.add(kindRecord, nil, seen.err)
			}
		}
	}
}

func (v *survey) merge(other *survey) {
	maps.Copy(v.items, other.items)
	maps.Copy(v.unread, other.unread)
}
