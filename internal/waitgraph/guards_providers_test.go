package waitgraph_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestGuardsTellWhatAProviderMadeFromWhatItWasGiven(t *testing.T) {
	const infra = ".infrastructure.cluster.x-k8s.io"
	object := func(kind, fields string) string {
		return kind + infra + " n/c {finalizers: [" + strings.ToLower(kind) + infra + "], " + fields + "}"
	}
	const (
		powerVS = "status: {workspace: {id: w}, vpc: {id: v}, transitGateway: {id: t}, network: {dhcpServer: {id: d}}, cosInstance: {id: o}, " +
			"loadBalancers: [{id: l1, name: a}, {id: l2, name: b}], vpcSubnets: [{id: s, name: s}], vpcSecurityGroups: [{id: g, name: g}]}"
		address = "IPAddress.ipam.cluster.x-k8s.io n/a {finalizers: [openstackfloatingippool" + infra + "/delete-floating-ip], spec: {address: 192.0.2.1, poolRef: {name: c}}}\n"
	)
	for name, test := range map[string]struct{ objects, want string }{
		"GCP's own network": {
			object("GCPCluster", "spec: {project: p, region: r, network: {subnets: [{name: a}, {name: b, region: q}], firewall: {firewallRules: [{name: ssh}, {name: c-web}]}}}, "+
				"status: {network: {selfLink: net, router: nat}}"),
			"net nat projects/p/regions/r/subnetworks/a projects/p/regions/q/subnetworks/b allow-c-healthchecks allow-c-cluster c-ssh c-web"},
		"a supplied one": {
			object("GCPCluster", "spec: {project: p, network: {subnets: [{name: a}]}}, status: {network: {selfLink: default}}"),
			"(default) allow-c-healthchecks allow-c-cluster"},
		"without the default firewalls": {
			object("GCPCluster", "spec: {network: {firewall: {defaultRulesManagement: Unmanaged}}}, status: {network: {selfLink: default}}"), "(default)"},
		"a shared VPC": {
			object("GCPCluster", "spec: {project: p, network: {hostProject: h, subnets: [{name: a}]}}, status: {network: {selfLink: net, router: nat}}"), "(net) (nat)"},
		"GKE in a supplied network": {object("GCPManagedCluster", "status: {network: {selfLink: default}}"), "(default)"},

		"OpenStack's load balancer": {object("OpenStackCluster", "status: {apiServerLoadBalancer: {id: l}}"), "l"},
		"at v1beta2":                {object("OpenStackCluster", "status: {apiServerManagedLoadBalancer: {id: l}}"), "l"},
		"a pool takes its retained addresses along": {
			object("OpenStackFloatingIPPool", "spec: {reclaimPolicy: Retain, preAllocatedFloatingIPs: [192.0.2.1]}, status: {availableIPs: [192.0.2.1, 192.0.2.2]}"), "192.0.2.2"},
		"an address to delete":        {address + object("OpenStackFloatingIPPool", "spec: {reclaimPolicy: Delete}"), "192.0.2.1"},
		"one that goes back":          {address + object("OpenStackFloatingIPPool", "spec: {reclaimPolicy: Retain}"), "(192.0.2.1)"},
		"to a pool that is going too": {address + object("OpenStackFloatingIPPool", "age: 1h, spec: {reclaimPolicy: Retain}"), "192.0.2.1"},
		"one that the user brought":   {address + object("OpenStackFloatingIPPool", "spec: {reclaimPolicy: Delete, preAllocatedFloatingIPs: [192.0.2.1]}"), "(192.0.2.1)"},

		"PowerVS at v1beta3, provisioned": {
			object("IBMPowerVSCluster", "spec: {topology: LoadBalancer, workspace: {type: Provision}, vpc: {type: Provision}, network: {type: Provision}, cosInstance: {type: Provision}}, "+powerVS),
			"w v t d o l1 l2 s g"},
		"and referred to": {
			object("IBMPowerVSCluster", "spec: {topology: LoadBalancer, workspace: {type: Reference}, vpc: {type: Reference}, network: {type: Reference}, "+
				"cosInstance: {type: Reference}, transitGateway: {type: Reference}, loadBalancers: [{reference: {name: a}}, {type: Provision}], "+
				"subnets: [{reference: {id: s}}], vpcSecurityGroups: [{reference: {name: g}}]}, "+powerVS),
			"(w) (v) (t) (d) (o) l2"},
	} {
		g := build(t, test.objects)
		guarded := g.Guards(g.Target.Object, g.Target.Object.Finalizers[0])
		// What is retained stands in brackets.
		got := strings.Join(lo.Map(guarded.Resources, func(r v1alpha1.CloudResource, _ int) string {
			return lo.Ternary(r.State == v1alpha1.ResourceRetained, "("+r.ID+")", r.ID)
		}), " ")
		if got != test.want || guarded.Err != nil {
			t.Errorf("%s: %v\n got %s\nwant %s", name, guarded.Err, got, test.want)
		}
	}
}
