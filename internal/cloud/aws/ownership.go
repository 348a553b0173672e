package aws

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// marks is what an item's tags say about the site.
type marks struct {
	// ours is the site's tag with the value "owned", and shared that tag with any other.
	ours, shared bool
	// others are the other clusters that the tags name.
	others []string
}

func readTags(site v1alpha1.Site, it *item) marks {
	var m marks
	for _, key := range slices.Sorted(maps.Keys(it.tags)) {
		value := it.tags[key]
		cluster, ok := strings.CutPrefix(key, clusterTagPrefix)
		if !ok {
			cluster, ok = strings.CutPrefix(key, capaTagPrefix)
		}
		switch {
		case key == infraIDTag && value != site.InfraID:
			m.others = append(m.others, value)
		case !ok:
		case cluster != site.InfraID:
			m.others = append(m.others, cluster)
		case value == owned:
			m.ours = true
		default:
			m.shared = true
		}
	}
	// HyperShift tags a hosted cluster's endpoint service for the management cluster as well.
	if it.kind == kindEndpointService && site.Hosted && m.ours && len(m.others) == 1 && it.tags[clusterTagPrefix+m.others[0]] == owned {
		m.others = nil
	}
	return m
}

// claim is the judgement of who owns an item.
type claim struct {
	// proof says why the item is the cluster's; objection, why it must not be taken for that.
	// With neither, nothing speaks for or against.
	proof, objection string
	// tagged is true if it bears the cluster's tag, whatever the objection.
	tagged bool
	// elsewhere is true if it is in another VPC than the cluster's.
	elsewhere bool
}

// owners judges ownership within one survey.
type owners struct {
	site  v1alpha1.Site
	reach []string
	// vpcs are the cluster's own.
	vpcs []string
	// namesake is a VPC that bears the cluster's tag and is not the cluster's. Cluster API
	// tags by name alone, and two clusters may have one name.
	namesake string
}

func (v *survey) owners() owners {
	o := owners{site: v.site, reach: v.reach}
	for _, it := range v.sorted() {
		if it.kind != kindVPC || !readTags(v.site, it).ours {
			continue
		}
		if v.site.Network == "" || it.id == v.site.Network {
			o.vpcs = append(o.vpcs, it.id)
		} else {
			o.namesake = it.id
		}
	}
	return o
}

func (o owners) inOwnVPC(it *item) bool {
	return len(it.vpcs) > 0 && !slices.ContainsFunc(it.vpcs, func(vpc string) bool { return !slices.Contains(o.vpcs, vpc) })
}

func (o owners) judge(it *item) claim {
	m := readTags(o.site, it)
	c := claim{tagged: m.ours, elsewhere: o.site.Network != "" && len(it.vpcs) > 0 && !slices.Contains(it.vpcs, o.site.Network)}
	switch {
	case len(m.others) > 0:
		c.objection = "it is tagged for cluster " + m.others[0]
	case m.shared:
		c.objection = "it is tagged as shared with the cluster, not owned by it"
	case !slices.Contains(o.reach, it.owner):
		c.objection = "it belongs to account " + it.owner
	case c.elsewhere:
		c.objection = fmt.Sprintf("it is in %s, and the cluster is in %s", it.vpcs[0], o.site.Network)
	case it.kind == kindZone && len(it.vpcs) > 1 && !o.inOwnVPC(it):
		c.objection = "other VPCs use it too"
	case it.kind == kindRecord:
		c.objection = o.foreignTarget(it)
	}
	switch {
	case c.objection != "":
	case m.ours:
		c.proof = "tagged as owned by " + o.site.InfraID
	case o.site.Hosted:
		c.proof = o.proofByName(it)
	}
	return c
}

// ambiguity objects to a tag that could be a namesake's, where no VPC tells the two apart.
func (o owners) ambiguity(it *item) string {
	if o.namesake == "" || len(it.vpcs) > 0 {
		return ""
	}
	return fmt.Sprintf("the cluster in %s bears the same name, so this may be its own", o.namesake)
}

// proofByName covers what HyperShift makes without the cluster's tag.
func (o owners) proofByName(it *item) string {
	site, named := o.site, false
	switch it.kind {
	case kindRole:
		named = slices.Contains(append(roleNames(site), site.InfraID+sharedIngressRole, site.InfraID+sharedControlPlaneRole), it.id)
	case kindInstanceProfile:
		named = it.id == profileName(site)
	case kindOIDCProvider:
		named = it.name == site.InfraID
	case kindBucket:
		named = isRegistryBucket(site, it.id)
	case kindZone:
		named = o.inOwnVPC(it) && slices.Contains(privateZoneNames(site), it.name)
	case kindRecord:
		// Without a prefix the name says nothing of the cluster, so only its target can.
		named = it.name == wildcardName(site) && (site.BaseDomainPrefix != noPrefix || len(it.pointsAt) > 0)
	case kindRouteTable:
		// HyperShift makes a table of its own the main one, and leaves the VPC's first behind.
		if it.blank && o.inOwnVPC(it) {
			return "the empty route table that the cluster's VPC came with"
		}
	default:
	}
	if !named {
		return ""
	}
	return "named as HyperShift names it for " + site.InfraID
}

func (o owners) foreignTarget(record *item) string {
	for _, target := range record.targets {
		if r, ok := parseHost(target); ok && r.region != o.site.Region {
			return "it points to a resource in " + r.region
		}
	}
	for _, target := range record.pointsAt {
		if o.judge(target).proof == "" {
			return fmt.Sprintf("it points to %s, which is not the cluster's", target)
		}
	}
	return ""
}

// neighbourOf names the cluster that refers to an item, if any.
func neighbourOf(site v1alpha1.Site, neighbours []v1alpha1.Site, it *item) string {
	for _, n := range neighbours {
		if (n.Provider != "" && n.Provider != v1alpha1.ProviderAWS) ||
			(n.Namespace == site.Namespace && n.Name == site.Name && n.InfraID == site.InfraID && n.Hosted == site.Hosted) {
			continue
		}
		named := present(slices.Concat(n.References, []string{n.Network, zoneID(&n.PrivateZoneID), zoneID(&n.PublicZoneID)})...)
		global := it.kind.isIAM() || it.kind == kindRecord || it.kind == kindBucket
		sameTags := n.InfraID == site.InfraID && cmp.Or(n.Account, it.owner) == cmp.Or(site.Account, it.owner) &&
			(global || cmp.Or(n.Region, site.Region) == site.Region)
		if sameTags || overlap(named, it.names()) ||
			((it.kind.isNetwork() || it.gateway) && slices.Contains(it.vpcs, n.Network)) ||
			(it.kind == kindEndpointService && it.tags[clusterTagPrefix+n.InfraID] == owned && n.Hosted) ||
			(it.kind == kindRecord && it.name == wildcardName(n)) {
			return strings.TrimPrefix(n.Namespace+"/"+n.Name, "/")
		}
	}
	return ""
}
