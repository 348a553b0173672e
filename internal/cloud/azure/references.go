package azure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// idList gathers the ids in a resource's properties, and skips those that are not set.
type idList []string

func (l *idList) add(ids ...string) { *l = append(*l, lo.Compact(ids)...) }

func (l *idList) addAll(lists ...[]reference) {
	for _, ref := range slices.Concat(lists...) {
		l.add(ref.ID)
	}
}

func (l *idList) addParts(lists ...[]part) {
	for _, p := range slices.Concat(lists...) {
		l.add(p.ID)
	}
}

// users are what the resource itself names as using it.
func (r *resource) users() []string {
	p := r.Properties
	var ids idList
	ids.add(r.ManagedBy)
	ids.add(r.ManagedByExtended...)
	switch r.id.kind {
	case kindNIC:
		ids.add(p.VirtualMachine.ID, p.PrivateEndpoint.ID, p.PrivateLinkService.ID)
	case kindPublicIP:
		ids.add(p.IPConfiguration.ID, p.NATGateway.ID)
	case kindAvailabilitySet:
		ids.addAll(p.VirtualMachines)
	case kindLoadBalancer:
		// Azure deletes a load balancer that still serves machines without complaint.
		for _, pool := range p.BackendAddressPools {
			ids.addAll(pool.Properties.BackendIPConfigurations)
			for _, backend := range pool.Properties.LoadBalancerBackendAddresses {
				ids.add(backend.Properties.NetworkInterfaceIPConfiguration.ID)
			}
		}
	case kindLinkService:
		for _, connection := range p.PrivateEndpointConnections {
			if !containsFold([]string{"Rejected", "Disconnected"}, connection.Properties.PrivateLinkServiceConnectionState.Status) {
				ids.add(cmp.Or(connection.Properties.PrivateEndpoint.ID, "an endpoint that Azure does not name"))
			}
		}
	case kindSubnet:
		ids.addOccupants(p)
	case kindNetwork:
		for _, subnet := range p.Subnets {
			ids.addOccupants(subnet.Properties)
		}
		ids.add(r.peers()...)
	case kindSecurityGroup, kindRouteTable, kindGateway:
		ids.addAll(p.NetworkInterfaces)
		ids.addParts(p.Subnets)
	}
	return ids
}

func (l *idList) addOccupants(subnet properties) {
	l.addParts(subnet.IPConfigurations)
	l.addAll(subnet.PrivateEndpoints, subnet.IPConfigurationProfiles, subnet.ApplicationGatewayIPConfigurations)
	if len(subnet.ServiceAssociationLinks) > 0 {
		// A service such as a database is injected into the subnet, and the link need not say which.
		l.add("a service in a delegated subnet")
	}
}

// peers are the networks that someone other than CAPZ has peered with this one.
func (r *resource) peers() (ids []string) {
	for _, peering := range r.Properties.VirtualNetworkPeerings {
		remote := peering.Properties.RemoteVirtualNetwork.ID
		byCAPZ := strings.EqualFold(lastName(peering.ID), r.id.name+"-To-"+lastName(remote))
		if !byCAPZ && !strings.EqualFold(peering.Properties.PeeringState, "Disconnected") {
			ids = append(ids, remote)
		}
	}
	return ids
}

// uses are what the resource names as being used by it. Not every type that is used names its users.
func (r *resource) uses() []string {
	p := r.Properties
	ids := idList(r.attachments())
	ids.add(slices.Sorted(maps.Keys(r.Identity.UserAssignedIdentities))...)
	switch r.id.kind {
	case kindVM:
		ids.add(p.AvailabilitySet.ID)
	case kindNIC, kindLoadBalancer, kindLinkService, kindEndpoint:
		ids.add(p.NetworkSecurityGroup.ID, p.Subnet.ID)
		ids.addAll(p.LoadBalancerFrontendIPConfigurations)
		for _, c := range slices.Concat(p.IPConfigurations, p.FrontendIPConfigurations) {
			ids.add(c.Properties.Subnet.ID, c.Properties.PublicIPAddress.ID)
			ids.addAll(c.Properties.LoadBalancerBackendAddressPools)
		}
	case kindNetwork:
		for _, subnet := range p.Subnets {
			ids.add(subnet.Properties.NetworkSecurityGroup.ID, subnet.Properties.RouteTable.ID, subnet.Properties.NATGateway.ID)
		}
	}
	return ids
}

// attachments are a VM's disks and NICs.
func (r *resource) attachments() []string {
	if r.id.kind != kindVM && r.id.kind != kindScaleSetVM {
		return nil
	}
	var ids idList
	for _, disk := range r.disks() {
		ids.add(disk.ManagedDisk.ID)
	}
	for _, nic := range r.Properties.NetworkProfile.NetworkInterfaces {
		ids.add(nic.ID)
	}
	return ids
}

func (r *resource) disks() []attachedDisk {
	return append([]attachedDisk{r.Properties.StorageProfile.OSDisk}, r.Properties.StorageProfile.DataDisks...)
}

// dependants are the resources with ids of their own that Azure deletes along with this one.
func (r *resource) dependants() []string {
	p := r.Properties
	var ids idList
	addIfDeleted := func(id, option string) {
		if strings.EqualFold(option, "Delete") {
			ids.add(id)
		}
	}
	switch r.id.kind {
	case kindVM:
		for _, disk := range r.disks() {
			addIfDeleted(disk.ManagedDisk.ID, disk.DeleteOption)
		}
		for _, nic := range p.NetworkProfile.NetworkInterfaces {
			addIfDeleted(nic.ID, nic.Properties.DeleteOption)
		}
	case kindNIC:
		for _, c := range p.IPConfigurations {
			addIfDeleted(c.Properties.PublicIPAddress.ID, c.Properties.PublicIPAddress.Properties.DeleteOption)
		}
	case kindEndpoint, kindLinkService:
		ids.addAll(p.NetworkInterfaces)
	}
	return ids
}

// carriesOtherTraffic reports whether a load balancer uses a frontend for more than balancing rules.
func (r *resource) carriesOtherTraffic(frontend resourceID) bool {
	rules := slices.Concat(r.Properties.OutboundRules, r.Properties.InboundNATRules, r.Properties.InboundNATPools)
	return slices.ContainsFunc(rules, func(rule part) bool { return rule.isOn(frontend) })
}

// isOn reports whether a load balancer's part is the frontend, or a rule that uses it.
func (p part) isOn(frontend resourceID) bool {
	ids := idList{p.ID, p.Properties.FrontendIPConfiguration.ID}
	ids.addParts(p.Properties.FrontendIPConfigurations)
	return slices.ContainsFunc(ids, frontend.contains)
}
