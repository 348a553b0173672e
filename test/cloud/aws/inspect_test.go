package aws_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/test/standin/moto"
)

func TestInspectEveryFormOfID(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	ids := append(c.IDs(), c.Instances[0], "aws:///"+moto.Zone+"/"+c.Instances[1],
		"arn:aws:ec2:"+moto.Region+":"+w.ID+":instance/"+c.Instances[0],
		"LoadBalancer="+c.WorkerGroup, // The shape outranks the type.
		"LoadBalancer="+c.Ingress.ID, c.Ingress.Host, "dualstack."+strings.ToUpper(c.Ingress.Host)+".", c.Router.ID, c.Router.Host,
		"arn:aws:elasticloadbalancing:"+moto.Region+":"+w.ID+":loadbalancer/"+c.Ingress.ID,
		c.Endpoint, c.Service, c.ServiceName, c.Wildcard, c.APIRecord+".", "HostedZone="+c.LocalZone)
	data := []string{"Bucket=" + c.Bucket, c.DataVolume, "aws://" + moto.Zone + "/" + c.DataVolume, c.VolumeSnapshot}

	wantAll(t, w.inspect(append(data, ids...)...), present, w.ID)
	w.wantNoWrites()
	ok(w.destroy(job{}))(t)
	wantAll(t, w.inspect(ids...), absent, w.ID)
	wantAll(t, w.inspect(data...), present, w.ID)
}

func TestInspectPartlyGone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	running, ended := w.own.Instance(subnet), w.own.Instance(subnet)
	w.own.Terminate(ended)

	got := w.inspect(neverWas, running, ended)
	wantAll(t, got[:1], absent, "not in account "+w.ID)
	wantAll(t, got[1:2], present, "running")
	wantAll(t, got[2:], absent, "terminated")

	w.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: shuttingDown()})
	wantAll(t, w.inspect(ended), present, "shutting-down")
}

func shuttingDown() moto.Answer {
	return moto.Edited(strings.NewReplacer("<name>terminated</name>", "<name>shutting-down</name>").Replace)
}

func TestAbsenceNeedsProof(t *testing.T) {
	t.Parallel()
	w, other := newWorld(t), newWorld(t)
	subnet := w.subnet()
	ended := w.own.Instance(subnet)
	w.own.Terminate(ended)
	supplied, elsewhere := w.stranger.VPC(), other.own.VPC()
	arnIn := func(region, account string) string {
		return "arn:aws:ec2:" + region + ":" + account + ":instance/" + neverWas
	}
	for _, tc := range []struct {
		name, account, network, region, id string
		want                               v1alpha1.ResourceState
		reason                             string
	}{
		{"the named account", w.ID, "", moto.Region, neverWas, absent, ""},
		{"another account", other.ID, "", moto.Region, neverWas, unknown, "cluster is in account " + other.ID},
		{"another account, though the VPC is here", other.ID, w.site.Network, moto.Region, neverWas, unknown, other.ID},
		{"a name in another account", other.ID, "", moto.Region, "LoadBalancer=ingress", unknown, other.ID},
		{"no account, but the cluster's VPC", "", w.site.Network, moto.Region, neverWas, absent, ""},
		{"no account, but a VPC that the user supplied", "", supplied, moto.Region, neverWas, absent, ""},
		{"no account, and the VPC is elsewhere", "", elsewhere, moto.Region, neverWas, unknown, "does not own VPC"},
		{"no account, and the VPC is in another region", "", w.site.Network, "eu-west-1", neverWas, unknown, "does not own VPC"},
		{"nothing at all", "", "", moto.Region, neverWas, unknown, "neither an account nor a VPC"},
		{"nothing, but seen terminated", "", "", moto.Region, ended, absent, "terminated"},
		{"an ARN of this account", "", "", moto.Region, arnIn(moto.Region, w.ID), absent, ""},
		{"an ARN of another account", w.ID, "", moto.Region, arnIn(moto.Region, other.ID), unknown, other.ID},
		{"an ARN of another region", w.ID, "", moto.Region, arnIn("eu-west-1", w.ID), unknown, "eu-west-1"},
		{"a zone of another region", w.ID, "", moto.Region, "aws://eu-west-1a/vol-0123456789abcdef0", unknown, "eu-west-1"},
		{"a host of another region", w.ID, "", moto.Region, "a1-2.elb.eu-west-1.amazonaws.com", unknown, "eu-west-1"},
		{"a service of another region", w.ID, "", moto.Region, "com.amazonaws.vpce.eu-west-1.vpce-svc-0123456789abcdef0", unknown, "eu-west-1"},
		{"no region", w.ID, "", "", neverWas, unknown, "region is not known"},
		{"no such region", w.ID, "", "example.com/", neverWas, unknown, "not an AWS region"},
		{"a type that is not read", w.ID, "", moto.Region, "AutoScalingGroup=larch-pool", unknown, "AutoScalingGroup"},
		{"a malformed id", w.ID, "", moto.Region, "Instance=i-*", unknown, "not one that AWS gives"},
		{"a host that is no load balancer's", w.ID, "", moto.Region, "LoadBalancer=ingress.example.com", unknown, "not one that AWS gives"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			site := w.site
			site.Account, site.Network, site.Region = tc.account, tc.network, tc.region
			wantAll(t, w.Inspect(t.Context(), site, resources(tc.id)), tc.want, tc.reason)
		})
	}
}

func TestSharedVPCProvesLess(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.site.Network = w.stranger.VPC()
	w.stranger.Instance(w.stranger.Subnet(w.site.Network, 0))
	anothers := moto.Edited(strings.NewReplacer("<ownerId>"+w.ID, "<ownerId>999999999999").Replace)

	w.Inject(moto.Fault{Match: moto.Named("DescribeVpcs"), Answer: anothers})
	wantAll(t, w.inspect("nat-0123456789abcdef0"), unknown, "owns the cluster's VPC")
	wantAll(t, w.inspect(neverWas), absent, "")

	w.Heal()
	w.Inject(moto.Fault{Match: moto.Named("DescribeNetworkInterfaces"), Answer: anothers})
	w.site.Account = ""
	wantAll(t, w.inspect(neverWas), unknown, "also uses VPC")
}

func TestEndpointServiceOfAnotherAccountIsNotAbsent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const service = "vpce-svc-0123456789abcdef0"
	wantAll(t, w.inspect(service), absent, "")
	w.Inject(moto.Fault{Match: moto.Named("DescribeVpcEndpoints"), Answer: moto.Reply(`<R><vpcEndpointSet><item>
		<vpcEndpointId>vpce-0123456789abcdef0</vpcEndpointId><state>available</state>
		<serviceName>com.amazonaws.vpce.us-east-1.` + service + `</serviceName></item></vpcEndpointSet></R>`)})
	wantAll(t, w.inspect(service), unknown, "another account")
}

func TestInspectForbidden(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Inject(moto.Fault{Match: moto.Named("DescribeInstances", "ListResourceRecordSets", "GetRole", "ListBuckets"), Answer: moto.Forbidden})
	got := w.inspect("vol-0123456789abcdef0", neverWas, "Z0123456789/api.example.com", w.RoleARN("x"), "Bucket=x-y")
	wantAll(t, got[:1], absent, "")
	wantAll(t, got[1:], unknown, "not authorized")
	if calls := w.Calls(moto.Named("DescribeInstances")); len(calls) != 1 {
		t.Errorf("a 403 was asked %d times", len(calls))
	}
}

func TestInspectThrottled(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var at []time.Time
	w.Inject(moto.Fault{Times: 2, Answer: moto.Throttled(1), Match: func(c moto.Call) bool {
		if c.Service == "ec2" {
			at = append(at, time.Now())
		}
		return c.Service == "ec2"
	}})
	wantAll(t, w.inspect(neverWas), absent, "")
	if w.Heal(); len(at) != 4 || at[1].Sub(at[0]) < time.Second {
		t.Errorf("asked at %v, want three lists, a Retry-After apart, and one read", at)
	}

	w.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: moto.Throttled(3600)})
	wantAll(t, w.inspect(neverWas), unknown, "RequestLimitExceeded")
}

func TestInspectSilentCloud(t *testing.T) {
	w := newWorld(t)
	w.Inject(moto.Fault{Answer: moto.Hang})
	// The call's time-out of 25 seconds passes while the other tests run.
	done := make(chan []cloud.Finding, 1)
	go func() { done <- w.inspect(neverWas, "vol-0123456789abcdef0") }()
	t.Parallel()

	select {
	case findings := <-done:
		wantAll(t, findings, unknown, "GetCallerIdentity")
	case <-time.After(2 * time.Minute):
		t.Fatal("the provider set no deadline of its own")
	}
	if calls := w.Calls(func(c moto.Call) bool { return c.Service != "sts" }); len(calls) > 0 {
		t.Errorf("went on to %v", calls)
	}
}

func TestInspectAsksInBatches(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var ids []string
	var listed strings.Builder
	for i := range 450 {
		ids = append(ids, fmt.Sprintf("i-%017x", i))
		fmt.Fprintf(&listed, "<item><instanceId>%s</instanceId></item>", ids[i])
	}
	w.Inject(moto.Fault{Match: isFiltered, Answer: moto.Reply("<R><reservationSet><item><instancesSet>" + listed.String() + "</instancesSet></item></reservationSet></R>")})
	got := w.inspect(append(ids, neverWas)...)
	wantAll(t, got[:len(ids)], present, "")
	wantAll(t, got[len(ids):], absent, "")
	// One identity, three batches, and one read of what they lacked.
	asked := map[string]bool{}
	for _, c := range w.Calls(nil) {
		asked[c.Params.Encode()] = true
	}
	if len(asked) != 5 {
		t.Errorf("451 instances took %d different calls", len(asked))
	}
}

func TestInspectReadsEveryPage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	var ids []string
	for i := range 3 {
		ids = append(ids, w.own.Instance(subnet), "LoadBalancer="+w.own.ClassicBalancer(fmt.Sprint("lb-", i), subnet).ID)
	}
	small := func() {
		w.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: moto.WithParam("MaxResults", "1")})
		w.Inject(moto.Fault{Match: moto.Named("DescribeLoadBalancers"), Answer: moto.WithParam("PageSize", "1")})
	}
	small()
	wantAll(t, w.inspect(ids...), present, "")
	if pages := len(w.Calls(moto.Named("DescribeInstances"))); pages != 3 {
		t.Errorf("read %d pages of instances, want 3", pages)
	}

	w.Heal()
	w.Inject(moto.Fault{Match: func(c moto.Call) bool { return c.Params.Has("NextToken") || c.Params.Has("Marker") }, Answer: moto.Forbidden})
	small()
	wantAll(t, w.inspect(ids...), unknown, "not authorized")
}
