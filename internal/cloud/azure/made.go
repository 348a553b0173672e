package azure

import (
	"cmp"
	"slices"
	"strings"
)

// bootImage is the image that HyperShift's CLI made for each cluster until late 2025.
const bootImage = "rhcos.x86_64.vhd"

// identityRoles are the middles of the names <name><role>-<infraID> of HyperShift's identities.
// Releases until late 2024 made just one, with no role in its name.
var identityRoles = []string{
	"", "-disk", "-file", "-image-registry", "-ingress", "-cloud-provider", "-node-pool-mgmt", "-network", "-control-plane-operator", "-kms",
}

// infrastructureIn returns the ids that HyperShift's CLI gives to what it makes in one of the cluster's groups.
// Identities and the boot image are left out, since most clusters have none there.
func (o owner) infrastructureIn(group resourceID) []resourceID {
	base := o.site.Name + "-" + o.site.InfraID
	network, security := group.member(kindNetwork, base), group.member(kindSecurityGroup, base+"-nsg")
	switch {
	case !o.site.Hosted || !o.identified() || !o.livesIn(group.group):
		return nil
	case o.isMainGroup(group.group):
		ids := []resourceID{group.member(kindLoadBalancer, o.site.InfraID), group.member(kindPublicIP, o.site.InfraID), network, security}
		if o.site.BaseDomain != "" {
			ids = append(ids, group.member(kindPrivateZone, o.site.Name+"."+o.site.BaseDomain))
		}
		return ids
	case strings.EqualFold(group.group, o.networkGroup()):
		return []resourceID{network}
	default:
		return []resourceID{security}
	}
}

// madeByCLI reports a resource with exactly the id that HyperShift's CLI derives from the cluster's name and infraID.
func (o owner) madeByCLI(it *item) bool {
	id := it.id
	switch {
	case !o.site.Hosted || !o.identified():
		return false
	case id.kind == kindRoleAssignment:
		return o.roleComponent(it.resource) != ""
	case id.kind == kindGroup:
		return o.madeByHyperShift(id.name)
	case id.nested() || !o.livesIn(id.group):
		return false
	case id.kind == kindIdentity:
		return slices.ContainsFunc(identityRoles, func(role string) bool {
			return strings.EqualFold(id.name, o.site.Name+role+"-"+o.site.InfraID)
		})
	case id.kind == kindImage:
		// Every cluster's image has this name, so only the group makes the id this cluster's.
		return o.madeByHyperShift(id.group) && strings.EqualFold(id.name, bootImage)
	case id.kind == kindPrivateZone:
		return o.isIngressZone(it)
	}
	return slices.ContainsFunc(o.infrastructureIn(id.groupID()), func(made resourceID) bool { return made.key == id.key })
}

// zoneDomain returns the rest of a zone's name after the cluster's, as new and old releases spell that.
func (o owner) zoneDomain(zone resourceID) (domain string, named bool) {
	for _, first := range []string{o.site.Name, o.site.Name + "-azurecluster"} {
		domain, named = strings.CutPrefix(strings.ToLower(zone.name), strings.ToLower(first)+".")
		if named {
			break
		}
	}
	return domain, named && zone.kind == kindPrivateZone
}

// isIngressZone reports the zone <name>.<base domain>. Where that domain is not known, the link or the group tells.
func (o owner) isIngressZone(zone *item) bool {
	domain, named := o.zoneDomain(zone.id)
	switch {
	case !named:
		return false
	case slices.ContainsFunc(zone.links(), func(link *item) bool { return strings.EqualFold(link.id.name, o.site.Name+"-"+o.site.InfraID) }):
		return true
	case o.site.BaseDomain != "":
		return strings.EqualFold(domain, strings.TrimSuffix(o.site.BaseDomain, "."))
	default:
		return o.madeByHyperShift(zone.id.group) && len(zone.links()) == 0
	}
}

// isLocalZone reports the zone in which HyperShift's control plane publishes a private cluster's endpoint.
func (o owner) isLocalZone(id resourceID) bool {
	return o.site.Hosted && id.kind == kindPrivateZone && o.livesIn(id.group) && strings.EqualFold(id.name, o.site.Name+".hypershift.local")
}

// balancersIn returns the ids of the load balancers on which the cloud provider puts the cluster's Services.
func (o owner) balancersIn(group resourceID) []resourceID {
	if o.site.InfraID == "" || !o.isMainGroup(group.group) {
		return nil
	}
	return []resourceID{group.member(kindLoadBalancer, o.publicBalancer()), group.member(kindLoadBalancer, o.publicBalancer()+"-internal")}
}

func (o owner) publicBalancer() string { return cmp.Or(o.site.ServiceBalancer, o.site.InfraID) }

func (o owner) carriesServices(id resourceID) bool {
	return slices.ContainsFunc(o.balancersIn(id.groupID()), func(balancer resourceID) bool { return balancer.key == id.key })
}

// isServiceBalancer reports the untagged load balancers that the cloud provider makes.
// The public one is infrastructure if HyperShift's CLI made it, or CAPZ for the nodes' outbound traffic.
func (o owner) isServiceBalancer(id resourceID) bool {
	madeBeforehand := o.site.Hosted || o.site.ServiceBalancer != ""
	return o.carriesServices(id) && (!madeBeforehand || !strings.EqualFold(id.name, o.publicBalancer()))
}

// isOwnRecord reports a record that HyperShift, CAPZ or Azure itself puts in a cluster's private zone.
func (o owner) isOwnRecord(record *resource) bool {
	names := []string{"api", "api-int", "apiserver", "*.apps", "api-" + o.site.Name, "oauth-" + o.site.Name}
	return record.Properties.IsAutoRegistered || record.id.kind == kindPrivateZone+"/a" && containsFold(names, record.id.name)
}

// foreignLink names a network, other than the cluster's, that resolves names in the zone.
func (o owner) foreignLink(zone *item) string {
	base := o.site.Name + "-" + o.site.InfraID
	for _, link := range zone.links() {
		network := link.Properties.VirtualNetwork.ID
		own := strings.EqualFold(network, o.site.Network) || o.tags(link.resource).ours || containsFold([]string{link.id.name, lastName(network)}, base)
		if !own {
			return cmp.Or(network, link.ID)
		}
	}
	return ""
}
