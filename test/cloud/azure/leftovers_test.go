package azure_test

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	standin "github.com/teardown/teardown/test/standin/azure"
)

// addNATSubnet puts a cluster's NAT subnet in the management cluster's network.
func (f *fixture) addNATSubnet(infraID string) string {
	network := f.add("management", "Network/virtualNetworks", "management", standin.OwnedBy("management"))
	return f.Add(standin.Resource{ID: network + "/subnets/" + infraID + "-pls-nat"})
}

func (f *fixture) addRule(group, name string, destinations ...string) string {
	return f.Add(standin.Resource{ID: group + "/securityRules/" + name, Properties: map[string]any{"destinationAddressPrefixes": destinations}})
}

// wantLeft checks that a resource is a leak which was spared for lack of proof.
func (f *fixture) wantLeft(findings []cloud.Finding, id, reason string) {
	f.Helper()
	got := f.find(findings, id)
	if got.State != present || got.Why != v1alpha1.SpareNotOwned || !f.Exists(id) {
		f.Errorf("got %+v, want a leak that is left", got)
	}
	f.wantText(got.Reason, reason)
}

func TestTheNATSubnetIsListedAndLeft(t *testing.T) {
	t.Parallel()
	const reason = "HyperShift makes for the cluster's private link"
	run(t, "by a search and a sweep", func(f *fixture) {
		f.site.NATSubnet = infraID + "-pls-nat"
		subnet := f.addNATSubnet(infraID)
		f.addNATSubnet("oak-1")
		f.wantDiscovered(map[string]bool{subnet: false})
		f.wantLeft(f.sweep(leaks(v1alpha1.OriginTags, subnet)), subnet, reason)
		f.Remove(subnet)
		f.wantStates(f.inspect(subnet), absent)
	})
	run(t, "with the infrastructure", func(f *fixture) {
		h, _, infra := f.hosted("")
		infra.Scope.Site.NATSubnet = infraID + "-pls-nat"
		subnet := f.addNATSubnet(infraID)
		f.wantLeft(f.wantDestroyed(infra, whole(h)...), subnet, reason)
	})
	run(t, "not if HyperShift was to make none", func(f *fixture) {
		f.addNATSubnet(infraID)
		f.wantDiscovered(map[string]bool{})
	})
	run(t, "a list that fails is no proof that there is none", func(f *fixture) {
		f.site.NATSubnet = infraID + "-pls-nat"
		f.Inject(standin.Forbidden("/virtualNetworks"))
		if _, err := f.search(); err == nil {
			f.Error("no error")
		}
	})
}

func TestServiceRulesInASuppliedSecurityGroupAreListedAndLeft(t *testing.T) {
	t.Parallel()
	const reason, address = "the cloud provider made it", "192.0.2.1"
	seed := func(f *fixture) (group, ip, rule string) {
		group = f.add("hub", "Network/networkSecurityGroups", "hub", nil)
		f.addRule(group, "k8s-azure-lb_allow_IPv4_shared", address, "192.0.2.2")
		f.addRule(group, "k8s-azure-lb_allow_IPv4_other", "192.0.2.2")
		f.addRule(group, "by-hand", address)
		return group, f.AddServiceIP(home, "router", infraID, address, ""), f.addRule(group, "k8s-azure-lb_allow_IPv4_own", address)
	}
	run(t, "by a search and a sweep", func(f *fixture) {
		group, ip, rule := seed(f)
		f.site.References = []string{group}
		f.wantDiscovered(map[string]bool{ip: false, rule: false})
		f.wantLeft(f.sweep(leaks(v1alpha1.OriginTags, ip, rule)), rule, reason)
	})
	run(t, "behind a subnet that the spec names", func(f *fixture) {
		group, ip, rule := seed(f)
		network := f.add("hub", "Network/virtualNetworks", "hub", nil)
		f.site.References = []string{f.Add(standin.Resource{ID: network + "/subnets/nodes", Properties: map[string]any{"networkSecurityGroup": map[string]any{"id": group}}})}
		f.wantDiscovered(map[string]bool{ip: false, rule: false})
	})
	run(t, "with the infrastructure, also once the address has gone", func(f *fixture) {
		h, _, infra := f.hosted("")
		group, _, rule := seed(f)
		infra.Scope.Site.References = []string{group}
		f.wantLeft(f.plan(infra).Findings, rule, reason)
		infra.Scope.Recorded = leaks(v1alpha1.OriginInfrastructure, rule)
		f.wantLeft(f.wantDestroyed(infra, whole(h)...), rule, reason)
	})
	run(t, "not in the cluster's own security group", func(f *fixture) {
		h, _, _ := f.hosted("")
		f.AddServiceIP(home, "router", infraID, address, h.LoadBalancer)
		rule := f.addRule(h.NSG, "k8s-azure-lb_allow_IPv4_own", address)
		found, err := f.search()
		if err != nil || slices.ContainsFunc(found, func(g cloud.Finding) bool { return g.ID == rule }) {
			f.Errorf("got %+v and %v", found, err)
		}
	})
}
