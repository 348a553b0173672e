package aws

import "context"

// kind is a type of resource. The kinds are declared in the order of deletion.
type kind int

const (
	kindInstance kind = iota
	kindRecord
	kindEndpoint
	kindEndpointService
	kindLoadBalancer
	kindTargetGroup
	kindBucket
	kindZone
	kindNATGateway
	kindInterface
	kindAddress
	kindVolume
	kindSnapshot
	kindSecurityGroup
	kindShare
	kindInternetGateway
	kindSubnet
	kindRouteTable
	kindVPC
	kindDHCPOptions
	kindInstanceProfile
	kindRole
	kindOIDCProvider
	kindCount
)

// search says how a kind's resources are found without their ids.
type search int

const (
	// byName kinds are found by the names that HyperShift gives them.
	byName search = iota
	byTag
	// byTagAndVPC kinds can also be filtered by the VPC that they are in.
	byTagAndVPC
	// byListing kinds have no tag filter, or are few.
	byListing
)

// traits is all that the rest of the package knows of a kind.
type traits struct {
	name string
	// prefix begins the id of an EC2 resource, and arnType names it in an ARN.
	prefix, arnType string
	search          search
	// batch is how many ids one lookup takes.
	batch int
	// list may return more than was asked for.
	list func(context.Context, *account, query) ([]*item, error)
	// remove may return before the resource is gone.
	remove func(context.Context, *item) error
}

const (
	// filterBatch is EC2's limit on the values of a request's filters.
	filterBatch = 200
	wholeList   = 1 << 20
)

func (k kind) traits() traits {
	return [kindCount]traits{
		kindInstance:        {"Instance", "i-", "instance", byTagAndVPC, filterBatch, listInstances, removeInstance},
		kindRecord:          {"DNSRecord", "", "", byName, 1, listRecords, removeRecord},
		kindEndpoint:        {"VPCEndpoint", "vpce-", "vpc-endpoint", byTagAndVPC, wholeList, listEndpoints, removeEndpoint},
		kindEndpointService: {"VPCEndpointService", "vpce-svc-", "vpc-endpoint-service", byTag, filterBatch, listEndpointServices, removeEndpointService},
		kindLoadBalancer:    {"LoadBalancer", "", "", byListing, wholeList, listLoadBalancers, removeLoadBalancer},
		kindTargetGroup:     {"TargetGroup", "", "", byListing, wholeList, listTargetGroups, removeTargetGroup},
		kindBucket:          {"Bucket", "", "", byName, 1, listBuckets, removeBucket},
		kindZone:            {"HostedZone", "", "", byName, 1, listZones, removeZone},
		kindNATGateway:      {"NATGateway", "nat-", "natgateway", byTagAndVPC, filterBatch, listNATGateways, removeNATGateway},
		kindInterface:       {"NetworkInterface", "eni-", "network-interface", byTagAndVPC, filterBatch, listInterfaces, removeInterface},
		kindAddress:         {"Address", "eipalloc-", "elastic-ip", byListing, wholeList, listAddresses, removeAddress},
		kindVolume:          {"Volume", "vol-", "volume", byTag, filterBatch, listVolumes, removeVolume},
		kindSnapshot:        {"Snapshot", "snap-", "snapshot", byTag, filterBatch, listSnapshots, removeSnapshot},
		kindSecurityGroup:   {"SecurityGroup", "sg-", "security-group", byTagAndVPC, filterBatch, listSecurityGroups, removeSecurityGroup},
		kindShare:           {"ResourceShare", "", "", byName, wholeList, listShares, removeShare},
		kindInternetGateway: {"InternetGateway", "igw-", "internet-gateway", byListing, filterBatch, listInternetGateways, removeInternetGateway},
		kindSubnet:          {"Subnet", "subnet-", "subnet", byTagAndVPC, filterBatch, listSubnets, removeSubnet},
		kindRouteTable:      {"RouteTable", "rtb-", "route-table", byTagAndVPC, filterBatch, listRouteTables, removeRouteTable},
		kindVPC:             {"VPC", "vpc-", "vpc", byListing, filterBatch, listVPCs, removeVPC},
		kindDHCPOptions:     {"DHCPOptions", "dopt-", "dhcp-options", byTag, filterBatch, listDHCPOptions, removeDHCPOptions},
		kindInstanceProfile: {"InstanceProfile", "", "", byName, 1, listInstanceProfiles, removeInstanceProfile},
		kindRole:            {"Role", "", "", byName, 1, listRoles, removeRole},
		kindOIDCProvider:    {"OIDCProvider", "", "", byName, wholeList, listOIDCProviders, removeOIDCProvider},
	}[k]
}

func (k kind) String() string { return k.traits().name }

func (k kind) isIAM() bool { return k >= kindInstanceProfile }

// isNetwork is true for what makes up a VPC, and so belongs to its owner when it is shared.
func (k kind) isNetwork() bool {
	return k == kindNATGateway || (k >= kindShare && k <= kindDHCPOptions)
}

// isWorkload is true for what sends or takes traffic, and so needs its subnet's routes.
func (k kind) isWorkload() bool {
	return k == kindInstance || k == kindLoadBalancer || k == kindInterface
}

// isShareable is true for what others can use without its own description saying so.
func (k kind) isShareable() bool {
	return k.isNetwork() || k == kindSecurityGroup || k == kindAddress || k == kindInterface ||
		k == kindZone || k == kindTargetGroup || k == kindInstanceProfile
}
