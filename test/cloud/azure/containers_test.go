package azure_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	standin "github.com/teardown/teardown/test/standin/azure"
)

type object = map[string]any

// addBootImage makes what HyperShift's CLI made for nodes to boot from, until late 2025.
func (f *fixture) addBootImage() (account, image string) {
	account = f.add(home, "Storage/storageAccounts", "clusterq2x8z", nil)
	f.Add(standin.Resource{ID: account + "/blobServices/default/containers/vhd"})
	return account, f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Compute/images", "rhcos.x86_64.vhd"), Properties: object{
		"storageProfile": object{"osDisk": object{"blobUri": "https://clusterq2x8z.blob.core.windows.net/vhd/rhcos.x86_64.vhd"}},
	}})
}

// addEndpoint makes a private endpoint as HyperShift's control plane does, and the NIC that Azure makes for it.
func (f *fixture) addEndpoint(group string) string {
	endpoint := f.ID(group, "Microsoft.Network/privateEndpoints", "private-router-pe")
	nic := f.Add(standin.Resource{
		ID:         f.ID(group, "Microsoft.Network/networkInterfaces", "private-router-pe.nic.0f3c"),
		Properties: object{"privateEndpoint": object{"id": endpoint}},
	})
	return f.Add(standin.Resource{
		ID: endpoint, Tags: map[string]string{"hypershift.openshift.io_resource-type": "private-endpoint"},
		Properties: object{"networkInterfaces": []object{{"id": nic}}}, Along: []string{nic},
	})
}

func TestAGroupOfTheClustersOwnThingsGoesInOneDelete(t *testing.T) {
	t.Parallel()
	for name, seed := range map[string]func(*fixture, standin.HostedIDs){
		"an old release": func(f *fixture, _ standin.HostedIDs) {
			f.addBootImage()
			f.add(home, "ManagedIdentity/userAssignedIdentities", home, nil)
			f.add(home, "Network/privateDnsZones", "larch-azurecluster.example.com", nil)
		},
		"a private cluster": func(f *fixture, h standin.HostedIDs) {
			f.addEndpoint(home)
			zone := f.add(home, "Network/privateDnsZones", "larch.hypershift.local", nil)
			f.Add(standin.Resource{ID: zone + "/virtualNetworkLinks/private-router-vnet-link", Properties: object{"virtualNetwork": object{"id": h.Network}}})
			for _, record := range []string{"/A/api", "/A/*.apps", "/SOA/@"} {
				f.Add(standin.Resource{ID: zone + record})
			}
		},
		"what a running cluster makes": func(f *fixture, h standin.HostedIDs) {
			f.AddServiceIP(home, "router", infraID, "192.0.2.1", h.LoadBalancer)
			f.add(home, "Network/loadBalancers", infraID+"-internal", nil)
			f.add(home, "Compute/availabilitySets", "workers", standin.OwnedBy(infraID))
			f.Add(standin.Resource{ID: h.PrivateZone + "/A/*.apps", Tags: operatorTag})
			f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Compute/virtualMachines", "w") + "/extensions/CAPZ.Linux.Bootstrapping"})
		},
		"a stranger that only the index still lists": func(f *fixture, _ standin.HostedIDs) {
			stale := f.add(home, "Network/routeTables", "theirs", nil)
			f.LagIndex(stale)
			f.Remove(stale)
		},
	} {
		run(t, name, func(f *fixture) {
			h, _, infra := f.hosted("")
			seed(f, h)
			f.wantStates(f.wantDestroyed(infra, whole(h)...), absent)
			if n := f.Count(http.MethodDelete, home+"/providers/Microsoft.") - 1; n != 0 {
				f.Errorf("beside its role, %d of the group's members were deleted one by one", n)
			}
		})
	}
}

func TestAStrangerKeepsTheGroup(t *testing.T) {
	t.Parallel()
	for name, seed := range map[string]func(*fixture) string{
		"a database":           func(f *fixture) string { return f.add(home, "DBforPostgreSQL/flexibleServers", "billing", nil) },
		"a name that is no id": func(f *fixture) string { return f.add(home, "Insights/metricAlerts", "CPU over 80%", nil) },
		"a disk that the index lacks": func(f *fixture) string {
			disk := f.add(home, "Compute/disks", "payroll", nil)
			f.LagIndex(disk)
			return disk
		},
		"a disk that its own list lacks": func(f *fixture) string {
			disk := f.add(home, "Compute/disks", "payroll", nil)
			f.LagLists(disk)
			return disk
		},
	} {
		run(t, name, func(f *fixture) {
			h, m, infra := f.hosted("")
			stranger := seed(f)
			infra.Terms.IncludeData = true
			got := f.wantDestroyed(infra, append(piecemeal(h, m), h.NetworkGroup, h.SecurityGroup)...)
			if group, own := f.find(got, h.Group), f.find(got, stranger); group.Why != v1alpha1.SpareHolds || own.Why != v1alpha1.SpareNotOwned {
				f.Errorf("got %+v and %+v", group, own)
			}
		})
	}
}

func TestARunThatIsBoundToItsPlanGivesThePlansReason(t *testing.T) {
	t.Parallel()
	run(t, "for a group that a stranger keeps", func(f *fixture) {
		h, m, infra := f.hosted("")
		f.add(home, "KeyVault/vaults", "keys", nil)
		shown := map[string]bool{}
		for _, finding := range f.plan(infra).Findings {
			shown[finding.ID] = !finding.Spared
		}
		infra.Terms.Shown = shown
		got := f.wantDestroyed(infra, append(piecemeal(h, m), h.NetworkGroup, h.SecurityGroup)...)
		f.wantText(f.find(got, h.Group).Reason, "take along Microsoft.KeyVault/vaults keys")
	})
}

func TestWhatCannotBeSeenKeepsTheGroup(t *testing.T) {
	t.Parallel()
	run(t, "a recorded volume that no list shows", func(f *fixture) {
		h, m, infra := f.hosted("")
		volume := f.AddVolume(home, "pvc-1", infraID)
		f.LagIndex(volume)
		f.LagLists(volume)
		infra.Scope.Recorded = leaks(v1alpha1.OriginGuest, volume)
		f.wantText(f.find(f.wantDestroyed(infra, append(piecemeal(h, m), h.NetworkGroup, h.SecurityGroup)...), h.Group).Reason, "holds data")
	})
	run(t, "a database that the role hides", func(f *fixture) {
		h, m, infra := f.hosted("")
		f.Hide(f.add(home, "DBforPostgreSQL/flexibleServers", "billing", nil))
		f.Grant("Microsoft.Compute/*", "Microsoft.Network/*", "Microsoft.Resources/*")
		f.wantText(f.find(f.wantDestroyed(infra, piecemeal(h, m)...), h.Group).Reason, "*/read")
	})
	run(t, "but a role that reads everything does not", func(f *fixture) {
		h, _, infra := f.hosted("")
		f.Grant("*/read", "Microsoft.Resources/*")
		f.wantDestroyed(infra, whole(h)...)
	})
}

func TestWhatGoesAlongMustPass(t *testing.T) {
	t.Parallel()
	for name, consent := range map[string]bool{"without consent": false, "with consent": true} {
		run(t, "a VM's volume "+name, func(f *fixture) {
			volume := []string{f.AddVolume(home, "pvc-1", infraID)}
			m := f.AddMachine(standin.Machine{Group: home, Name: "w", Cluster: infraID, Volumes: volume, Along: volume})
			f.terms.IncludeData = consent
			f.sweep(named(m.VM))
			if f.Exists(m.VM) == consent || f.Exists(volume[0]) == consent {
				f.Errorf("left %q", f.IDs())
			}
		})
	}
	run(t, "a stranger's record in the cluster's zone", func(f *fixture) {
		h, m, infra := f.hosted("")
		f.Add(standin.Resource{ID: h.PrivateZone + "/CNAME/billing"})
		goes := slices.DeleteFunc(piecemeal(h, m), func(id string) bool { return id == h.PrivateZone })
		f.wantText(f.find(f.wantDestroyed(infra, append(goes, h.NetworkGroup, h.SecurityGroup)...), h.PrivateZone).Reason, "DNSRecord billing")
	})
	run(t, "a stranger's machine in the cluster's subnet", func(f *fixture) {
		h, _, infra := f.hosted("")
		f.AddMachine(standin.Machine{Group: "elsewhere", Name: "x", Cluster: "fir-9", Networks: []string{h.Network}})
		got := f.wantDestroyed(infra, append([]string{h.Group, h.Record}, h.Roles...)...)
		f.wantStates([]cloud.Finding{f.find(got, h.NetworkGroup), f.find(got, h.Network), f.find(got, h.NSG)}, present)
	})
	run(t, "a user's blobs beside the boot image", func(f *fixture) {
		h, m, infra := f.hosted("")
		account, image := f.addBootImage()
		f.Add(standin.Resource{ID: account + "/blobServices/default/containers/backups"})
		got := f.wantDestroyed(infra, append(piecemeal(h, m), image, h.NetworkGroup, h.SecurityGroup)...)
		f.wantText(f.find(got, account).Reason, "holds data")
	})
	run(t, "Services that are to be kept keep their balancer", func(f *fixture) {
		h, _, infra := f.hosted("")
		address := f.AddServiceIP(home, "router", infraID, "192.0.2.1", h.LoadBalancer)
		infra.Terms.Wishes = []v1alpha1.Wish{v1alpha1.WishWorkloadResources}
		got, err := f.destroy(f.Context(), infra)
		if err != nil || !f.Exists(address) || !f.Exists(h.LoadBalancer) || f.Exists(h.Network) {
			f.Fatalf("%v; left %q", err, f.IDs())
		}
		f.wantStates([]cloud.Finding{f.find(got, address), f.find(got, h.LoadBalancer), f.find(got, h.EgressIP), f.find(got, h.Group)}, retained)
	})
}

func TestARunConvergesWhileListsShowWhatItDeleted(t *testing.T) {
	t.Parallel()
	run(t, "one by one", func(f *fixture) {
		h, m, infra := f.hosted("team")
		for _, id := range append(m.All(), h.LoadBalancer, h.EgressIP, h.Network, h.NSG) {
			f.LagLists(id)
			f.LagIndex(id)
		}
		infra.Scope.Recorded = named(m.All()...)
		f.wantDestroyed(infra, piecemeal(h, m)...)
		if deletes := f.deletes(); len(slices.Compact(slices.Sorted(slices.Values(deletes)))) != len(deletes) {
			f.Errorf("something was deleted twice: %q", deletes)
		}
	})
}
