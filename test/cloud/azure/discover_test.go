package azure_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/removal"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func (f *fixture) search(wishes ...v1alpha1.Wish) ([]cloud.Finding, error) {
	found, _, err := removal.Search(f.Context(), f.provider(), cloud.Scope{Site: f.site}, wishes, func(cloud.Resource) bool { return false })
	return found, err
}

// wantDiscovered takes each id with whether it holds data.
func (f *fixture) wantDiscovered(want map[string]bool) {
	f.Helper()
	findings, err := f.search()
	if err != nil {
		f.Fatal(err)
	}
	got := map[string]bool{}
	for _, finding := range findings {
		got[finding.ID] = finding.Data
	}
	if diff := cmp.Diff(want, got); diff != "" {
		f.Errorf("discovered (-want +got):\n%s", diff)
	}
}

func TestDiscover(t *testing.T) {
	t.Parallel()
	run(t, "in the cluster's own group", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		m := f.machine("w")
		f.LagIndex(m.VM)
		stale := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Compute/availabilitySets", "as"), Tags: standin.OwnedBy(infraID)})
		f.LagIndex(stale)
		f.Remove(stale)
		f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Insights/metricAlerts", "CPU over 80%")})
		f.wantDiscovered(map[string]bool{
			m.VM: false, m.NIC: false, m.Disk: false, m.PublicIP: false,
			f.AddServiceIP(home, "router", infraID, "192.0.2.1", h.LoadBalancer):                            false,
			f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Network/loadBalancers", infraID+"-internal")}): false,
			f.AddVolume(home, "pvc-1", infraID):                                                             true, f.AddVolume(home, "pvc-2", ""): true,
		})
	})
	run(t, "in a shared group, beside a namesake in another", func(f *fixture) {
		f.site.Hosted, f.site.ResourceGroup = false, "shared"
		m := f.machine("w")
		f.Remove(f.AddMachine(standin.Machine{Group: "shared", Name: "x", Cluster: infraID + "2"}).VM)
		half := f.AddMachine(standin.Machine{Group: "shared", Name: "half", Cluster: infraID})
		f.Remove(half.VM)
		f.AddMachine(standin.Machine{Group: "namesake", Name: "w", Cluster: infraID})
		f.AddVolume("shared", "pvc-of-anyone", "")
		f.wantDiscovered(map[string]bool{m.VM: false, m.NIC: false, m.Disk: false, m.PublicIP: false, half.NIC: false, half.Disk: false})
	})
	run(t, "whichever list lags", func(f *fixture) {
		m := f.machine("w")
		f.LagLists(m.VM)
		f.LagIndex(m.NIC)
		f.LagLists(m.Disk)
		f.LagIndex(m.Disk)
		f.wantDiscovered(map[string]bool{m.VM: false, m.NIC: false, m.Disk: false, m.PublicIP: false})
	})
	run(t, "an OS disk of a pool's machine, and not any that is named like one", func(f *fixture) {
		f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Compute/disks", "billing_OSDisk"), Properties: map[string]any{"osType": "Linux"}})
		pooled := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Compute/disks", "workers-q4x7b_OSDisk"), Properties: map[string]any{"osType": "Linux"}})
		f.wantDiscovered(map[string]bool{pooled: false})
	})
	run(t, "an OS disk that has outlived its VM and its NIC, by the cluster's name alone", func(f *fixture) {
		f.site.Hosted, f.site.ResourceGroup = false, "shared"
		disk := func(name string) string {
			return f.Add(standin.Resource{ID: f.ID("shared", "Microsoft.Compute/disks", name), Properties: map[string]any{"osType": "Linux"}})
		}
		disk(f.site.Name + "2-md-x_OSDisk")
		f.wantDiscovered(map[string]bool{disk(f.site.Name + "-md-x_OSDisk"): false})
	})
	run(t, "what the workload cluster made is retained on its wish", func(f *fixture) {
		vm, volume, address := f.machine("w").VM, f.AddVolume(home, "pvc-1", ""), f.AddServiceIP(home, "router", infraID, "192.0.2.1", "")
		registry := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Storage/storageAccounts", "registry"), Tags: operatorTag})
		got, err := f.search(v1alpha1.WishWorkloadResources)
		if err != nil {
			f.Fatal(err)
		}
		f.wantStates([]cloud.Finding{f.find(got, vm), f.find(got, volume), f.find(got, address), f.find(got, registry)}, present, retained, retained, retained)
	})
	run(t, "a missing group holds nothing", func(f *fixture) { f.wantDiscovered(map[string]bool{}) })
	run(t, "says what it could not search", func(f *fixture) {
		m := f.machine("w")
		f.Hide("/disks/")
		f.Grant("Microsoft.Network/*", "Microsoft.Compute/virtualMachines/read", "Microsoft.Compute/snapshots/*")
		findings, err := f.search()
		if err == nil {
			f.Fatal("no error for a list that may hide disks")
		}
		f.wantText(err.Error(), "Disk list")
		f.find(findings, m.VM)
	})
}
