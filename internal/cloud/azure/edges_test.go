package azure

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	inUse      = v1alpha1.SpareInUse
	takesAlong = v1alpha1.SpareHolds
)

func TestTheClusterGoesInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		arrange step
		want    [][]string
	}{
		"whole groups": {all(), [][]string{{ingressRole}, {home}, {networkGroup}, {nsgGroup}, {record}}},
		"around a stranger": {with(database, nil, nil), [][]string{
			{ingressRole}, {vm}, {volume, osDisk}, {nic}, {balancer, zone}, {networkGroup}, {egressIP, serviceIP}, {nsgGroup}, {record},
		}},
	} {
		s := newScene()
		c.arrange(s)
		left, _ := s.remove(t)
		want := lo.Map(c.want, func(ids []string, _ int) []string {
			return lo.Map(ids, func(id string, _ int) string { return keyOf(id) })
		})
		if diff := cmp.Diff(want, left.Deleted); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestWhatAStrangerUsesStays(t *testing.T) {
	const (
		identity     = home + "/providers/Microsoft.ManagedIdentity/userAssignedIdentities/" + base
		availability = home + compute + "availabilitySets/workers"
		service      = home + networking + "privateLinkServices/pls"
	)
	subnetWith := func(properties object) step {
		return set(network, "subnets", []object{{"id": subnet, "properties": lo.Assign(properties, object{"networkSecurityGroup": ref(nsg)})}})
	}
	peered := func(name, state string) step {
		peering := object{"remoteVirtualNetwork": ref(team + networking + "virtualNetworks/hub"), "peeringState": state}
		return set(network, "virtualNetworkPeerings", []object{{"id": network + "/virtualNetworkPeerings/" + name, "properties": peering}})
	}
	connected := func(status string) step {
		connection := object{"privateEndpoint": ref(team + networking + "privateEndpoints/pe"), "privateLinkServiceConnectionState": object{"status": status}}
		return with(service, ownedBy(infraID), object{"privateEndpointConnections": parts(connection)})
	}
	backend := func(id string) step {
		return set(balancer, "backendAddressPools", parts(object{"backendIPConfigurations": []object{ref(id + "/ipConfigurations/a")}}))
	}
	occupant := func(id string) step {
		return subnetWith(object{"ipConfigurations": []object{ref(id + "/ipConfigurations/a")}})
	}
	stranger := with(otherVM, nil, nil)
	testTwins(t, []twins{
		{"a disk", volume, nil, func(s *scene) { s.documents[volume]["managedBy"] = otherVM }, inUse, "virtualmachines/x"},
		{"a NIC whose VM is not swept", nic, swept(v1alpha1.OriginTags, nic, vm), swept(v1alpha1.OriginTags, nic), inUse, "VM w"},
		{
			"a disk that is only named after its VM", osDisk, all(set(vm, "storageProfile", nil), namedBy("AzureMachine", "w", osDisk, vm)),
			retag(vm, ownedBy("oak-1")), inUse, "VM w",
		},
		{"an availability set", availability, all(stranger, with(availability, ownedBy(infraID), nil)), set(otherVM, "availabilitySet", ref(availability)), inUse, "VM x"},
		{"an identity", identity, all(stranger, with(identity, nil, nil)), func(s *scene) {
			s.documents[otherVM]["identity"] = object{"userAssignedIdentities": object{identity: object{}}}
		}, inUse, "VM x"},
		{"a balancer", balancer, backend(nic), backend(otherNIC), inUse, "x-nic"},
		{"a balancer with a backend by address", balancer, nil, func(s *scene) {
			s.read[balancer] = func(it *item) { it.backends = []string{"whatever has the address 10.0.0.9"} }
		}, inUse, "10.0.0.9"},
		{"a network", network, occupant(nic), occupant(otherNIC), inUse, "x-nic"},
		{"the security group of a network that stays", nsg, occupant(nic), occupant(otherNIC), inUse, "stays and uses it"},
		{"a delegated subnet", network, nil, subnetWith(object{"serviceAssociationLinks": []object{{}}}), inUse, "delegated"},
		{"a peering that CAPZ did not make", network, peered(base+"-To-hub", "Connected"), peered("corp", "Connected"), inUse, "hub"},
		{"a peering that is connected", network, peered("corp", "Disconnected"), peered("corp", "Connected"), inUse, "hub"},
		{"a link service", service, connected("Rejected"), connected("Approved"), inUse, "privateendpoints/pe"},
	})
}

func TestAServicesAddressComesOffOnlyTheClustersOwnBalancer(t *testing.T) {
	recorded, frontend := swept(v1alpha1.OriginTags, serviceIP), "/frontendIPConfigurations/router"
	testTwins(t, []twins{
		{"a stranger's balancer", serviceIP, recorded, set(serviceIP, "ipConfiguration", ref(balancer+"-theirs"+frontend)), inUse, "theirs"},
		{"it carries egress too", serviceIP, recorded, set(serviceIP, "ipConfiguration", ref(balancer+"/frontendIPConfigurations/egress")), inUse, "LoadBalancer"},
		{"it carries a NAT rule too", serviceIP, recorded, set(balancer, "inboundNatRules", parts(object{"frontendIPConfiguration": ref(balancer + frontend)})), inUse, "LoadBalancer"},
		{"it is no Service's", serviceIP, recorded, retag(serviceIP, ownedBy(infraID)), inUse, "LoadBalancer"},
	})
}

func TestWhatANeighbourRefersToStays(t *testing.T) {
	unrelated := nextTo(func(*v1alpha1.Site) {})
	usesSubnet := nextTo(func(n *v1alpha1.Site) { n.References = []string{subnet} })
	testTwins(t, []twins{
		{"a subnet's network", network, unrelated, usesSubnet, inUse, "clusters/oak"},
		{"a subnet's group", networkGroup, unrelated, usesSubnet, inUse, "clusters/oak"},
		{
			"a group of its name, in this subscription", home, nextTo(func(n *v1alpha1.Site) { n.ResourceGroup, n.Account = base, "other" }),
			func(s *scene) { s.Neighbours[0].Account = "S" }, inUse, "clusters/oak",
		},
		{"a role that it leans on", ingressRole, nil, func(s *scene) { s.read[ingressRole] = func(it *item) { it.neededBy = "oak" } }, inUse, "cluster oak"},
	})
}

func TestAContainerGoesOnlyWithAllThatItTakesAlong(t *testing.T) {
	attached := func(option string) step {
		return set(vm, "storageProfile", object{"dataDisks": []object{{"createOption": "Attach", "deleteOption": option, "managedDisk": ref(volume)}}})
	}
	deletesNIC := set(vm, "networkProfile", object{"networkInterfaces": []object{{"id": nic, "properties": object{"deleteOption": "Delete"}}}})
	keeps := func(id string) step {
		return func(s *scene) { s.terms.Kept = map[string]string{id: "its policy is Retain"} }
	}
	share := func(name string) step { return keeps(base + "#" + name + "#pvc-1###shop") }
	testTwins(t, []twins{
		{"a stranger's disk", home, nil, with(home+compute+"disks/payroll", nil, nil), takesAlong, "payroll"},
		{"a disk named like an OS disk", home, nil, with(home+compute+"disks/old_OSDisk", nil, nil), takesAlong, "old_OSDisk"},
		{"a database", home, nil, with(database, nil, nil), takesAlong, "orders"},
		{"another cluster's machine", home, nil, retag(vm, ownedBy("oak-1")), takesAlong, ""},
		{"data without consent", home, nil, noConsent, takesAlong, "holds data"},
		{"a kept volume", home, nil, keeps(volume), v1alpha1.SpareKept, "Retain"},
		{"contents that were not read", home, nil, func(s *scene) { s.read[home] = func(it *item) { it.opened = false } }, takesAlong, "its contents"},
		{"a VM's volume", vm, all(noConsent, attached("Detach")), attached("Delete"), takesAlong, "pvc-1"},
		{"a VM's volume that was not read", vm, attached("Delete"), without(volume), takesAlong, "pvc-1"},
		{"a VM's NIC", vm, deletesNIC, retag(nic, nil), takesAlong, "w-nic"},
		{"a kept share", account, all(with(account, ownedBy(infraID), nil), share("other")), share("CLUSTERQ2X8Z"), v1alpha1.SpareKept, "Retain"},
	})
}
