package aws

import (
	"slices"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

func TestKey(t *testing.T) {
	const volume = "vol-0123456789abcdef0"
	for id, want := range map[string]string{
		"aws://us-east-1a/" + volume:                     volume,
		"arn:aws:ec2:us-east-1:1:volume/" + volume:       "arn:aws:ec2:us-east-1:1:volume/" + volume,
		"com.amazonaws.vpce.eu-west-3.vpce-svc-01234567": "vpce-svc-01234567",
		"dualstack.A1-2.us-east-1.elb.amazonaws.com.":    "a1-2.us-east-1.elb.amazonaws.com",
		"/hostedzone/Z0123456789":                        "Z0123456789",
		`Z0123456789/\052.Apps.example.com.`:             "Z0123456789/*.apps.example.com",
		"/Subscriptions/Other":                           "/Subscriptions/Other",
	} {
		if got := (Driver{}).Key(id); got != want {
			t.Errorf("Key(%q) is %q, want %q", id, got, want)
		}
	}
}

func TestBalancerNameOf(t *testing.T) {
	for id, want := range map[string]string{
		"my-api": "my-api",
		"internal-my-api-123.us-east-1.elb.amazonaws.com":              "my-api",
		"my-api-0a1b.elb.us-east-1.amazonaws.com":                      "my-api",
		"arn:aws:elasticloadbalancing:us-east-1:1:loadbalancer/my-api": "my-api",
	} {
		if got, v2 := balancerNameOf(id); got != want || v2 {
			t.Errorf("the name of %q is %q (newer API: %t), want %q", id, got, v2, want)
		}
	}
}

func TestABalancersHostIsReadInEveryPartition(t *testing.T) {
	for region, c := range map[string]struct{ partition, domain string }{
		"eu-west-3":       {"aws", "amazonaws.com"},
		"us-gov-west-1":   {"aws-us-gov", "amazonaws.com"},
		"cn-northwest-1":  {"aws-cn", "amazonaws.com.cn"},
		"eusc-de-east-1":  {"aws-eusc", "amazonaws.eu"},
		"us-iso-east-1":   {"aws-iso", "c2s.ic.gov"},
		"us-isob-east-1":  {"aws-iso-b", "sc2s.sgov.gov"},
		"eu-isoe-west-1":  {"aws-iso-e", "cloud.adc-e.uk"},
		"us-isof-south-1": {"aws-iso-f", "csp.hci.ic.gov"},
	} {
		if got := partitionOf(region); got != c.partition {
			t.Errorf("%s is in %s, want %s", region, got, c.partition)
		}
		for _, host := range list("internal-k8s-shop-123."+region+".elb."+c.domain, "k8s-shop-0a1b.elb."+region+"."+c.domain) {
			got, ok := parseHost(host)
			if name, _ := balancerNameOf(got.id); !ok || got.kind != kindLoadBalancer || got.region != region || name != "k8s-shop" {
				t.Errorf("%s is read as %+v, named %q", host, got, name)
			}
			if _, ok := parseHost(host + ".example.com"); ok {
				t.Errorf("%s.example.com is taken for AWS's", host)
			}
		}
	}
}

func TestARestartDoesNotMakeAnInstanceNew(t *testing.T) {
	made, restarted := began.Add(-time.Hour), began.Add(time.Hour)
	instance := types.Instance{LaunchTime: &restarted}
	if got := firstLaunch(instance); !got.Equal(restarted) {
		t.Errorf("with nothing attached, it was made at %s", got)
	}
	instance.NetworkInterfaces = []types.InstanceNetworkInterface{
		{Attachment: &types.InstanceNetworkInterfaceAttachment{DeviceIndex: new(int32(1)), AttachTime: &restarted}},
		{Attachment: &types.InstanceNetworkInterfaceAttachment{DeviceIndex: new(int32(0)), AttachTime: &made}},
	}
	if got := firstLaunch(instance); !got.Equal(made) {
		t.Errorf("it was made at %s, want %s", got, made)
	}
}

func TestLocateClusterTakesTheAccountOnlyFromItsOwnBalancer(t *testing.T) {
	for value, want := range map[string]string{owned: ownAccount, "shared": ""} {
		infra := new(snapshot.Object).WithBody(`{"spec": {"eksClusterName": "` + eksName + `"}, "status": {"networkStatus": {"apiServerElb": {
			"arn": "` + router + `", "tags": {"` + capaTagPrefix + infraID + `": "` + value + `"}}}}}`)
		site := v1alpha1.Site{InfraID: infraID}
		Driver{}.LocateCluster(&site, nil, infra)
		if site.Account != want || site.ManagedName != eksName {
			t.Errorf("with a balancer that is %s, got %+v", value, site)
		}
	}
}

func TestLocateHostedNamesTheOwnerOfASharedVPC(t *testing.T) {
	const role = "arn:aws:iam::222222222222:role/endpoint"
	hosted := new(snapshot.Object).WithBody(`{"spec": {"platform": {"aws": {
		"rolesRef": {"nodePoolManagementARN": "arn:aws:iam::111111111111:role/node-pool"},
		"sharedVPC": {"rolesRef": {"controlPlaneARN": "` + role + `"}}}}}}`)
	var site v1alpha1.Site
	Driver{}.LocateHosted(&site, hosted)
	if site.Account != "111111111111" || site.NetworkAccount != "222222222222" || !slices.Contains(site.References, role) {
		t.Errorf("got %+v", site)
	}
}
