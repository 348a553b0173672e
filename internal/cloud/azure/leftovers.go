package azure

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/cloud"
)

// serviceRulePrefix begins the name of each rule that the cloud provider adds to a security group.
const serviceRulePrefix = "k8s-azure-lb_"

// generatedName matches what Cluster API calls a machine of a pool, whatever the pool's own name.
var generatedName = regexp.MustCompile(`-[a-z0-9]{5}$`)

// leftover says what suggests that the cluster left an item inside someone else's network or
// security group. Such an item has no tag, so it is listed and never proven.
func (in *inventory) leftover(it *item) string {
	switch whole := in.items[it.id.top().key]; {
	case whole != nil && whole.opened:
		return ""
	case in.isNATSubnet(it.id):
		return "it has the name of the subnet that HyperShift makes for the cluster's private link, and never deletes"
	case isServiceRule(it.id):
		return "the cloud provider made it for the addresses of the cluster's Services"
	}
	return ""
}

// suspected reports what a survey lists although nothing proves it the cluster's.
func (v *surveyor) suspected(it *item) bool {
	return v.leftover(it) != "" || (v.scope.Extent == cloud.ExtentTagged && v.isStrayOSDisk(it))
}

// isStrayOSDisk reports what may be all that is left of a machine that no record names. CAPZ does not tag disks.
func (in *inventory) isStrayOSDisk(it *item) bool {
	machine := it.machineName()
	if machine == "" || len(it.Tags) > 0 || len(it.users()) > 0 || len(in.entries[it.id.key]) > 0 || !in.isMainGroup(it.id.group) {
		return false
	}
	if slices.ContainsFunc(machineIDs(it.resource), func(id resourceID) bool { return in.items[id.key] != nil }) {
		return false
	}
	return (in.madeByHyperShift(it.id.group) && generatedName.MatchString(machine)) || strings.HasPrefix(machine, strings.ToLower(in.site.Name)+"-")
}

func (o owner) isNATSubnet(id resourceID) bool {
	return id.kind == kindSubnet && strings.EqualFold(id.name, o.site.NATSubnet)
}

func isServiceRule(id resourceID) bool {
	return id.kind == kindSecurityRule && strings.HasPrefix(id.name, serviceRulePrefix)
}

// readLeftovers also reads those that the record names, since the addresses that pointed to a rule may have gone.
func (v *surveyor) readLeftovers(ctx context.Context) {
	recorded := slices.DeleteFunc(v.recordedIDs(), func(id resourceID) bool { return !v.isNATSubnet(id) && !isServiceRule(id) })
	v.mustRead(ctx, slices.Concat(recorded, v.natSubnets(ctx), v.serviceRules(ctx)))
}

// natSubnets looks in every network of the subscription, because no object says which is the management cluster's.
func (v *surveyor) natSubnets(ctx context.Context) (ids []resourceID) {
	if v.site.NATSubnet == "" {
		return nil
	}
	networks, err := v.arm.listAll(ctx, kindNetwork, nil)
	if err != nil {
		v.problem(fmt.Errorf("looking for subnet %s: %w", v.site.NATSubnet, err))
	}
	for _, network := range networks {
		for _, subnet := range subnetsOf(network) {
			claimed := slices.ContainsFunc(v.neighbours, func(n neighbour) bool { return n.isNATSubnet(subnet.id) || n.refersTo(subnet.id) })
			if v.isNATSubnet(subnet.id) && !claimed {
				ids = append(ids, subnet.id)
			}
		}
	}
	return ids
}

// serviceRules returns the cloud provider's rules, in supplied security groups, that are for the cluster's addresses alone.
func (v *surveyor) serviceRules(ctx context.Context) (ids []resourceID) {
	addresses := v.serviceAddresses()
	if len(addresses) == 0 {
		return nil
	}
	isOwn := func(destination string) bool {
		return slices.ContainsFunc(addresses, func(address string) bool { return sameAddress(address, destination) })
	}
	for _, group := range v.securityGroups(ctx) {
		if offersProof(v.ties(&item{resource: group})) {
			// The cluster's own security group stands for its rules.
			continue
		}
		for _, rule := range group.Properties.SecurityRules {
			id, err := v.arm.parse(rule.ID)
			destinations := lo.Compact(append([]string{rule.Properties.DestinationAddressPrefix}, rule.Properties.DestinationAddressPrefixes...))
			if err == nil && isServiceRule(id) && len(destinations) > 0 && lo.EveryBy(destinations, isOwn) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// serviceAddresses are those of the Services' public IPs and internal frontends that are proven to be the cluster's.
func (in *inventory) serviceAddresses() []string {
	var addresses idList
	for _, it := range in.sorted() {
		if !it.forService() && !in.isServiceBalancer(it.id) || !in.mayGo(it) {
			continue
		}
		addresses.add(it.Properties.IPAddress)
		for _, frontend := range it.Properties.FrontendIPConfigurations {
			addresses.add(frontend.Properties.PrivateIPAddress)
		}
	}
	return addresses
}

// securityGroups reads those that the spec names, and those of the subnets that it names.
func (v *surveyor) securityGroups(ctx context.Context) []*resource {
	texts := slices.Clone(v.site.References)
	for _, subnet := range v.readOfKind(ctx, kindSubnet, texts) {
		texts = append(texts, subnet.Properties.NetworkSecurityGroup.ID)
	}
	return v.readOfKind(ctx, kindSecurityGroup, texts)
}

// readOfKind returns those of the ids that are of one type and exist, and does not enter them.
func (v *surveyor) readOfKind(ctx context.Context, kind string, texts []string) (found []*resource) {
	for _, text := range lo.UniqBy(texts, keyOf) {
		id, err := v.arm.parse(text)
		if err != nil || id.kind != kind {
			continue
		}
		switch a := v.arm.read(ctx, id); {
		case a.err != nil:
			v.problem(fmt.Errorf("reading %s: %w", id, a.err))
		case a.resource != nil:
			found = append(found, a.resource)
		}
	}
	return found
}
