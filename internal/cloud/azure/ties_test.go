package azure

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	notOwned = v1alpha1.SpareNotOwned
	unproven = "nothing proves"
)

// inTeam moves the cluster's home to a group of the user's.
var inTeam = all(with(team, nil, nil), func(s *scene) { s.Site.ResourceGroup = "team" })

func TestOnlyTheClustersOwnTagProves(t *testing.T) {
	const set = home + compute + "availabilitySets/" + infraID + "-workers"
	tagged := func(key, value string) step { return with(set, tags{key: value}, nil) }
	away := with(otherVM, ownedBy(infraID), nil)
	testTwins(t, []twins{
		{"lying in the group", vm, nil, retag(vm, nil), notOwned, unproven},
		{"a name with the infraID", set, with(set, ownedBy(infraID), nil), retag(set, nil), notOwned, "its name suggests"},
		{"a longer infraID", vm, nil, retag(vm, ownedBy(infraID+"2")), notOwned, "another cluster, " + infraID + "2"},
		{"shared", set, tagged("kubernetes.io_cluster."+infraID, "Owned"), tagged("kubernetes.io_cluster."+infraID, "shared"), notOwned, "shared"},
		{"the cloud provider's tag", set, tagged("k8s-azure-cluster-name", infraID), tagged("k8s-azure-cluster-name", "kubernetes"), notOwned, unproven},
		{
			"a second cluster's tag", vm, nil,
			retag(vm, tags{"kubernetes.io_cluster_" + infraID: "owned", "kubernetes.io_cluster_oak": "owned"}), notOwned, "another cluster, oak",
		},
		{"in another group", otherVM, all(away, namedBy("AzureMachine", "x", otherVM)), swept(v1alpha1.OriginTags, otherVM), notOwned, unproven},
		{
			"in another group, of a cluster that is not hosted", otherVM, all(away, swept(v1alpha1.OriginGuest, otherVM)),
			func(s *scene) { s.Site.Hosted = false }, notOwned, unproven,
		},
		{"an id that an object names", vm, namedBy("AzureMachine", "w", vm), retag(vm, nil), notOwned, "names it"},
	})
}

func TestAReusedNameIsNotTheClusters(t *testing.T) {
	later := began.Add(time.Hour).Format(time.RFC3339)
	sameID := func(s *scene) { s.Neighbours = []v1alpha1.Site{s.Site} }
	const rule = balancer + "/inboundNatRules/w"
	testTwins(t, []twins{
		{"made after the deletion began", vm, nil, set(vm, "timeCreated", later), notOwned, "after the deletion began"},
		{"newer by the index", nic, nil, func(s *scene) { s.documents[nic]["createdTime"] = later }, notOwned, "after the deletion began"},
		{"a live cluster has the tag", vm, all(sameID, namedBy("AzureMachine", "w", vm)), swept(v1alpha1.OriginTags, vm), notOwned, "could as well"},
		{
			"a part of what a live cluster claims", rule, all(without(home), with(rule, nil, nil), sameID, namedBy("AzureMachine", "w", rule)),
			all(with(home, nil, nil), namedBy("AzureMachine", "w", rule, home)), notOwned, "could as well",
		},
		{"a record that a namesake took over", record, nil, retag(record, tags{"kubernetes.io_cluster.larch-new": "owned"}), notOwned, "larch-new"},
		{"a record that may be a namesake's", record, nextTo(func(*v1alpha1.Site) {}), func(s *scene) { s.Neighbours[0].Name = "larch" }, notOwned, "could as well"},
		{
			"a sweep needs a record's tag", record, all(retag(record, ownedBy(infraID)), swept(v1alpha1.OriginInfrastructure, record)),
			retag(record, nil), notOwned, unproven,
		},
	})
}

func TestWhatHyperShiftLeavesUntaggedNeedsItsExactID(t *testing.T) {
	const identities, zones = home + "/providers/Microsoft.ManagedIdentity/userAssignedIdentities/", home + networking + "privateDnsZones/"
	var cases []twins
	for made, lookalike := range map[string]string{
		identities + base:                        identities + "app-" + infraID,
		identities + "larch-ingress-" + infraID:  identities + "larch-ingress-" + infraID + "-b",
		zones + "larch-azurecluster.example.com": zones + "larch.corp.example",
		zones + "larch.hypershift.local":         zones + "oak.hypershift.local",
		balancer + "-internal":                   balancer + "-external",
		image:                                    home + compute + "images/golden",
	} {
		cases = append(cases, twins{lastName(made), home, with(made, nil, nil), with(lookalike, nil, nil), v1alpha1.SpareHolds, lastName(lookalike)})
	}
	otherID := func(s *scene) { s.Site.InfraID = infraID + "2" }
	testTwins(t, append(cases, []twins{
		{"a role", ingressRole, swept(v1alpha1.OriginInfrastructure, ingressRole), otherID, notOwned, unproven},
		{"a group", nsgGroup, nil, otherID, notOwned, "HyperShift did not name it"},
		{"a group of the user's", team, all(inTeam, func(s *scene) { s.options.ResourceGroup = "TEAM" }), func(s *scene) { s.options.ResourceGroup = "" }, notOwned, "--resource-group-name"},
		{"a group that a service manages", home, nil, func(s *scene) { s.documents[home]["managedBy"] = "aks" }, notOwned, "managed by aks"},
		{"a network of a cluster that is not hosted", network, all(without(nic), swept(v1alpha1.OriginObject, network)), func(s *scene) { s.Site.Hosted = false }, notOwned, unproven},
		{"a zone that serves another network", zone, nil, with(zone+"/virtualNetworkLinks/hub", nil, object{"virtualNetwork": ref("hub")}), notOwned, "also serves"},
		{"a record in the zone", zone, with(zone+"/A/api", nil, nil), with(zone+"/CNAME/billing", nil, nil), v1alpha1.SpareHolds, "billing"},
	}...))
}

func TestAnUntaggedVolumeNeedsAGroupOfTheClustersAlone(t *testing.T) {
	const teamVolume = team + compute + "disks/pvc-1"
	recorded := swept(v1alpha1.OriginGuest, volume)
	testTwins(t, []twins{
		{"a disk that no driver made", volume, recorded, retag(volume, nil), notOwned, unproven},
		{"beside another's machine", volume, recorded, with(home+compute+"virtualMachines/x", ownedBy("oak-1"), nil), notOwned, unproven},
		{"in a group that a neighbour lives in", volume, recorded, nextTo(func(n *v1alpha1.Site) { n.ResourceGroup = base }), notOwned, unproven},
		{"a Service's address", serviceIP, swept(v1alpha1.OriginGuest, serviceIP), retag(nic, ownedBy("oak-1")), notOwned, unproven},
		{
			"in a group that CAPZ did not make", teamVolume,
			all(inTeam, retag(team, ownedBy(infraID)), with(teamVolume, tags{volumeTag: "pvc-1"}, nil), swept(v1alpha1.OriginGuest, teamVolume)),
			retag(team, nil), notOwned, unproven,
		},
	})
}

func TestAnOSDiskNeedsItsMachine(t *testing.T) {
	found := swept(v1alpha1.OriginTags, osDisk)
	boots := func(option string) step {
		return set(vm, "storageProfile", object{"osDisk": object{"createOption": option, "managedDisk": ref(osDisk)}})
	}
	testTwins(t, []twins{
		{"a stranger's VM", osDisk, nil, retag(vm, ownedBy("oak-1")), notOwned, "another cluster"},
		{"a disk that the VM was not made with", osDisk, boots("FromImage"), boots("Attach"), notOwned, unproven},
		{"the NIC stands for the VM", osDisk, all(found, without(vm)), without(nic), notOwned, unproven},
		{"its AzureMachine stands for both", osDisk, all(without(vm, nic), namedBy("AzureMachine", "w", osDisk)), found, notOwned, unproven},
	})
}

func TestAnObjectProvesOnlyWhatWasMadeForIt(t *testing.T) {
	const disk, snapshot = team + compute + "disks/pvc-1", team + compute + "snapshots/snapshot-1"
	const endpoint, service = team + networking + "privateEndpoints/pe", team + networking + "privateLinkServices/pls"
	managed := func(is bool) step { return func(s *scene) { s.Recorded[0].Managed = is } }
	testTwins(t, []twins{
		{
			"a management cluster's disk", disk,
			all(with(disk, tags{volumeTag: "pvc-1", "kubernetes.io_cluster.management": "owned"}, nil), namedBy("PersistentVolume", "pvc-1", disk)),
			namedBy("PersistentVolume", "written-by-hand", disk), notOwned, "another cluster, management",
		},
		{
			"a snapshot", snapshot, all(with(snapshot, nil, nil), namedBy("VolumeSnapshotContent", "snapcontent-1", snapshot)),
			namedBy("VolumeSnapshotContent", "imported", snapshot), notOwned, unproven,
		},
		{
			"a private endpoint", endpoint, all(with(endpoint, nil, nil), namedBy("AzurePrivateLinkService", "router", endpoint)),
			namedBy("PrivateEndpoint", "router", endpoint), notOwned, unproven,
		},
		{
			"a link service bears the cluster's bare name", service,
			all(with(service, tags{"kubernetes.io_cluster_larch": "owned"}, nil), namedBy("AzurePrivateLinkService", "router", service)),
			retag(service, tags{"kubernetes.io_cluster_oak": "owned"}), notOwned, "another cluster",
		},
		{
			"a Service Operator's resource", database, all(with(database, nil, nil), namedBy("FlexibleServer", "orders", database), managed(true)),
			managed(false), notOwned, unproven,
		},
	})
}
