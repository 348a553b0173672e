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

func TestAServiceOperatorsIDNeedsATagOrManage(t *testing.T) {
	for name, c := range map[string]struct {
		kind                     string
		tagged, managed, consent bool
		why                      v1alpha1.SpareReason
	}{
		"a database by its id alone":     {kind: "DBforPostgreSQL/flexibleServers", consent: true, why: v1alpha1.SpareNotOwned},
		"an endpoint by its id alone":    {kind: "Network/privateEndpoints", why: v1alpha1.SpareNotOwned},
		"a disk by its id alone":         {kind: "Compute/disks", consent: true, why: v1alpha1.SpareNotOwned},
		"a managed endpoint":             {kind: "Network/privateEndpoints", managed: true},
		"a tagged route table":           {kind: "Network/routeTables", tagged: true},
		"a managed database":             {kind: "DBforPostgreSQL/flexibleServers", managed: true, why: v1alpha1.SpareData},
		"a managed disk":                 {kind: "Compute/disks", managed: true, why: v1alpha1.SpareData},
		"a tagged storage account":       {kind: "Storage/storageAccounts", tagged: true, why: v1alpha1.SpareData},
		"a managed database and consent": {kind: "DBforPostgreSQL/flexibleServers", managed: true, consent: true},
	} {
		run(t, name, func(f *fixture) {
			var tags map[string]string
			if c.tagged {
				tags = standin.OwnedBy(infraID)
			} else {
				f.site = v1alpha1.Site{Provider: v1alpha1.ProviderAzure}
			}
			entries := namedBy("FlexibleServer", "orders", f.add("shop", c.kind, "orders_OSDisk", tags))
			entries[0].Managed, f.terms.IncludeData = c.managed, c.consent
			f.wantSwept(entries, c.why)
		})
	}
}

func TestAManagementClustersVolumeNeedsToBeMadeForItsObject(t *testing.T) {
	for volume, why := range map[string]v1alpha1.SpareReason{"pvc-1": "", "written-by-hand": v1alpha1.SpareNotOwned} {
		run(t, volume, func(f *fixture) {
			f.site, f.terms.IncludeData = v1alpha1.Site{Provider: v1alpha1.ProviderAzure}, true
			f.wantSwept(namedBy("PersistentVolume", volume, f.AddVolume("management", "pvc-1", "management-7h2kq")), why)
		})
	}
	for content, why := range map[string]v1alpha1.SpareReason{"snapcontent-1": "", "imported": v1alpha1.SpareNotOwned} {
		run(t, content, func(f *fixture) {
			f.terms.IncludeData = true
			f.wantSwept(namedBy("VolumeSnapshotContent", content, f.add("management", "Compute/snapshots", "snapshot-1", nil)), why)
		})
	}
}

func TestAnUntaggedVolumeNeedsAGroupOfTheClustersAlone(t *testing.T) {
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

func TestAClusterWithTheSameTagsClaimsAllButWhatAnObjectNamed(t *testing.T) {
	run(t, "a released machine goes, and the rest stays", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		released, other := f.machine("w"), f.machine("x")
		rule := f.Add(standin.Resource{ID: h.LoadBalancer + "/inboundNatRules/w"})
		request := f.sweepOf(append(named(append(released.All(), rule)...), leaks(v1alpha1.OriginTags, other.All()...)...))
		request.Scope.Neighbours = []v1alpha1.Site{f.site}
		before := f.IDs()
		f.runSweep(request)
		f.wantRemoved(before, append(released.All(), rule)...)
	})
	run(t, "nothing goes for lying in a recorded group", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		f.machine("w")
		request := f.sweepOf(named(h.Group, f.Add(standin.Resource{ID: h.LoadBalancer + "/inboundNatRules/w"})))
		request.Scope.Neighbours = []v1alpha1.Site{f.site}
		before := f.IDs()
		f.runSweep(request)
		f.wantRemoved(before)
	})
}
