package grounds_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

// failingIn is a Cluster API cluster with one failing machine. infra holds the fields of its infrastructure cluster.
func failingIn(platform, infra string) string {
	return fmt.Sprintf(`
	Cluster n/c {age: 1h, spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: %[1]sCluster, name: c}}}
	Machine n/m {age: 1h, cluster: c, owners: [Cluster/c], spec: {clusterName: c, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: %[1]sMachine, name: m}}}
	%[1]sMachine n/m {age: 59m, cluster: c, owners: [Machine/m], status: {conditions: [%[3]s]}}
	%[1]sCluster n/c {cluster: c, owners: [Cluster/c], %[2]s}`, platform, infra, fixture.Denied)
}

const ownVPC = "spec: {network: {vpc: {id: vpc-1, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/c: owned}}}}"

func TestAReleaseThatWouldWedgeTheNetworkIsWithheld(t *testing.T) {
	const (
		groups  = "status: {networkStatus: {securityGroups: {node: {id: sg-1}, controlplane: {id: sg-2}}}}"
		ownVNet = "spec: {networkSpec: {vnet: {name: v}}}"
	)
	operated := func(kind, policy string) string {
		return "\n" + kind + ".resources.azure.com n/x {owners: [AzureCluster/c], annotations: {serviceoperator.azure.com/reconcile-policy: " + policy + "}}"
	}
	eks := strings.Replace(failingIn("AWS", "spec: {}"), "spec: {infrastructureRef",
		"spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: e}, infrastructureRef", 1) +
		"\nAWSManagedControlPlane n/e {cluster: c, owners: [Cluster/c], "
	for name, tc := range map[string]struct{ objects, held string }{
		"its own VPC":                    {failingIn("AWS", ownVPC), "VPC vpc-1"},
		"another cluster's VPC":          {failingIn("AWS", strings.Replace(ownVPC, "cluster/c", "cluster/d", 1)), ""},
		"managed elsewhere":              {failingIn("AWS", "annotations: {cluster.x-k8s.io/managed-by: x}, "+ownVPC), ""},
		"a provider that has let go":     {failingIn("AWS", "finalizers: [], "+ownVPC), ""},
		"its groups in a supplied VPC":   {failingIn("AWS", groups), "delete security group sg-1,"},
		"supplied groups":                {failingIn("AWS", "spec: {network: {securityGroupOverrides: {node: sg-1}}}, "+groups), ""},
		"a managed control plane's VPC":  {eks + ownVPC + "}", "VPC vpc-1"},
		"the same in a supplied one":     {eks + "spec: {network: {vpc: {id: vpc-1}}}}", ""},
		"its own virtual network":        {failingIn("Azure", ownVNet), "virtual network v"},
		"in a supplied group":            {failingIn("Azure", ownVNet) + operated("ResourceGroup", "skip"), "virtual network v"},
		"in a group that goes whole":     {failingIn("Azure", ownVNet) + operated("ResourceGroup", "manage"), ""},
		"a supplied virtual network":     {failingIn("Azure", "spec: {networkSpec: {vnet: {name: v, id: /v}}}"), ""},
		"one that the operator skips":    {failingIn("Azure", ownVNet) + operated("VirtualNetwork", "skip"), ""},
		"its own GCP network":            {failingIn("GCP", "spec: {network: {name: g}}, status: {network: {selfLink: g, router: r}}"), "network g"},
		"a supplied GCP network":         {failingIn("GCP", "spec: {network: {name: g}}, status: {network: {selfLink: g}}"), ""},
		"OpenStack's managed subnets":    {failingIn("OpenStack", "spec: {managedSubnets: [{cidr: x}]}, status: {network: {id: o}}"), "network o"},
		"OpenStack's managed groups":     {failingIn("OpenStack", "status: {workerSecurityGroup: {id: w}}"), "security group w"},
		"a supplied OpenStack network":   {failingIn("OpenStack", "status: {network: {id: o}}"), ""},
		"its own IBM VPC":                {failingIn("IBMVPC", "status: {network: {vpc: {id: r, controllerCreated: true}}}"), "VPC r"},
		"a supplied IBM VPC":             {failingIn("IBMVPC", "status: {network: {vpc: {id: r}}}"), ""},
		"its own PowerVS network":        {failingIn("IBMPowerVS", "status: {dhcpServer: {id: d, controllerCreated: true}}"), "DHCP server d"},
		"in a workspace that goes whole": {failingIn("IBMPowerVS", "status: {dhcpServer: {id: d, controllerCreated: true}, serviceInstance: {controllerCreated: true}}"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			a := fixture.Assess(t, graphtest.Vary(t, tc.objects), assess.Defaults(), &assess.Facts{})
			planned := slices.ContainsFunc(plan.Steps(a), func(s v1alpha1.Step) bool { return slices.Contains(s.Grounds, v1alpha1.GroundsProviderFailed) })
			if released := len(a.Deletion.Releases) == 1; released != (tc.held == "") || planned != released {
				t.Errorf("grounds are %v; planned: %t; withheld: %+v", fixture.ReleasedOn(a), planned, a.Deletion.Withheld)
			}
			for _, notes := range [][]string{a.Deletion.Notes, grounds.PlanNotes(a)} {
				text := strings.Join(notes, "\n")
				if strings.Contains(text, "ProviderFailed is withheld") != (tc.held != "") || !strings.Contains(text, tc.held) {
					t.Errorf("the notes are %q, want them to name %q", notes, tc.held)
				}
			}
		})
	}
}

func TestEachDefaultGroundIsWithheld(t *testing.T) {
	const owning = "spec: {networkSpec: {vnet: {name: v}}, subscriptionID"
	for want, change := range map[v1alpha1.Grounds][]string{
		v1alpha1.GroundsProviderFailed:     {"age: 57m", "age: 9m"},
		v1alpha1.GroundsCredentialsInvalid: {fixture.Denied, "", "conditions: []", `conditions: [{type: ValidOIDCConfiguration, status: "False"}]`},
		v1alpha1.GroundsProviderAbsent:     {fixture.Denied, "", fixture.ProviderRuns, lastRenewed("1h")},
	} {
		a := fixture.Assess(t, graphtest.Vary(t, fixture.Stuck, append(change, "finalizers: [], ", "", "spec: {subscriptionID", owning)...), assess.Defaults(), &assess.Facts{})
		w := a.Deletion.Withheld
		if len(w) != 1 || w[0].Grounds != want || w[0].Reason != v1alpha1.WithheldHoldsNetwork || fixture.ReleasedOn(a) != nil || !a.Countdown.IsZero() {
			t.Errorf("%s: withheld %+v, released on %v, counting down to %v", want, w, fixture.ReleasedOn(a), a.Countdown)
		}
	}
}

func TestATimeOutThatWasAskedForIsNotWithheld(t *testing.T) {
	options := assess.Defaults()
	options.OrphanAfter = new(time.Minute)
	a := fixture.Assess(t, graphtest.Vary(t, failingIn("AWS", ownVPC)), options, &assess.Facts{})
	if !slices.Equal(fixture.ReleasedOn(a), []v1alpha1.Grounds{v1alpha1.GroundsTimedOut}) || a.Deletion.Withheld != nil {
		t.Errorf("grounds are %v; withheld: %+v", fixture.ReleasedOn(a), a.Deletion.Withheld)
	}
}

func TestThePlanForALiveClusterSaysWhatWouldBeWithheld(t *testing.T) {
	live := strings.NewReplacer("age: 1h, ", "", "age: 59m, ", "", fixture.Denied, "")
	for infra, want := range map[string]int{ownVPC: 1, "spec: {}": 0} {
		a := fixture.Assess(t, graphtest.Vary(t, live.Replace(failingIn("AWS", infra))), assess.Defaults(), &assess.Facts{})
		if notes := grounds.PlanNotes(a); len(notes) != want {
			t.Errorf("with %s the notes are %q", infra, notes)
		}
	}
}
