package azure

import "strings"

// The resource types that have rules of their own, in lower case.
const (
	kindGroup          = "microsoft.resources/resourcegroups"
	kindRoleAssignment = "microsoft.authorization/roleassignments"
	kindVM             = "microsoft.compute/virtualmachines"
	kindDisk           = "microsoft.compute/disks"
	kindSnapshot       = "microsoft.compute/snapshots"
	kindNIC            = "microsoft.network/networkinterfaces"
	kindPublicIP       = "microsoft.network/publicipaddresses"
	kindLoadBalancer   = "microsoft.network/loadbalancers"
	kindSecurityGroup  = "microsoft.network/networksecuritygroups"
	kindZone           = "microsoft.network/dnszones"
	kindPrivateZone    = "microsoft.network/privatednszones"
	kindZoneLink       = "microsoft.network/privatednszones/virtualnetworklinks"
	kindStorage        = "microsoft.storage/storageaccounts"
)

const (
	versionResources = "2021-04-01"
	versionCompute   = "2024-03-01"
	versionDisks     = "2023-10-02"
	versionNetwork   = "2023-11-01"
)

// Ranks order deletion: whatever uses a resource has a lower rank than it.
const (
	rankRole = iota
	rankMachine
	// Disks go before NICs, whose tags tell a resumed run whose an untagged OS disk is.
	rankDisk
	rankEndpoint
	rankLinkService
	rankNIC
	rankNested
	rankAttachment
	rankOther
	rankMainGroup
	rankSubnet
	rankNetwork
	rankNetworkGroup
	rankGateway
	rankEdge
	rankSecurityGroup
	rankRecord
)

// kind is what teardown knows of a resource type.
type kind struct {
	spelling, noun, version string
	rank                    int
	// labelled types get a tag or a telling name from whatever makes them for a
	// cluster, so one that has neither is the user's, even if an object names it.
	labelled bool
}

var kinds = []kind{
	{"Microsoft.Compute/virtualMachines", "VM", versionCompute, rankMachine, true},
	{"Microsoft.Network/networkInterfaces", "NIC", versionNetwork, rankNIC, true},
	{"Microsoft.Compute/disks", "Disk", versionDisks, rankDisk, false},
	{"Microsoft.Network/publicIPAddresses", "PublicIP", versionNetwork, rankEdge, true},
	{"Microsoft.Resources/resourceGroups", "ResourceGroup", versionResources, rankMainGroup, false},
	{"Microsoft.Authorization/roleAssignments", "RoleAssignment", "2022-04-01", rankRole, false},
	{"Microsoft.ContainerService/managedClusters", "ManagedCluster", "2024-05-01", rankMachine, true},
	{"Microsoft.Compute/virtualMachineScaleSets", "ScaleSet", versionCompute, rankMachine, true},
	{"Microsoft.Compute/virtualMachineScaleSets/virtualMachines", "VM", versionCompute, rankMachine, false},
	{"Microsoft.Compute/availabilitySets", "AvailabilitySet", versionCompute, rankAttachment, true},
	{"Microsoft.Compute/snapshots", "Snapshot", versionDisks, rankAttachment, false},
	{"Microsoft.Network/privateEndpoints", "PrivateEndpoint", versionNetwork, rankEndpoint, false},
	{"Microsoft.Network/bastionHosts", "Bastion", versionNetwork, rankEndpoint, true},
	{"Microsoft.Network/privateLinkServices", "PrivateLinkService", versionNetwork, rankLinkService, false},
	{"Microsoft.Network/loadBalancers", "LoadBalancer", versionNetwork, rankAttachment, true},
	{"Microsoft.Network/loadBalancers/inboundNatRules", "NATRule", versionNetwork, rankNested, false},
	{"Microsoft.Network/virtualNetworks", "VirtualNetwork", versionNetwork, rankNetwork, true},
	{"Microsoft.Network/virtualNetworks/subnets", "Subnet", versionNetwork, rankSubnet, false},
	{"Microsoft.Network/natGateways", "NATGateway", versionNetwork, rankGateway, true},
	{"Microsoft.Network/networkSecurityGroups", "SecurityGroup", versionNetwork, rankEdge, true},
	{"Microsoft.Network/routeTables", "RouteTable", versionNetwork, rankEdge, true},
	{"Microsoft.Network/privateDnsZones", "PrivateDNSZone", "2020-06-01", rankAttachment, false},
	{"Microsoft.Network/privateDnsZones/virtualNetworkLinks", "DNSZoneLink", "2020-06-01", rankNested, false},
	{"Microsoft.Network/privateDnsZones/A", "DNSRecord", "2020-06-01", rankRecord, false},
	{"Microsoft.Network/dnsZones", "DNSZone", "2018-05-01", rankOther, false},
	{"Microsoft.Network/dnsZones/A", "DNSRecord", "2018-05-01", rankRecord, false},
	{"Microsoft.Storage/storageAccounts", "StorageAccount", "2023-01-01", rankOther, false},
	{"Microsoft.ManagedIdentity/userAssignedIdentities", "Identity", "2023-01-31", rankEdge, true},
}

// numerous are the types that a cluster has many of. They are listed, not read one by one.
var numerous = []string{kindVM, kindNIC, kindDisk, kindSnapshot, kindPublicIP, kindLoadBalancer}

// kindOf gives an unknown type no version, so that the cloud is asked for one.
func kindOf(name string) kind {
	for _, k := range kinds {
		if strings.EqualFold(k.spelling, name) {
			return k
		}
	}
	k := kind{spelling: name, noun: name, rank: rankOther}
	if strings.Count(name, "/") > 1 {
		k.rank = rankNested
	}
	return k
}
