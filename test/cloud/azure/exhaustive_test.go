package azure_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	standin "github.com/teardown/teardown/test/standin/azure"
)

const serviceFrontend = "a3f1c0de94b7a4c2e8d5b6a7f8091a2b"

// supplied moves the cluster into a group that was not made for it.
func (f *fixture) supplied() { f.site.ResourceGroup = "team"; f.AddGroup("team") }

// plain makes the cluster one of Cluster API alone, in a group that CAPZ made for it.
func (f *fixture) plain() {
	f.site.Hosted, f.site.Name, f.site.ResourceGroup = false, infraID, infraID
	f.Add(standin.Resource{ID: f.GroupID(infraID), Tags: standin.OwnedBy(infraID)})
}

func (f *fixture) addBalancer(group, name, frontend string) {
	id := f.ID(group, "Microsoft.Network/loadBalancers", name)
	f.Add(standin.Resource{ID: id, Properties: map[string]any{
		"frontendIPConfigurations": []map[string]any{{"id": id + "/frontendIPConfigurations/" + frontend}},
	}})
}

func TestWhenASearchIsExhaustive(t *testing.T) {
	t.Parallel()
	fileDriver := map[string]string{"k8s-azure-created-by": "azure"}
	workload := func(f *fixture) {
		group := f.site.ResourceGroup
		f.machine("w")
		f.AddVolume(group, "pvc-1", "")
		f.add(group, "Storage/storageAccounts", "f0123", fileDriver)
		f.AddServiceIP(group, "router", infraID, "192.0.2.1", "")
		f.addBalancer(group, infraID+"-internal", serviceFrontend)
	}
	for _, c := range []struct {
		name string
		seed func(*fixture)
		// misses is empty if the search is exhaustive.
		misses string
	}{
		{"a group that is gone", func(*fixture) {}, ""},
		{"HyperShift's group", func(f *fixture) { f.hosted(""); workload(f) }, ""},
		{"CAPZ's group", func(f *fixture) { f.plain(); workload(f) }, ""},
		{"HyperShift's group with another cluster in it", func(f *fixture) {
			workload(f)
			f.AddMachine(standin.Machine{Group: home, Name: "x", Cluster: "oak-1"})
		}, "Disk pvc-1"},

		{"a supplied group with a nameless volume", func(f *fixture) { f.supplied(); f.AddVolume("team", "pvc-1", "") }, "Disk pvc-1 in resource group team"},
		{"a supplied group with named volumes and a stranger's disk", func(f *fixture) {
			f.supplied()
			f.AddVolume("team", "pvc-1", infraID)
			f.AddVolume("team", "pvc-2", "oak-1")
			f.add("team", "Compute/disks", "billing", nil)
		}, ""},
		{"a nameless volume on another cluster's VM", func(f *fixture) {
			f.supplied()
			f.AddMachine(standin.Machine{Group: "team", Name: "x", Cluster: "oak-1", Volumes: []string{f.AddVolume("team", "pvc-1", "")}})
		}, ""},
		{"a nameless volume on the cluster's VM", func(f *fixture) {
			f.supplied()
			f.AddMachine(standin.Machine{Group: "team", Name: "w", Cluster: infraID, Volumes: []string{f.AddVolume("team", "pvc-1", "")}})
		}, "Disk pvc-1"},
		{"a nameless account that the index lacks", func(f *fixture) {
			f.supplied()
			f.LagIndex(f.add("team", "Storage/storageAccounts", "f0123", fileDriver))
		}, "StorageAccount f0123"},
		{"a nameless account that only the index still has", func(f *fixture) {
			f.supplied()
			id := f.add("team", "Storage/storageAccounts", "f0123", fileDriver)
			f.LagIndex(id)
			f.Remove(id)
		}, ""},
		{"a stranger's account beside a hosted cluster", func(f *fixture) { f.supplied(); f.add("team", "Storage/storageAccounts", "logs", nil) }, ""},
		{"a stranger's account beside a plain cluster", func(f *fixture) {
			f.plain()
			f.add(infraID, "Storage/storageAccounts", "logs", nil)
		}, "file shares"},

		{"a nameless address", func(f *fixture) { f.supplied(); f.AddServiceIP("team", "web", "kubernetes", "192.0.2.1", "") }, "PublicIP web"},
		{"a nameless balancer of Services", func(f *fixture) { f.addBalancer(home, "kubernetes-internal", serviceFrontend) }, "LoadBalancer kubernetes-internal"},
		{"a stranger's balancer", func(f *fixture) { f.addBalancer(home, "kubernetes-internal", "shop") }, ""},
		{"a neighbour's balancer of Services", func(f *fixture) { f.supplied(); f.addBalancer("team", "oak-1-internal", serviceFrontend) }, ""},
		{"an address in another group", func(f *fixture) { f.AddServiceIP("addresses", "web", infraID, "192.0.2.1", "") }, "PublicIP web in resource group addresses"},
		{"another cluster's address there", func(f *fixture) { f.AddServiceIP("addresses", "web", "oak-1", "192.0.2.1", "") }, ""},
		{"a namesake's address there", func(f *fixture) {
			f.AddServiceIP("addresses", "web", infraID, "192.0.2.1", f.add("namesake", "Network/loadBalancers", infraID, nil))
		}, ""},

		{"one list lags", func(f *fixture) { f.LagIndex(f.machine("w").Disk) }, ""},
		{"both lists lag", func(f *fixture) { disk := f.machine("w").Disk; f.LagIndex(disk); f.LagLists(disk) }, "lag"},
		{"a list fails", func(f *fixture) { f.AddGroup(home); f.Inject(standin.Forbidden("/snapshots")) }, "AuthorizationFailed"},
		{"the subscription's list fails", func(f *fixture) {
			f.Inject(standin.Forbidden(standin.Subscription + "/providers/Microsoft.Network/publicIPAddresses"))
		}, "AuthorizationFailed"},
		{"storage accounts are hidden", func(f *fixture) { f.AddGroup(home); f.Grant("Microsoft.Compute/*", "Microsoft.Network/*") }, "cannot read a StorageAccount"},
		{"the subscription is disabled", func(f *fixture) { f.SetSubscriptionState("Disabled") }, "Disabled"},
	} {
		run(t, c.name, func(f *fixture) {
			c.seed(f)
			oak := v1alpha1.Site{Provider: v1alpha1.ProviderAzure, Name: "oak-1", InfraID: "oak-1", ResourceGroup: "team"}
			survey, err := f.provider().Survey(f.Context(), cloud.Scope{Site: f.site, Extent: cloud.ExtentTagged, Neighbours: []v1alpha1.Site{oak}})
			if survey.Exhaustive != (c.misses == "") || survey.Exhaustive && (err != nil || survey.Misses != "") {
				f.Errorf("exhaustive is %t, missing %q, with error %v", survey.Exhaustive, survey.Misses, err)
			}
			f.wantText(survey.Misses, c.misses)
		})
	}
}
