package aws

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/removal"
)

const (
	infraID      = "larch-x7k2p"
	region       = "us-east-1"
	ownAccount   = "111111111111"
	otherAccount = "222222222222"
	domain       = "larch.example.com"

	// These make up the cluster of newScene.
	vpc, dhcp, internetGateway          = "vpc-00000001", "dopt-00000001", "igw-00000001"
	publicSubnet, privateSubnet         = "subnet-00000001", "subnet-00000002"
	mainTable, privateTable, firstTable = "rtb-00000001", "rtb-00000002", "rtb-00000003"
	natGateway, address, s3Endpoint     = "nat-00000001", "eipalloc-00000001", "vpce-00000001"
	defaultGroup, workerGroup, elbGroup = "sg-00000001", "sg-00000002", "sg-00000003"
	worker, rootVolume, workerNIC       = "i-00000001", "vol-00000001", "eni-00000001"
	dataVolume, dataSnapshot, bucket    = "vol-00000002", "snap-00000001", infraID + "-image-registry-us-east-1-abc"
	ingress, ingressHost                = "ingress", "ingress-1.us-east-1.elb.amazonaws.com"
	router                              = "arn:aws:elasticloadbalancing:us-east-1:111111111111:loadbalancer/net/router/1"
	targetGroup                         = "arn:aws:elasticloadbalancing:us-east-1:111111111111:targetgroup/router/1"
	service, endpoint                   = "vpce-svc-00000001", "vpce-00000002"
	zone, apiRecord, wildcard           = "Z00000001", zone + "/api." + domain, "Z00000002/*.apps." + domain
	profile, workerRole, poolRole       = infraID + "-worker", infraID + "-worker-role", infraID + "-node-pool"
	issuer                              = "arn:aws:iam::111111111111:oidc-provider/oidc.example.com/" + infraID

	// These are for a case to add.
	otherVPC, otherInstance, otherGroup = "vpc-0000000f", "i-0000000f", "sg-0000000f"
	otherVolume, otherNIC, otherAddress = "vol-0000000f", "eni-0000000f", "eipalloc-0000000f"
)

var began = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

type tags = map[string]string

func ownedBy(cluster string) tags { return tags{clusterTagPrefix + cluster: owned} }

func list(ids ...string) []string { return ids }

// scene is an account as a survey has read it, and what the user asks for.
type scene struct {
	cloud.Scope
	terms  judge.Terms
	items  map[string]*item
	unread map[kind]error
}

// newScene is a private hosted cluster as HyperShift leaves it. --infra --include-data deletes all of it.
func newScene() *scene {
	s := &scene{items: map[string]*item{}, unread: map[kind]error{}, terms: judge.Terms{IncludeData: true, Began: began}}
	s.Extent, s.Site = cloud.ExtentInfrastructure, siteOf("larch", infraID)
	s.Site.Network = vpc
	s.addNetwork()

	in := list(vpc)
	s.own(item{kind: kindSecurityGroup, id: workerGroup, vpcs: in, uses: list(elbGroup)})
	s.own(item{kind: kindSecurityGroup, id: elbGroup, name: "k8s-elb-1", vpcs: in})
	s.own(item{
		kind: kindInstance, id: worker, vpcs: in, uses: list(privateSubnet, workerGroup, profile),
		parts: list(workerNIC), disks: list(rootVolume), root: rootVolume,
	})
	s.add(item{kind: kindInterface, id: workerNIC, vpcs: in, parent: worker, attachedTo: list(worker)})
	s.add(item{kind: kindVolume, id: rootVolume, attachedTo: list(worker)})
	s.own(item{kind: kindVolume, id: dataVolume})
	s.own(item{kind: kindSnapshot, id: dataSnapshot})
	s.own(item{kind: kindBucket, id: bucket})
	s.own(item{kind: kindLoadBalancer, id: ingress, aliases: list(ingressHost), vpcs: in, uses: list(publicSubnet, elbGroup)})
	s.own(item{kind: kindLoadBalancer, id: router, vpcs: in, uses: list(privateSubnet)})
	s.own(item{kind: kindTargetGroup, id: targetGroup, vpcs: in, attachedTo: list(router)})
	s.own(item{kind: kindEndpointService, id: service, uses: list(router)})
	s.own(item{kind: kindEndpoint, id: endpoint, vpcs: in, uses: list(service, privateSubnet)})

	s.own(item{kind: kindZone, id: zone, name: domain, vpcs: in})
	s.addRecord("api." + domain)
	s.add(item{kind: kindRecord, id: wildcard, name: "*.apps." + domain, address: true, pointsAt: []*item{s.items[ingress]}})
	s.add(item{kind: kindOIDCProvider, id: issuer, name: infraID})
	s.add(item{kind: kindRole, id: poolRole, uses: list(issuer)})
	s.add(item{kind: kindRole, id: workerRole})
	s.add(item{kind: kindInstanceProfile, id: profile, uses: list(workerRole)})
	return s
}

func (s *scene) addNetwork() {
	in := list(vpc)
	s.own(item{kind: kindVPC, id: vpc, vpcs: in, uses: list(dhcp)})
	s.own(item{kind: kindDHCPOptions, id: dhcp})
	s.own(item{kind: kindInternetGateway, id: internetGateway, vpcs: in})
	s.own(item{kind: kindSubnet, id: publicSubnet, vpcs: in})
	s.own(item{kind: kindSubnet, id: privateSubnet, vpcs: in})
	s.own(item{kind: kindAddress, id: address})
	s.own(item{kind: kindNATGateway, id: natGateway, vpcs: in, uses: list(publicSubnet, address)})
	s.own(item{kind: kindEndpoint, id: s3Endpoint, vpcs: in, gateway: true})
	s.own(item{kind: kindRouteTable, id: mainTable, vpcs: in, parent: vpc, routes: list(internetGateway)})
	s.own(item{kind: kindRouteTable, id: privateTable, vpcs: in, subnets: list(privateSubnet), routes: list(natGateway, s3Endpoint)})
	s.add(item{kind: kindRouteTable, id: firstTable, vpcs: in, blank: true})
	s.add(item{kind: kindSecurityGroup, id: defaultGroup, name: "default", vpcs: in, parent: vpc})
}

func siteOf(name, infraID string) v1alpha1.Site {
	return v1alpha1.Site{
		Provider: v1alpha1.ProviderAWS, Hosted: true, Namespace: "clusters", Name: name, InfraID: infraID,
		Account: ownAccount, Region: region, BaseDomain: "example.com",
	}
}

func (s *scene) add(it item) *item {
	it.owner = ownAccount
	s.items[it.id] = &it
	return &it
}

func (s *scene) own(it item) {
	it.tags = ownedBy(infraID)
	s.add(it)
}

// addRecord puts an address record in the cluster's private zone.
func (s *scene) addRecord(name string) *item {
	record := s.add(item{kind: kindRecord, id: zone + "/" + name, name: name, address: true, zone: s.items[zone]})
	record.zone.records = append(record.zone.records, record)
	return record
}

// sweep makes the scene a sweep of the given items, each named by the object if there is one.
func (s *scene) sweep(origin v1alpha1.Origin, object *v1alpha1.Ref, ids ...string) {
	s.Extent, s.Recorded = cloud.ExtentRecorded, nil
	for _, id := range ids {
		s.Recorded = append(s.Recorded, v1alpha1.RecordedResource{CloudResource: s.items[id].resource(false), Origin: origin, Object: object})
	}
}

func (s *scene) session() *session {
	return &session{site: s.Site, provider: &Provider{}, accounts: []*account{{id: ownAccount}}}
}

func (s *scene) describe() []cloud.Resource {
	return describe(s.inventory(), s.Scope, s.session().mentionsOf(s.Recorded))
}

func (s *scene) inventory() *inventory {
	v := s.session().newInventory()
	for _, it := range s.items {
		v.items[it.key()] = it
	}
	maps.Copy(v.unread, s.unread)
	return v
}

// remove hands the driver's facts to the product's own loop, and returns the account as that leaves it.
func (s *scene) remove(t *testing.T) (*cloudtest.Account, []cloud.Finding) {
	t.Helper()
	left := &cloudtest.Account{Resources: s.describe()}
	outcome, err := removal.Run(t.Context(), left, removal.Request{Scope: s.Scope, Terms: s.terms})
	if err != nil {
		t.Fatal(err)
	}
	return left, outcome.Findings
}

// twins are two scenes that differ in one fact. The subject goes in the first, and stays in the second.
type twins struct {
	name, subject string
	// given, unless nil, sets up both scenes, and but changes the second.
	given, but func(*scene)
	why        v1alpha1.SpareReason
	reason     string
}

func testTwins(t *testing.T, cases []twins) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			first, second := newScene(), newScene()
			if c.given != nil {
				c.given(first)
				c.given(second)
			}
			c.but(second)

			if left, findings := first.remove(t); left.Find(c.subject) != nil || findingOf(findings, c.subject).State != v1alpha1.ResourceAbsent {
				t.Errorf("the first twin was not deleted: %+v", findingOf(findings, c.subject))
			}
			left, findings := second.remove(t)
			if got := findingOf(findings, c.subject); left.Find(c.subject) == nil || got.Why != c.why || !strings.Contains(got.Reason, c.reason) {
				t.Errorf("the second twin is %s as %q (%s), want it spared as %q (%s)", got.State, got.Why, got.Reason, c.why, c.reason)
			}
		})
	}
}

func findingOf(findings []cloud.Finding, id string) cloud.Finding {
	if i := slices.IndexFunc(findings, func(f cloud.Finding) bool { return f.ID == id }); i >= 0 {
		return findings[i]
	}
	return cloud.Finding{}
}
