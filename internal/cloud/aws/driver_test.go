package aws

import (
	"slices"
	"testing"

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
