package aws_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/route53"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/test/standin/moto"
)

func (w *world) destroy(infra cloud.Infrastructure) ([]cloud.Finding, error) {
	infra.Site = w.site
	if infra.Timeout == 0 {
		infra.Timeout = 3 * time.Minute
	}
	return w.DestroyInfrastructure(w.t.Context(), infra)
}

// reported leaves out what goes with something else: the main route table, and a private zone's record.
func reported(c *moto.Cluster) []string {
	return without(c.Infrastructure(), c.PublicTable, c.APIRecord)
}

// wantOrder checks what AWS enforces and moto mostly does not.
func (w *world) wantOrder(chains ...[]string) {
	w.t.Helper()
	var names []string
	for _, c := range w.Calls(moto.IsWrite) {
		names = append(names, c.Operation)
	}
	for _, chain := range chains {
		for i, later := range chain[1:] {
			at := slices.Index(names, later)
			if at < 0 || !slices.Contains(names[:at], chain[i]) || slices.Contains(names[at:], chain[i]) {
				w.t.Errorf("want every %s before %s, got %v", chain[i], later, names)
			}
		}
	}
}

func TestDestroyRemovesTheClusterAndNoOther(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	longer := w.SeedCluster(t, "larch2", infraID+"2")
	trap := w.stranger.Bucket(infraID + "-image-registry-image-registry-" + w.ID)
	before := w.Live(t)
	c := w.cluster()
	w.own.Allow(defaultGroup(w, c.VPC), c.WorkerGroup)
	ok(w.EC2.AuthorizeSecurityGroupEgress(t.Context(), &ec2.AuthorizeSecurityGroupEgressInput{GroupId: &c.WorkerGroup, IpPermissions: []ec2types.IpPermission{{
		IpProtocol: sdk.String("tcp"), FromPort: sdk.Int32(80), ToPort: sdk.Int32(80), UserIdGroupPairs: []ec2types.UserIdGroupPair{{GroupId: &c.IngressGroup}},
	}}}))(t)
	nic := w.own.Tag(*ok(w.EC2.CreateNetworkInterface(t.Context(), &ec2.CreateNetworkInterfaceInput{SubnetId: &c.PrivateSubnet}))(t).NetworkInterface.NetworkInterfaceId)
	doomed := append(reported(c), nic)

	plan := ok(w.PlanInfrastructure(t.Context(), cloud.Infrastructure{Site: w.site}))(t)
	w.wantNoWrites()
	if calls := len(w.Calls(nil)); calls > 60 {
		t.Errorf("the plan took %d calls", calls)
	}
	allowed := map[string]bool{}
	for _, f := range pick(t, plan.Findings, doomed...) {
		if allowed[f.ID] = true; f.Spared || f.State != present {
			t.Errorf("planned %+v", f)
		}
	}
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(plan.Findings)), present, "")

	var lines atomic.Int32
	findings := ok(w.destroy(cloud.Infrastructure{Allowed: allowed, Progress: func(string) { lines.Add(1) }}))(t)
	wantAll(t, pick(t, findings, doomed...), absent, "deleted")
	wantSpared(t, pick(t, findings, c.DataVolume, c.VolumeSnapshot), present, "reported, not deleted")
	for _, f := range findings {
		if before[f.ID] || (f.State != absent && !f.Data) {
			t.Errorf("reported %+v", f)
		}
	}
	if int(lines.Load()) < len(doomed) {
		t.Errorf("%d lines of progress for %d resources", lines.Load(), len(doomed))
	}
	w.wantLive(false, c.Infrastructure()...)
	w.wantLive(true, append(longer.Infrastructure(), trap, c.DataVolume, c.VolumeSnapshot, c.Site.PublicZoneID)...)
	w.wantOrder(
		[]string{"TerminateInstances", "DeleteLoadBalancer", "DeleteNatGateway", "ReleaseAddress", "DetachInternetGateway", "DeleteSubnet", "DeleteRouteTable", "DeleteVpc", "DeleteDhcpOptions"},
		[]string{"DeleteVpcEndpoints", "DeleteVpcEndpointServiceConfigurations", "DeleteLoadBalancer", "DeleteTargetGroup", "DeleteNetworkInterface", "DeleteSecurityGroup", "DeleteVpc"},
		[]string{"DeleteHostedZone", "DeleteVpc"}, []string{"TerminateInstances", "DeleteInstanceProfile", "DeleteRole"})
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(pick(t, findings, doomed...))), absent, "")

	writes := len(w.Calls(moto.IsWrite))
	if ok(w.destroy(cloud.Infrastructure{}))(t); len(w.Calls(moto.IsWrite)) != writes {
		t.Error("a second run changed something")
	}
}

func defaultGroup(w *world, vpc string) string {
	return *ok(w.EC2.DescribeSecurityGroups(w.t.Context(), &ec2.DescribeSecurityGroupsInput{Filters: []ec2types.Filter{
		{Name: sdk.String("vpc-id"), Values: []string{vpc}}, {Name: sdk.String("group-name"), Values: []string{"default"}},
	}}))(w.t).SecurityGroups[0].GroupId
}

func TestBystanderSurvivesWithItsNetwork(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	b := w.SeedBystander(t, c.Network)
	network := without(c.IDs(), c.FirstTable)

	findings := ok(w.destroy(cloud.Infrastructure{}))(t)
	wantSpared(t, pick(t, findings, b.IDs()...), retained, "not tagged")
	left := pick(t, findings, without(network, c.PublicTable)...)
	wantSpared(t, left, present, "stays and needs it")
	w.wantLive(true, append(network, b.IDs()...)...)
	w.wantLive(false, without(c.Infrastructure(), network...)...)
	for _, call := range w.Calls(moto.IsWrite) {
		if slices.ContainsFunc(append(network, b.IDs()...), call.Mentions) {
			t.Errorf("tried %s %v", call, call.Params)
		}
	}

	sweep := cloud.Sweep{Site: w.site, Resources: recorded(v1alpha1.OriginInfrastructure, resourcesOf(left))}
	wantSpared(t, w.Sweep(t.Context(), sweep), present, "stays and needs it")
	w.wantLive(true, network...)

	w.stranger.Terminate(b.Instance)
	ok(w.ELB.DeleteLoadBalancer(t.Context(), &elb.DeleteLoadBalancerInput{LoadBalancerName: &b.Balancer}))(t)
	ok(w.EC2.DeleteSecurityGroup(t.Context(), &ec2.DeleteSecurityGroupInput{GroupId: &b.Group}))(t)
	ok(w.Route53.DeleteHostedZone(t.Context(), &route53.DeleteHostedZoneInput{Id: &b.Zone}))(t)
	wantAll(t, w.Sweep(t.Context(), sweep), absent, "deleted")
	w.wantLive(false, network...)
}

func TestWhatATenantKeeps(t *testing.T) {
	t.Parallel()
	for name, tenant := range map[string]func(w *world, n moto.Network, group string) (id string, keeps []string){
		"a security group": func(w *world, n moto.Network, _ string) (string, []string) {
			return w.stranger.SecurityGroup(n.VPC, "billing"), []string{n.VPC}
		},
		"a private zone": func(w *world, n moto.Network, _ string) (string, []string) {
			return w.stranger.HostedZone("billing.internal", n.VPC), []string{n.VPC}
		},
		"a group whose rule names ours": func(w *world, n moto.Network, group string) (string, []string) {
			id := w.stranger.SecurityGroup(n.VPC, "billing")
			w.stranger.Allow(id, group)
			return id, []string{group, n.VPC}
		},
		"another cluster's load balancer": func(w *world, n moto.Network, group string) (string, []string) {
			return w.Seed(w.t, moto.Owned("oak")).ClassicBalancer("oak", n.PublicSubnet, group).ID,
				[]string{group, n.PublicSubnet, n.InternetGateway, n.VPC}
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			n := w.own.Network()
			w.site.Network = n.VPC
			group := w.own.SecurityGroup(n.VPC, "workers")
			id, keeps := tenant(w, n, group)
			keeps = append(keeps, n.DHCPOptions)

			findings := ok(w.destroy(cloud.Infrastructure{}))(t)
			wantSpared(t, pick(t, findings, id), retained, "")
			wantSpared(t, pick(t, findings, keeps...), present, id)
			w.wantLive(true, append(keeps, id)...)
			w.wantLive(false, without(append(n.IDs(), group), append(keeps, n.PublicTable)...)...)
		})
	}
}

func TestNeighbourKeepsWhatItRefersTo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	oak := v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Hosted: true, Namespace: "other", Name: "larch", InfraID: "oak", BaseDomain: moto.BaseDomain,
		Network: c.VPC, PrivateZoneID: c.Site.PrivateZoneID, References: []string{c.Roles[0]}}
	kept := append(c.IDs(), c.Site.PrivateZoneID, c.Roles[0], c.OIDCProvider, c.Wildcard)

	twin := w.site
	twin.Namespace = "other"
	ok(w.destroy(cloud.Infrastructure{Neighbours: []v1alpha1.Site{twin}}))(t)
	w.wantNoWrites()

	findings := ok(w.destroy(cloud.Infrastructure{Neighbours: []v1alpha1.Site{w.site, oak}}))(t)
	wantSpared(t, pick(t, findings, c.VPC, c.Site.PrivateZoneID, c.Roles[0], c.Wildcard), retained, "other/larch")
	wantSpared(t, pick(t, findings, without(kept, c.PublicTable)...), retained, "")
	w.wantLive(true, kept...)
	w.wantLive(false, without(c.Infrastructure(), kept...)...)
}

func TestSuppliedVPCStays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	n := w.stranger.Network()
	w.site.Network = n.VPC
	w.Seed(t, moto.Tags{"kubernetes.io/cluster/" + infraID: "shared"}).Tag(n.PrivateSubnet)
	b := w.SeedBystander(t, n)
	zone := w.stranger.HostedZone("larch."+moto.BaseDomain, n.VPC)
	group := w.own.SecurityGroup(n.VPC, "workers")
	own := []string{w.own.Instance(n.PrivateSubnet, group), w.own.ClassicBalancer("ingress", n.PublicSubnet, group).ID, group}

	findings := ok(w.destroy(cloud.Infrastructure{}))(t)
	wantSpared(t, pick(t, findings, n.VPC), retained, "not tagged")
	w.wantLive(false, own...)
	w.wantLive(true, slices.Concat(n.IDs(), b.IDs(), []string{zone})...)
}

func TestNamesAloneDoNotOutrankTagsOrTargets(t *testing.T) {
	t.Parallel()
	for _, foreign := range []bool{false, true} {
		w := newWorld(t)
		subnet := w.subnet()
		s, iam := w.stranger, w.stranger
		host := "gone-123." + moto.Region + ".elb.amazonaws.com"
		if foreign {
			s, iam = w.Seed(t, moto.Owned("oak")), w.Seed(t, moto.Tags{"hypershift.openshift.io/infra-id": "oak"})
			host = s.ClassicBalancer("oak", subnet).Host
		}
		provider := iam.OIDCProvider(infraID)
		ids := []string{
			provider, iam.Role(infraID+"-shared-role", provider), s.Bucket(infraID + "-image-registry-" + w.ID),
			s.HostedZone("larch.hypershift.local", w.site.Network),
			s.Record(w.stranger.HostedZone(moto.BaseDomain, ""), "*.apps.larch."+moto.BaseDomain, host),
		}
		pick(t, ok(w.destroy(cloud.Infrastructure{}))(t), ids...)
		w.wantLive(foreign, ids...)
	}
}

func TestPreserveIAMAndAllowed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	role := w.own.Role(infraID+"-node-pool", "none")
	planned := w.own.Instance(subnet)
	allowed := map[string]bool{role: true, planned: true, subnet: true, w.site.Network: true}
	late := w.own.Instance(subnet)

	findings := ok(w.destroy(cloud.Infrastructure{PreserveIAM: true, Allowed: allowed}))(t)
	wantSpared(t, pick(t, findings, late), present, "not in the plan")
	w.wantLive(false, planned)
	w.wantLive(true, role, late, subnet, w.site.Network)
	if calls := w.Calls(func(c moto.Call) bool { return c.Service == "iam" }); len(calls) > 0 {
		t.Errorf("needed %v", calls)
	}
}

func TestDestroyRefusesAnotherAccount(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.subnet()
	w.site.Account = "999999999999"
	_, err := w.PlanInfrastructure(t.Context(), cloud.Infrastructure{Site: w.site})
	wantError(t, err, "999999999999")
	findings, err := w.destroy(cloud.Infrastructure{})
	wantError(t, err, "999999999999")
	wantAll(t, findings, unknown, "999999999999")
	_, err = w.Discover(t.Context(), w.site)
	wantError(t, err, "999999999999")
	w.wantNoWrites()
}

func TestDestroyFromFlagsAloneCanBeVerified(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	n := w.own.Network()
	w.site.Account = ""
	findings := ok(w.destroy(cloud.Infrastructure{}))(t)
	w.wantLive(false, n.IDs()...)
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(findings)), absent, w.ID)
	if plan := ok(w.PlanInfrastructure(t.Context(), cloud.Infrastructure{Site: w.site}))(t); len(plan.Warnings) != 1 {
		t.Errorf("an empty account gave %+v", plan)
	}
}

func TestInterruptedDestroyResumes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	// Each cut falls inside a removal that takes several calls, after AWS has acted.
	for _, cut := range []string{"TerminateInstances", "DeleteObjects", "DeleteNatGateway", "RevokeSecurityGroupIngress", "DetachInternetGateway", "DeleteVpc", "DeleteRolePolicy"} {
		ctx, cancel := context.WithCancel(t.Context())
		w.Inject(moto.Fault{Match: moto.Named(cut), Answer: moto.Edited(func(body string) string { cancel(); return body })})
		findings, err := w.DestroyInfrastructure(ctx, cloud.Infrastructure{Site: w.site})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Fatalf("cut at %s: got %v", cut, err)
		}
		wantAll(t, pick(t, findings, c.OIDCProvider), present, "not seen to go")
		w.Heal()
	}
	ok(w.destroy(cloud.Infrastructure{}))(t)
	w.wantLive(false, c.Infrastructure()...)
}

func TestDestroyWithADeadCloudThenSweep(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	w.Inject(moto.Fault{Answer: moto.Drop})
	findings, err := w.destroy(cloud.Infrastructure{})
	wantError(t, err, "GetCallerIdentity")
	wantAll(t, pick(t, findings, c.VPC, c.Wildcard, c.Profile, c.Roles[0]), unknown, "")

	w.Heal()
	leaks := append(recorded(v1alpha1.OriginInfrastructure, resourcesOf(findings)),
		recorded(v1alpha1.OriginTags, resourcesOf(ok(w.Discover(t.Context(), w.site))(t)))...)
	wantAll(t, w.Sweep(t.Context(), cloud.Sweep{Site: w.site, Resources: leaks, Began: time.Now()}), absent, "")
	w.wantLive(false, append(c.Infrastructure(), c.DataVolume, c.VolumeSnapshot)...)
}

func TestDestroyStopsAtPermanentErrors(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	n := w.own.Network()
	w.site.Network = n.VPC
	instance, role := w.own.Instance(n.PrivateSubnet), w.own.Role(infraID+"-node-pool", "none")
	w.Inject(moto.Fault{Match: moto.Named("TerminateInstances"), Answer: moto.Forbidden})

	findings, err := w.destroy(cloud.Infrastructure{})
	wantError(t, err, "UnauthorizedOperation")
	wantAll(t, pick(t, findings, instance), present, "UnauthorizedOperation")
	wantAll(t, pick(t, findings, n.VPC, n.NATGateway), present, instance)
	w.wantLive(false, role)
	if calls := w.Calls(moto.Named("TerminateInstances", "DeleteVpc")); len(calls) != 1 {
		t.Errorf("tried %v", calls)
	}
}

func TestUnreadTenantsKeepTheNetwork(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	instance := w.own.Instance(subnet)
	w.Inject(moto.Fault{Match: moto.Named("DescribeLoadBalancers"), Answer: moto.Forbidden})

	_, err := w.PlanInfrastructure(t.Context(), cloud.Infrastructure{Site: w.site})
	wantError(t, err, "list LoadBalancer")
	findings, err := w.destroy(cloud.Infrastructure{})
	wantError(t, err, "list LoadBalancer")
	wantSpared(t, pick(t, findings, subnet, w.site.Network), present, "not known")
	w.wantLive(false, instance)
	w.wantLive(true, subnet)
}

func TestDestroyWaitsAndRetries(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	w.own.Instance(subnet)
	terminated := false
	w.Inject(moto.Fault{Times: 2, Answer: shuttingDown(), Match: func(c moto.Call) bool {
		terminated = terminated || c.Operation == "TerminateInstances"
		return terminated && c.Operation == "DescribeInstances"
	}})
	inUse := moto.Error(http.StatusBadRequest, "DependencyViolation", "has dependencies")
	w.Inject(moto.Fault{Match: moto.Named("DeleteSubnet"), Times: 2, Answer: inUse})
	w.Inject(moto.Fault{Match: moto.Named("DeleteVpc", "ListHostedZones"), Times: 2, Answer: moto.Throttled(0)})
	var waited atomic.Bool
	ok(w.destroy(cloud.Infrastructure{Progress: func(line string) { waited.CompareAndSwap(false, strings.HasPrefix(line, "waiting for Instance")) }}))(t)
	w.wantLive(false, subnet, w.site.Network)
	if !waited.Load() {
		t.Error("did not wait for the instance")
	}
	w.wantOrder([]string{"TerminateInstances", "DeleteSubnet", "DeleteVpc"})
}

func TestTimeoutEndsAnEndlessDependency(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	w.Inject(moto.Fault{Match: moto.Named("DeleteSubnet"), Answer: moto.Error(http.StatusBadRequest, "DependencyViolation", "has dependencies")})
	_, err := w.destroy(cloud.Infrastructure{Timeout: 2 * time.Second})
	wantError(t, err, "gave up after 2s")
	w.wantLive(true, subnet, w.site.Network)
}

func TestDestroyListsAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.own.Address()
	var late atomic.Value
	w.Inject(moto.Fault{Match: moto.Named("ReleaseAddress"), Times: 1, Answer: moto.Edited(func(body string) string {
		late.Store(w.own.Address())
		return body
	})})
	findings := ok(w.destroy(cloud.Infrastructure{}))(t)
	wantAll(t, pick(t, findings, late.Load().(string)), absent, "deleted")
}

func TestConnectionsAreRejectedFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	lb, _ := w.own.NetworkBalancer("router", w.site.Network, subnet)
	service := w.own.Tag(*ok(w.EC2.CreateVpcEndpointServiceConfiguration(t.Context(),
		&ec2.CreateVpcEndpointServiceConfigurationInput{NetworkLoadBalancerArns: []string{lb.ID}}))(t).ServiceConfiguration.ServiceId)
	// moto has no connections.
	w.Inject(moto.Fault{Match: moto.Named("DeleteVpcEndpointServiceConfigurations"), Times: 1, Answer: moto.Reply(
		`<R><unsuccessful><item><error><code>ExistingVpcEndpointConnections</code></error></item></unsuccessful></R>`)})
	w.Inject(moto.Fault{Match: moto.Named("DescribeVpcEndpointConnections"), Answer: moto.Reply(
		`<R><vpcEndpointConnectionSet><item><vpcEndpointId>vpce-0123456789abcdef0</vpcEndpointId><vpcEndpointState>available</vpcEndpointState></item></vpcEndpointConnectionSet></R>`)})
	w.Inject(moto.Fault{Match: moto.Named("RejectVpcEndpointConnections"), Answer: moto.Reply(`<R/>`)})

	wantAll(t, w.Sweep(t.Context(), cloud.Sweep{Site: w.site, Resources: recorded(v1alpha1.OriginTags, resources(service, lb.ID))}), absent, "deleted")
	w.wantOrder([]string{"RejectVpcEndpointConnections", "DeleteLoadBalancer"})
}

func TestSharedVPC(t *testing.T) {
	t.Parallel()
	for _, zonesAtHome := range []bool{false, true} {
		w, owner := newWorld(t), newWorld(t)
		n := owner.own.Network()
		w.site.Network = n.VPC
		share := *ok(owner.RAM.CreateResourceShare(t.Context(), &ram.CreateResourceShareInput{Name: sdk.String(infraID)}))(t).ResourceShare.ResourceShareArn
		owner.Inject(moto.Fault{Match: moto.Named("GetResourceShares"), Answer: withShareTag()})
		zones := owner
		if zonesAtHome {
			zones = w
		}
		inZonesAccount := []string{zones.own.HostedZone("larch.hypershift.local", n.VPC), zones.stranger.Role(infraID+"-shared-vpc-ingress", "none")}
		owners := append(n.IDs(), share, owner.stranger.Role(infraID+"-shared-vpc-control-plane", "none"))
		address := w.own.Address()

		ok(w.destroy(cloud.Infrastructure{PreserveIAM: true, Allowed: map[string]bool{address: true}}))(t)
		owner.wantNoWrites()
		alone := w.Provider
		w.Provider = newProvider(t, aws.Options{CredentialsFile: w.CredentialsFile(t), VPCOwnerCredentialsFile: owner.CredentialsFile(t)})
		findings := ok(w.destroy(cloud.Infrastructure{PrivateZonesInClusterAccount: zonesAtHome}))(t)
		owner.wantLive(false, owners...)
		zones.wantLive(false, inZonesAccount...)
		wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(findings)), absent, "")
		vpc := pick(t, findings, "arn:aws:ec2:"+moto.Region+":"+owner.ID+":vpc/"+n.VPC)
		wantAll(t, alone.Inspect(t.Context(), w.site, resourcesOf(vpc)), unknown, owner.ID)
	}
}

// withShareTag puts back the tag, which moto does not keep for shares.
func withShareTag() moto.Answer {
	return moto.Edited(strings.NewReplacer(`"resourceShareArn"`, `"tags": [{"key": "kubernetes.io/cluster/`+infraID+`", "value": "owned"}], "resourceShareArn"`).Replace)
}
