package aws

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
)

const inUse = v1alpha1.SpareInUse

func with(it item) func(*scene) { return func(s *scene) { s.add(it) } }

func neighbour(edit func(*v1alpha1.Site)) func(*scene) {
	return func(s *scene) {
		oak := siteOf("oak", "oak-1")
		edit(&oak)
		s.Neighbours = []v1alpha1.Site{oak}
	}
}

func TestTheClusterGoesInOrder(t *testing.T) {
	left, _ := newScene().remove(t)
	want := [][]string{
		{worker, wildcard, endpoint, zone},
		{service, bucket, dataVolume, dataSnapshot, profile},
		{router, ingress, poolRole, workerRole},
		{s3Endpoint, targetGroup, natGateway, workerGroup, elbGroup, issuer},
		{address, internetGateway},
		{publicSubnet, privateSubnet},
		{privateTable, firstTable},
		{vpc},
		{dhcp},
	}
	if diff := cmp.Diff(want, left.Deleted); diff != "" || len(left.Resources) > 0 {
		t.Errorf("%d are left after these deletes (-want +got):\n%s", len(left.Resources), diff)
	}
}

func TestWhatStaysKeepsExactlyWhatItNeeds(t *testing.T) {
	in := list(vpc)
	bare := list(vpc, dhcp, mainTable, defaultGroup)
	public := append(list(publicSubnet, internetGateway), bare...)
	private := append(list(privateSubnet, privateTable, natGateway, address, s3Endpoint), public...)
	for name, c := range map[string]struct {
		stranger item
		keeps    []string
	}{
		"an instance elsewhere":     {item{kind: kindInstance, id: otherInstance, vpcs: list(otherVPC)}, nil},
		"a terminated instance":     {item{kind: kindInstance, id: otherInstance, vpcs: in, uses: list(privateSubnet), gone: true}, nil},
		"an instance":               {item{kind: kindInstance, id: otherInstance, vpcs: in, uses: list(privateSubnet)}, private},
		"a database's interface":    {item{kind: kindInterface, id: otherNIC, vpcs: in, uses: list(publicSubnet)}, public},
		"a balancer's interface":    {item{kind: kindInterface, id: otherNIC, vpcs: in, uses: list(publicSubnet), managed: true}, nil},
		"a balancer":                {item{kind: kindLoadBalancer, id: "oak", vpcs: in, uses: list(publicSubnet, elbGroup)}, append(list(elbGroup), public...)},
		"a private zone":            {item{kind: kindZone, id: "Z0000000F", name: "billing.internal", vpcs: in}, bare},
		"a security group":          {item{kind: kindSecurityGroup, id: otherGroup, vpcs: in}, bare},
		"a rule that names a group": {item{kind: kindSecurityGroup, id: otherGroup, uses: list(workerGroup)}, append(list(workerGroup, elbGroup), bare...)},
		"a route to the gateway":    {item{kind: kindRouteTable, id: "rtb-0000000f", routes: list(internetGateway)}, append(list(internetGateway), bare...)},
		"a VPC with the options":    {item{kind: kindVPC, id: otherVPC, uses: list(dhcp)}, list(dhcp)},
		"a user of the profile":     {item{kind: kindInstance, id: otherInstance, uses: list(profile)}, list(profile, workerRole)},
		"a user of the service":     {item{kind: kindEndpoint, id: "vpce-0000000f", uses: list(service)}, append(list(service, router, targetGroup), private...)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene()
			s.add(c.stranger)
			left, _ := s.remove(t)
			var kept []string
			for _, r := range left.Resources {
				if r.Key != c.stranger.id {
					kept = append(kept, r.Key)
				}
			}
			if diff := cmp.Diff(slices.Sorted(slices.Values(c.keeps)), slices.Sorted(slices.Values(kept))); diff != "" {
				t.Errorf("kept (-want +got):\n%s", diff)
			}
			if slices.Contains(slices.Concat(left.Deleted...), c.stranger.id) {
				t.Error("the stranger was deleted")
			}
		})
	}
}

func TestWhatIsAttachedOrReferredToStays(t *testing.T) {
	attach := func(id, to string) func(*scene) { return func(s *scene) { s.items[id].attachedTo = list(to) } }
	ownAddress := func(s *scene) { s.own(item{kind: kindAddress, id: otherAddress, attachedTo: list(workerNIC)}) }
	ended := with(item{kind: kindInstance, id: otherInstance, gone: true})
	unrelated := neighbour(func(*v1alpha1.Site) {})
	testTwins(t, []twins{
		{
			"a volume whose instance is not swept", dataVolume, all(attach(dataVolume, worker), swept(v1alpha1.OriginTags, dataVolume, worker)),
			swept(v1alpha1.OriginTags, dataVolume), inUse, worker,
		},
		{
			"a volume whose instance was not read", dataVolume, all(ended, attach(dataVolume, otherInstance)),
			func(s *scene) { delete(s.items, otherInstance) }, inUse, otherInstance,
		},
		{"an address on a stranger's interface", otherAddress, ownAddress, retag(worker, nil), inUse, worker},
		{"a target group of a stranger's balancer", targetGroup, nil, retag(router, nil), inUse, router},
		{"the provider that a role trusts", issuer, nil, retag(poolRole, ownedBy("oak")), inUse, poolRole},
		{
			"a share while the VPC has a tenant", "share", func(s *scene) { s.own(item{kind: kindShare, id: "share"}) },
			retag(worker, nil), inUse, "stays and uses it",
		},
		{"a neighbour's role", poolRole, unrelated, neighbour(func(n *v1alpha1.Site) { n.References = list(poolRole) }), inUse, "clusters/oak"},
		{"a neighbour's network", natGateway, unrelated, neighbour(func(n *v1alpha1.Site) { n.Network = vpc }), inUse, "clusters/oak"},
		{"a neighbour's wildcard", wildcard, unrelated, neighbour(func(n *v1alpha1.Site) { n.Name = "larch" }), inUse, "clusters/larch"},
		{
			"a record in a zone that a namesake reuses", apiRecord, neighbour(func(n *v1alpha1.Site) { n.PrivateZoneID = zone }),
			func(s *scene) { s.Neighbours[0].Name = "larch" }, inUse, "clusters/larch",
		},
		{"a neighbour's endpoint service", service, tagToo(service, clusterTagPrefix+"oak-1", owned), unrelated, inUse, "clusters/oak"},
	})
}

func TestAContainerGoesOnlyWithAllThatItTakesAlong(t *testing.T) {
	const member = v1alpha1.SpareHolds
	along := func(s *scene) {
		s.items[worker].disks, s.items[dataVolume].attachedTo = list(rootVolume, dataVolume), list(worker)
	}
	noConsent := func(s *scene) { s.terms.IncludeData = false }
	testTwins(t, []twins{
		{"a data volume without consent", worker, along, noConsent, member, "holds data"},
		{"a volume that is merely attached", worker, all(noConsent, func(s *scene) { s.items[dataVolume].attachedTo = list(worker) }), along, member, dataVolume},
		{"a stranger's volume", worker, along, retag(dataVolume, nil), member, unproven},
		{"a kept volume", worker, along, func(s *scene) { s.terms.Kept = map[string]string{dataVolume: "Retain"} }, member, "Retain"},
		{"a volume that was not read", worker, nil, func(s *scene) { delete(s.items, rootVolume) }, member, rootVolume},
		{"another cluster's interface", worker, nil, retag(workerNIC, ownedBy("oak")), member, workerNIC},
		{"a stranger's record", zone, nil, func(s *scene) { s.addRecord("db." + domain) }, member, "db." + domain},
		{"another cluster's default group", vpc, nil, retag(defaultGroup, ownedBy("oak")), inUse, defaultGroup},
	})
}

func TestAFailedListKeepsWhatItCouldHaveShownAUserOf(t *testing.T) {
	fail := func(k kind) func(*scene) { return func(s *scene) { s.unread[k] = errors.New("403") } }
	var cases []twins
	for _, c := range []struct {
		subject           string
		harmless, bearing kind
	}{
		{publicSubnet, kindBucket, kindLoadBalancer},
		{s3Endpoint, kindSnapshot, kindInterface},
		{worker, kindLoadBalancer, kindVolume},
		{dataVolume, kindSubnet, kindInstance},
		{dataSnapshot, kindInstance, kindVPC},
		{zone, kindInstance, kindRecord},
		{service, kindInstance, kindEndpoint},
		{ingress, kindInstance, kindEndpointService},
		{profile, kindRole, kindInstance},
		{poolRole, kindOIDCProvider, kindInstanceProfile},
		{issuer, kindInstance, kindRole},
	} {
		cases = append(cases, twins{c.subject, c.subject, fail(c.harmless), fail(c.bearing), v1alpha1.SpareUnread, "list " + c.bearing.String()})
	}
	testTwins(t, cases)
}
