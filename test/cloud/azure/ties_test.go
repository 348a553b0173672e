package azure_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	standin "github.com/teardown/teardown/test/standin/azure"
)

// wantSwept sweeps, and checks that either all of the entries went, or nothing did and the first was spared for a reason.
func (f *fixture) wantSwept(entries []v1alpha1.RecordedResource, why v1alpha1.SpareReason) {
	f.Helper()
	before := f.IDs()
	got := f.sweep(entries)
	if why == "" {
		f.wantStates(got, absent)
		return
	}
	f.wantRemoved(before)
	if got[0].Why != why {
		f.Errorf("got %+v, want it spared as %s", got[0], why)
	}
}

func TestAnUntaggedVolumeNeedsAGroupOfTheClustersAlone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		group, lodger string
		why           v1alpha1.SpareReason
	}{
		"HyperShift's group":             {group: home},
		"the user's group":               {group: "team", why: v1alpha1.SpareNotOwned},
		"a group with another's machine": {group: home, lodger: "oak-1", why: v1alpha1.SpareNotOwned},
	} {
		run(t, name, func(f *fixture) {
			f.site.ResourceGroup, f.terms.IncludeData = c.group, true
			if c.lodger != "" {
				f.AddMachine(standin.Machine{Group: c.group, Name: "x", Cluster: c.lodger})
			}
			f.wantSwept(leaks(v1alpha1.OriginGuest, f.AddVolume(c.group, "pvc-1", "")), c.why)
		})
	}
}

func TestAnOSDiskNeedsItsMachine(t *testing.T) {
	t.Parallel()
	for name, why := range map[string]v1alpha1.SpareReason{"whose NIC is left": "", "alone": v1alpha1.SpareNotOwned} {
		run(t, "found by tags, "+name, func(f *fixture) {
			m := f.machine("w")
			f.Remove(m.VM)
			if why != "" {
				f.Remove(m.NIC)
			}
			f.wantSwept(leaks(v1alpha1.OriginTags, m.Disk), why)
		})
	}
	run(t, "alone, but named by its AzureMachine", func(f *fixture) {
		m := f.machine("w")
		f.Remove(m.VM, m.NIC)
		f.wantSwept(named(m.Disk), "")
	})
	run(t, "whose NIC went with the VM", func(f *fixture) {
		h, m, infra := f.hosted("team")
		f.Add(standin.Resource{ID: m.VM, Tags: standin.OwnedBy(infraID), Uses: []string{m.NIC, m.Disk}, Along: []string{m.NIC}})
		f.wantDestroyed(infra, piecemeal(h, m)...)
	})
}

func TestAPrivateClustersEndpointAndLinkService(t *testing.T) {
	t.Parallel()
	for name, why := range map[string]v1alpha1.SpareReason{"both go": "", "a stranger's connection keeps the service": v1alpha1.SpareInUse} {
		run(t, name, func(f *fixture) {
			f.site.ResourceGroup = "team"
			endpoint := f.addEndpoint("team")
			service := f.Add(standin.Resource{
				ID: f.ID("management", "Microsoft.Network/privateLinkServices", "pls-1"), Tags: map[string]string{"kubernetes.io_cluster_larch": "owned"},
				Properties: object{"privateEndpointConnections": []object{{"properties": object{"privateEndpoint": object{"id": endpoint}}}}},
			})
			entries := namedBy("AzurePrivateLinkService", "private-router", service, endpoint)
			if why != "" {
				entries = entries[:1]
			}
			f.wantSwept(entries, why)
		})
	}
}

func TestABackendThatIsOnlyAnAddressIsAUser(t *testing.T) {
	t.Parallel()
	for name, why := range map[string]v1alpha1.SpareReason{"10.0.0.9": v1alpha1.SpareInUse, "10.0.0.10": ""} {
		run(t, name, func(f *fixture) {
			network := f.add("networks", "Network/virtualNetworks", "corp", nil)
			f.Add(standin.Resource{ID: f.ID("elsewhere", "Microsoft.Network/networkInterfaces", "x"), Address: "10.0.0.9", Uses: []string{network}})
			backend := object{"properties": object{"ipAddress": name, "virtualNetwork": object{"id": network}}}
			f.wantSwept(leaks(v1alpha1.OriginTags, f.Add(standin.Resource{
				ID:         f.ID(home, "Microsoft.Network/loadBalancers", infraID+"-internal"),
				Properties: object{"backendAddressPools": []object{{"properties": object{"loadBalancerBackendAddresses": []object{backend}}}}},
			})), why)
		})
	}
}
