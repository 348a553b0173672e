package aws

import (
	"context"
	"slices"
	"sync"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/samber/lo"
)

// searchVPCs reads every VPC, which also shows namesakes and who else has the cluster's DHCP options.
func (s *session) searchVPCs(ctx context.Context, v *inventory) {
	for _, a := range s.accounts {
		v.search(ctx, a, kindVPC, query{})
	}
}

// searchRegion reads what bears the cluster's tags and all else in its VPCs.
func (s *session) searchRegion(ctx context.Context, v *inventory) {
	s.searchVPCs(ctx, v)
	if err := v.failure(kindVPC); isOutage(err) {
		for k := range kindInstanceProfile {
			v.add(k, nil, err)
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
			case how == byTag:
				// Nothing else finds these, and not every EC2-compatible API takes two keys as alternatives.
				for _, key := range tagged.tagKeys {
					wg.Go(func() { v.search(ctx, a, k, query{tagKeys: []string{key}}) })
				}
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
	wg.Go(func() { s.searchZones(ctx, v, vpcs) })
	wg.Wait()
}

// vpcsInPlay are the cluster's own VPCs, and those that hold what was already looked up.
func (v *inventory) vpcsInPlay() []string {
	var wanted []string
	for _, it := range v.live() {
		if it.kind != kindVPC || it.asked || readTags(v.site, it).ours || it.id == v.site.Network {
			wanted = append(wanted, it.vpcs...)
		}
	}
	return lo.FilterMap(v.sorted(), func(it *item, _ int) (string, bool) {
		return it.id, it.kind == kindVPC && slices.Contains(wanted, it.id)
	})
}

// searchZones goes one call at a time, as Route 53 allows an account five a second.
func (s *session) searchZones(ctx context.Context, v *inventory, vpcs []string) {
	var associated []*item
	for _, vpc := range v.sorted() {
		// Only a VPC's owner may ask for its zones. The cluster's own are also found by their names.
		owner := s.account(vpc.owner)
		if vpc.kind != kindVPC || !slices.Contains(vpcs, vpc.id) || owner == nil {
			continue
		}
		zones, err := owner.zonesOfVPC(ctx, vpc.id)
		if err != nil {
			v.add(kindZone, nil, err)
			return
		}
		associated = append(associated, zones...)
	}
	v.add(kindZone, lo.Filter(associated, func(z *item, _ int) bool { return s.account(z.owner) == nil }), nil)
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
		v.add(kindZone, nil, err)
		if len(candidates) > 0 {
			v.search(ctx, a, kindZone, query{ids: candidates})
		}
	}
}

// searchBuckets reads the buckets that are named like the registry's, and those of the account that the record names.
func (s *session) searchBuckets(ctx context.Context, v *inventory, mentions mentions) {
	var prefixes []string
	if s.site.Hosted {
		prefixes = append(prefixes, s.site.InfraID+registryInfix)
	}
	for _, r := range mentions.refs() {
		if r.kind == kindBucket && (!s.site.Hosted || !isRegistryBucket(s.site, r.id)) {
			prefixes = append(prefixes, r.id)
		}
	}
	for _, prefix := range prefixes {
		buckets, err := s.home().bucketsStarting(ctx, prefix)
		v.add(kindBucket, nil, err)
		for _, b := range buckets {
			name, region := sdk.ToString(b.Name), sdk.ToString(b.BucketRegion)
			if (name == prefix || isRegistryBucket(s.site, name)) && (region == "" || region == s.site.Region) {
				v.search(ctx, s.home(), kindBucket, query{ids: []string{name}})
			}
		}
	}
}

// searchSecrets finds machines' bootstrap data. HyperShift keeps none in Secrets Manager.
func (s *session) searchSecrets(ctx context.Context, v *inventory) {
	if !s.site.Hosted {
		v.search(ctx, s.home(), kindSecret, query{tagKeys: tagKeys(s.site)})
	}
}

// searchWildcard finds the ingress record in the public zone.
func (s *session) searchWildcard(ctx context.Context, v *inventory) {
	if s.site.BaseDomain == "" {
		return
	}
	for _, a := range s.accounts {
		zones, err := a.allZones(ctx)
		v.add(kindRecord, nil, err)
		for _, z := range zones {
			id := zoneID(z.Id)
			if !isPrivate(z) && (id == s.site.PublicZoneID || (s.site.PublicZoneID == "" && dnsName(sdk.ToString(z.Name)) == dnsName(s.site.BaseDomain))) {
				v.search(ctx, a, kindRecord, query{ids: wildcardIDs(s.site, id)})
			}
		}
	}
}

func (s *session) searchIAM(ctx context.Context, v *inventory) {
	if !s.site.Hosted {
		return
	}
	home := s.home()
	var wg sync.WaitGroup
	search := func(a *account, k kind, ids ...string) { wg.Go(func() { v.search(ctx, a, k, query{ids: ids}) }) }
	search(home, kindInstanceProfile, profileName(s.site))
	search(home, kindRole, roleNames(s.site, clusterRoles)...)
	search(home, kindOIDCProvider, iamARN(home.partition, home.id, "oidc-provider/*/"+s.site.InfraID))
	if owner := s.vpcOwner(); owner != home {
		search(owner, kindRole, roleNames(s.site, endpointRoles)...)
		if s.provider.options.PrivateZonesInClusterAccount {
			owner = home
		}
		search(owner, kindRole, roleNames(s.site, zoneRoles)...)
	}
	wg.Wait()
}
