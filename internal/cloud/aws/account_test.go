package aws

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestOnlyWhatTheClusterMadeNamesItsAccount(t *testing.T) {
	type entry = v1alpha1.RecordedResource
	named := func(id string) func(*entry) { return func(e *entry) { e.ID = id } }
	inEC2 := func(resource string) func(*entry) { return named("arn:aws:ec2:us-east-1:111111111111:" + resource) }
	for name, c := range map[string]struct {
		change func(*entry)
		proves bool
	}{
		"a load balancer":          {named(router), true},
		"a target group":           {named(targetGroup), true},
		"an instance":              {inEC2("instance/" + worker), true},
		"an id that is no ARN":     {named(worker), false},
		"a VPC":                    {inEC2("vpc/" + vpc), false},
		"a security group":         {inEC2("security-group/" + workerGroup), false},
		"an endpoint":              {inEC2("vpc-endpoint/" + endpoint), false},
		"a snapshot":               {inEC2("snapshot/" + dataSnapshot), false},
		"a role":                   {named(iamARN("aws", ownAccount, "role/"+poolRole)), false},
		"what was supplied":        {func(e *entry) { e.State = v1alpha1.ResourceRetained }, false},
		"the management cluster's": {func(e *entry) { e.Management = true }, false},
		"what a search found":      {func(e *entry) { e.Origin = v1alpha1.OriginTags }, false},
		"what the guest names":     {func(e *entry) { e.Origin = v1alpha1.OriginGuest }, false},
	} {
		e := entry{CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, ID: router}, Origin: v1alpha1.OriginObject}
		c.change(&e)
		if got := accountsNamed(witnesses([]entry{e})); slices.Equal(got, list(ownAccount)) != c.proves {
			t.Errorf("%s names %v", name, got)
		}
	}
	if got := sole(list(ownAccount, otherAccount)); got != "" {
		t.Errorf("ARNs of two accounts prove %s", got)
	}
}

func TestOnlyWhatTheClusterMadeShowsItsAccount(t *testing.T) {
	byCAPA, home := tags{capaTagPrefix + infraID: owned}, &account{id: ownAccount}
	for name, c := range map[string]struct {
		seen   item
		proves bool
	}{
		"a terminated machine":             {item{kind: kindInstance, owner: ownAccount, gone: true}, true},
		"the provider's deleted gateway":   {item{kind: kindNATGateway, owner: ownAccount, tags: byCAPA, gone: true}, true},
		"the same, of another cluster":     {item{kind: kindNATGateway, owner: ownAccount, tags: tags{capaTagPrefix + "alder": owned}}, false},
		"an endpoint of the VPC's owner":   {item{kind: kindEndpoint, owner: ownAccount, tags: ownedBy(infraID)}, false},
		"a subnet that is shared with one": {item{kind: kindSubnet, owner: otherAccount, tags: byCAPA}, false},
	} {
		c.seen.seenBy = home
		if got := accountsSeen(newScene().Site, []*sighting{{}, {item: &c.seen}}); (len(got) > 0) != c.proves {
			t.Errorf("%s shows %v", name, got)
		}
	}
}

func TestAVPCProvesTheAccountForGoodOnlyIfItIsTheClusters(t *testing.T) {
	for name, c := range map[string]struct {
		tags           tags
		shared         bool
		asserted, want string
	}{
		"the provider's":                       {tags: tags{capaTagPrefix + infraID: owned}, shared: true, want: ownAccount},
		"HyperShift's":                         {tags: ownedBy(infraID), want: ownAccount},
		"HyperShift's, perhaps shared":         {tags: ownedBy(infraID), shared: true},
		"supplied":                             {},
		"supplied, with the user's word":       {shared: true, asserted: ownAccount},
		"the user's word, for another account": {asserted: otherAccount},
	} {
		p := newProof()
		p.site.Account, p.network = c.asserted, answers(&item{id: vpc, owner: ownAccount, tags: c.tags})
		if c.shared {
			p.shares = answers(&item{})
		}
		if got := p.lastingAccount(); got != c.want {
			t.Errorf("%s: proves %q, want %q", name, got, c.want)
		}
	}
}
