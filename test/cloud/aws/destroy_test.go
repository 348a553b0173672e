package aws_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/route53"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/test/standin/moto"
)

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
	doomed := append(without(c.Infrastructure(), c.Bucket), nic, w.own.DHCPOptions())

	plan := ok(w.preview(job{}))(t)
	w.wantNoWrites()
	if calls := len(w.Calls(nil)); calls > 70 {
		t.Errorf("the plan took %d calls", calls)
	}
	allowed := map[string]bool{}
	for _, f := range plan.Findings {
		allowed[f.ID] = !f.Spared
	}
	for _, f := range pick(t, plan.Findings, doomed...) {
		if f.Spared || f.State != present {
			t.Errorf("planned %+v", f)
		}
	}
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(plan.Findings)), present, "")

	var lines atomic.Int32
	findings := ok(w.destroy(job{Shown: allowed, Progress: func(string) { lines.Add(1) }}))(t)
	wantAll(t, pick(t, findings, doomed...), absent, "")
	wantSpared(t, pick(t, findings, c.DataVolume, c.VolumeSnapshot, c.Bucket), present, "holds data")
	for _, f := range findings {
		if before[f.ID] || (f.State != absent && !f.Data) {
			t.Errorf("reported %+v", f)
		}
	}
	// The main route table and the private record go along with something else, and in moto so do a VPC's DHCP options.
	if int(lines.Load()) < len(doomed)-3 {
		t.Errorf("%d lines of progress for %d resources", lines.Load(), len(doomed))
	}
	w.wantLive(false, doomed...)
	w.wantLive(true, append(longer.Infrastructure(), trap, c.Bucket, c.DataVolume, c.VolumeSnapshot, c.Site.PublicZoneID)...)
	w.wantOrder(
		[]string{"TerminateInstances", "DeleteLoadBalancer", "DeleteNatGateway", "DetachInternetGateway", "DeleteSubnet"},
		[]string{"DeleteNatGateway", "ReleaseAddress", "DeleteSubnet", "DeleteRouteTable", "DeleteVpc", "DeleteDhcpOptions"},
		[]string{"DeleteVpcEndpoints", "DeleteSubnet"},
		[]string{"DeleteVpcEndpointServiceConfigurations", "DeleteLoadBalancer", "DeleteTargetGroup", "DeleteVpc"},
		[]string{"DeleteNetworkInterface", "DeleteLoadBalancer", "DeleteSecurityGroup", "DeleteSubnet"},
		[]string{"DeleteHostedZone", "DeleteVpc"}, []string{"TerminateInstances", "DeleteInstanceProfile", "DeleteRole"})
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(pick(t, findings, doomed...))), absent, "")

	writes := len(w.Calls(moto.IsWrite))
	if ok(w.destroy(job{}))(t); len(w.Calls(moto.IsWrite)) != writes {
		t.Error("a second run changed something")
	}
	ok(w.destroy(job{IncludeData: true}))(t)
	w.wantLive(false, c.Bucket, c.DataVolume, c.VolumeSnapshot)
	w.wantLive(true, trap, longer.Bucket, longer.DataVolume, longer.VolumeSnapshot)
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

	findings := ok(w.destroy(job{IncludeData: true}))(t)
	wantSpared(t, pick(t, findings, b.IDs()...), retained, "nothing proves")
	left := pick(t, findings, network...)
	wantSpared(t, left, present, "")
	w.wantLive(true, append(network, b.IDs()...)...)
	w.wantLive(false, without(c.Infrastructure(), network...)...)
	for _, call := range w.Calls(moto.IsWrite) {
		if slices.ContainsFunc(append(network, b.IDs()...), call.Mentions) {
			t.Errorf("tried %s %v", call, call.Params)
		}
	}

	sweep := job{Recorded: recorded(v1alpha1.OriginInfrastructure, resourcesOf(left))}
	wantSpared(t, ok(w.sweepAll(sweep))(t), present, "")
	w.wantLive(true, network...)

	w.stranger.Terminate(b.Instance)
	ok(w.ELB.DeleteLoadBalancer(t.Context(), &elb.DeleteLoadBalancerInput{LoadBalancerName: &b.Balancer}))(t)
	ok(w.EC2.DeleteSecurityGroup(t.Context(), &ec2.DeleteSecurityGroupInput{GroupId: &b.Group}))(t)
	ok(w.Route53.DeleteHostedZone(t.Context(), &route53.DeleteHostedZoneInput{Id: &b.Zone}))(t)
	wantAll(t, ok(w.sweepAll(sweep))(t), absent, "")
	w.wantLive(false, network...)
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
			provider, iam.Role(infraID+"-shared-role", provider),
			s.HostedZone("larch.hypershift.local", w.site.Network),
			s.Record(w.stranger.HostedZone(moto.BaseDomain, ""), "*.apps.larch."+moto.BaseDomain, host),
		}
		// The registry's operator tags its bucket, and ends the name at random.
		bucket := s.Bucket(infraID + "-image-registry-" + w.ID)
		pick(t, ok(w.destroy(job{IncludeData: true}))(t), append(ids, bucket)...)
		w.wantLive(true, bucket)
		w.wantLive(foreign, ids...)
	}
}

func TestPreserveIAMAndAllowed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	role := w.own.Role(infraID+"-node-pool", "none")
	planned := w.own.Instance(subnet)
	keep := job{Wishes: []v1alpha1.Wish{v1alpha1.WishIdentities}, Shown: map[string]bool{}}
	for _, f := range ok(w.preview(job{}))(t).Findings {
		keep.Shown[f.ID] = true
	}
	late := w.own.Instance(subnet)

	findings := ok(w.destroy(keep))(t)
	wantSpared(t, pick(t, findings, late), present, "not in the plan")
	wantSpared(t, pick(t, findings, role), retained, "preserved")
	w.wantLive(false, planned)
	w.wantLive(true, role, late, subnet, w.site.Network)

	w.Inject(moto.Fault{Match: func(c moto.Call) bool { return c.Service == "iam" }, Answer: moto.Forbidden})
	_, err := w.preview(keep)
	wantError(t, err, "list Role")
	w.Provider = newProvider(t, aws.Options{CredentialsFile: w.CredentialsFile(t), PreserveIAM: true})
	ok(w.preview(keep))(t)
}

func TestDestroyRefusesAnotherAccount(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.subnet()
	w.site.Account = "999999999999"
	_, err := w.preview(job{})
	wantError(t, err, "999999999999")
	findings, err := w.destroy(job{})
	wantError(t, err, "999999999999")
	wantAll(t, findings, unknown, "999999999999")
	_, err = w.search()
	wantError(t, err, "999999999999")
	w.wantNoWrites()
}

func TestDestroyFromFlagsAloneCanBeVerified(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.own.Subnet(w.own.VPC(), 0)
	w.site.Account = ""
	findings := ok(w.destroy(job{}))(t)
	w.wantLive(false, subnet)
	wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(findings)), absent, w.ID)
	if plan := ok(w.preview(job{}))(t); len(plan.Warnings) != 0 {
		t.Errorf("an account that was just emptied gave %+v", plan)
	}
	w.Provider = newProvider(t, aws.Options{CredentialsFile: w.CredentialsFile(t)})
	if plan := ok(w.preview(job{}))(t); len(plan.Warnings) != 1 {
		t.Errorf("an empty account gave %+v", plan)
	}
}

func TestInterruptedDestroyResumes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	// Each cut falls inside a removal that takes several calls, after AWS has acted.
	for _, cut := range []string{"TerminateInstances", "DeleteObjects", "DeleteRolePolicy", "RevokeSecurityGroupIngress", "DetachInternetGateway", "DeleteVpc"} {
		ctx, cancel := context.WithCancel(t.Context())
		w.Inject(moto.Fault{Match: moto.Named(cut), Answer: moto.Edited(func(body string) string { cancel(); return body })})
		outcome, err := removal.Run(ctx, w.Provider, w.request(cloud.ExtentInfrastructure, job{IncludeData: true}))
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Fatalf("cut at %s: got %v", cut, err)
		}
		wantAll(t, pick(t, outcome.Findings, c.DHCPOptions), present, "")
		w.Heal()
	}
	ok(w.destroy(job{}))(t)
	w.wantLive(false, c.Infrastructure()...)
}

func TestDestroyStopsAtPermanentErrors(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	n := w.own.Network()
	w.site.Network = n.VPC
	instance, role := w.own.Instance(n.PrivateSubnet), w.own.Role(infraID+"-node-pool", "none")
	w.Inject(moto.Fault{Match: moto.Named("TerminateInstances"), Answer: moto.Forbidden})

	findings, err := w.destroy(job{})
	wantError(t, err, "UnauthorizedOperation")
	wantAll(t, pick(t, findings, instance), present, "UnauthorizedOperation")
	wantAll(t, pick(t, findings, n.VPC, n.NATGateway), present, "is still there")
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

	_, err := w.preview(job{})
	wantError(t, err, "list LoadBalancer")
	findings, err := w.destroy(job{})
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
	ok(w.destroy(job{Progress: func(line string) { waited.CompareAndSwap(false, strings.HasPrefix(line, "waiting for Instance")) }}))(t)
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
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	w.Inject(moto.Fault{Match: moto.Named("DescribeSubnets"), Answer: moto.Edited(func(body string) string {
		if len(w.Calls(moto.Named("DeleteSubnet"))) > 1 {
			cancel(errors.New("out of time"))
		}
		return body
	})})
	_, err := removal.Run(ctx, w.Provider, w.request(cloud.ExtentInfrastructure, job{}))
	wantError(t, err, "out of time")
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
	findings := ok(w.destroy(job{}))(t)
	wantAll(t, pick(t, findings, late.Load().(string)), absent, "deleted")
}

func TestOnlyPendingConnectionsAreRejected(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	lb, _ := w.own.NetworkBalancer("router", w.site.Network, subnet)
	service := w.own.Tag(*ok(w.EC2.CreateVpcEndpointServiceConfiguration(t.Context(),
		&ec2.CreateVpcEndpointServiceConfigurationInput{NetworkLoadBalancerArns: []string{lb.ID}}))(t).ServiceConfiguration.ServiceId)
	// moto has no connections.
	connect := func(state string) {
		w.Heal()
		w.Inject(moto.Fault{Match: moto.Named("DeleteVpcEndpointServiceConfigurations"), Times: 1, Answer: moto.Reply(
			`<R><unsuccessful><item><error><code>ExistingVpcEndpointConnections</code></error></item></unsuccessful></R>`)})
		w.Inject(moto.Fault{Match: moto.Named("DescribeVpcEndpointConnections"), Answer: moto.Reply(`<R><vpcEndpointConnectionSet><item>
			<vpcEndpointId>vpce-0123456789abcdef0</vpcEndpointId><vpcEndpointState>` + state + `</vpcEndpointState></item></vpcEndpointConnectionSet></R>`)})
		w.Inject(moto.Fault{Match: moto.Named("RejectVpcEndpointConnections"), Answer: moto.Reply(`<R/>`)})
	}
	sweep := job{Recorded: recorded(v1alpha1.OriginTags, resources(service, lb.ID))}

	connect("available")
	_, err := w.sweepAll(sweep)
	wantError(t, err, "vpce-0123456789abcdef0")
	if calls := w.Calls(moto.Named("RejectVpcEndpointConnections", "DeleteLoadBalancer")); len(calls) > 0 {
		t.Errorf("cut a connection off with %v", calls)
	}

	connect("pendingAcceptance")
	wantAll(t, ok(w.sweepAll(sweep))(t), absent, "deleted")
	w.wantOrder([]string{"RejectVpcEndpointConnections", "DeleteLoadBalancer"})
}

func TestSharedVPC(t *testing.T) {
	t.Parallel()
	for _, zonesAtHome := range []bool{false, true} {
		w, owner := newWorld(t), newWorld(t)
		subnet := owner.subnet()
		vpc := owner.site.Network
		w.site.Network = vpc
		share := *ok(owner.RAM.CreateResourceShare(t.Context(), &ram.CreateResourceShareInput{Name: sdk.String(infraID)}))(t).ResourceShare.ResourceShareArn
		owner.Inject(moto.Fault{Match: moto.Named("GetResourceShares"), Answer: withShareTag()})
		zones := owner
		if zonesAtHome {
			zones = w
		}
		inZonesAccount := []string{zones.own.HostedZone("larch.hypershift.local", vpc), zones.stranger.Role(infraID+"-shared-vpc-route53", "none")}
		owners := []string{vpc, subnet, share, owner.stranger.Role(infraID+"-shared-vpc-endpoint", "none")}
		address := w.own.Address()

		ok(w.destroy(job{Shown: map[string]bool{address: true}}))(t)
		owner.wantNoWrites()
		alone := w.Provider
		w.Provider = newProvider(t, aws.Options{
			CredentialsFile: w.CredentialsFile(t), VPCOwnerCredentialsFile: owner.CredentialsFile(t), PrivateZonesInClusterAccount: zonesAtHome,
		})
		findings := ok(w.destroy(job{}))(t)
		owner.wantLive(false, owners...)
		zones.wantLive(false, inZonesAccount...)
		wantAll(t, w.Inspect(t.Context(), w.site, resourcesOf(findings)), absent, "")
		byARN := pick(t, findings, "arn:aws:ec2:"+moto.Region+":"+owner.ID+":vpc/"+vpc)
		wantAll(t, alone.Inspect(t.Context(), w.site, resourcesOf(byARN)), unknown, owner.ID)
	}
}

// withShareTag puts back the tag, which moto does not keep for shares.
func withShareTag() moto.Answer {
	return moto.Edited(strings.NewReplacer(`"resourceShareArn"`, `"tags": [{"key": "kubernetes.io/cluster/`+infraID+`", "value": "owned"}], "resourceShareArn"`).Replace)
}
