package azure

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
)

// noPrefix is HyperShift's word for a cluster whose domain is the base domain itself.
const noPrefix = "none"

// ingressDomain is the wildcard name that the cluster's ingress operator publishes.
func (o owner) ingressDomain() string {
	domain := cmp.Or(o.site.IngressDomain, o.defaultIngressDomain())
	if domain == "" {
		return ""
	}
	return "*." + dnsName(domain)
}

func (o owner) defaultIngressDomain() string {
	switch {
	case o.site.BaseDomain == "":
		return ""
	case o.site.BaseDomainPrefix == noPrefix:
		return "apps." + o.site.BaseDomain
	}
	return "apps." + cmp.Or(o.site.BaseDomainPrefix, o.site.Name) + "." + o.site.BaseDomain
}

// hasOwnDomain is false if the ingress domain is one that the spec merely mentions, or that any cluster of the base domain could have.
func (o owner) hasOwnDomain() bool {
	return o.site.BaseDomainPrefix != noPrefix && o.ingressDomain() == "*."+dnsName(o.defaultIngressDomain())
}

func dnsName(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

func (o owner) ingressRecord(zone resourceID) (resourceID, bool) {
	name, ok := strings.CutSuffix(o.ingressDomain(), "."+strings.ToLower(zone.name))
	id, err := parseID(zone.path + "/A/" + name)
	return id, ok && err == nil
}

func (o owner) isIngressRecord(id resourceID) bool {
	own, ok := o.ingressRecord(id.top())
	return ok && own.key == id.key
}

// namedZones are the zones that the spec or the flags name.
func (v *surveyor) namedZones() []resourceID {
	site := v.site
	texts := []string{site.PublicZoneID, site.PrivateZoneID}
	if group, err := groupID(v.subscriptionID(), v.provider.options.DNSZoneResourceGroup); err == nil && site.PublicZoneID == "" && site.BaseDomain != "" {
		texts[0] = group.member(kindZone, site.BaseDomain).path
	}
	var zones []resourceID
	for _, text := range texts {
		if id, err := parseID(text); err == nil && (id.kind == kindZone || id.kind == kindPrivateZone) {
			zones = append(zones, id)
		}
	}
	return zones
}

// readRecords reads the cluster's records in the zones that it publishes in.
func (v *surveyor) readRecords(ctx context.Context) {
	zones := v.namedZones()
	for _, zone := range v.zonesInDNSGroup(ctx) {
		// Without a base domain, any zone in the group may be the cluster's.
		if v.site.BaseDomain == "" && !slices.ContainsFunc(zones, func(id resourceID) bool { return id.key == zone.id.key }) {
			zones = append(zones, zone.id)
		}
	}
	for _, zone := range zones {
		_, err := v.arm.parse(zone.path)
		if err != nil {
			v.warn("the records in %s are left: %s", zone, err)
			v.presumeRecord(zone, err)
		} else if !v.absent[zone.groupID().key] {
			v.readZone(ctx, zone)
		}
	}
}

func (v *surveyor) zonesInDNSGroup(ctx context.Context) []*resource {
	name := v.provider.options.DNSZoneResourceGroup
	if name == "" {
		return nil
	}
	group, err := groupID(v.arm.subscription, name)
	var zones []*resource
	if err == nil {
		zones, err = v.arm.list(ctx, group.collection(kindZone), kindZone, nil)
	}
	if provesAbsent(err, group) {
		v.warn("resource group %s does not exist", name)
	} else if err != nil {
		v.problem(fmt.Errorf("listing DNS zones in resource group %q: %w", name, err))
	}
	return zones
}

func (v *surveyor) readZone(ctx context.Context, zone resourceID) {
	records, err := v.arm.list(ctx, zone.path+"/A", zone.kind, nil)
	if provesAbsent(err, zone) {
		return
	}
	for _, r := range records {
		switch c := v.tags(r); {
		case c.objection() != "" || v.provider.hasDeleted(r.id):
		case c.ours || v.isIngressRecord(r.id):
			v.add(r)
		case v.site.BaseDomain == "" && strings.EqualFold(r.id.name, "*.apps."+v.site.Name):
			v.warn("record %s in %s is left: it has no tag, and the cluster's base domain is not known", r.id.name, zone)
		}
	}
	if id, ok := v.ingressRecord(zone); ok && err == nil {
		err = v.readAll(ctx, []resourceID{id})[id.key]
	}
	if err != nil {
		v.problem(fmt.Errorf("reading the records of %s: %w", zone, err))
		v.presumeRecord(zone, err)
	}
}
