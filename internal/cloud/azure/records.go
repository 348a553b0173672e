package azure

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
)

// ingressDomain is the wildcard name that the cluster's ingress operator publishes.
func (o owner) ingressDomain() string {
	if o.site.BaseDomain == "" {
		return ""
	}
	return strings.ToLower("*.apps." + cmp.Or(o.site.BaseDomainPrefix, o.site.Name) + "." + strings.TrimSuffix(o.site.BaseDomain, "."))
}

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
func (v *survey) namedZones() []resourceID {
	site := v.infra.Site
	texts := []string{site.PublicZoneID, site.PrivateZoneID}
	if group, err := groupID(v.subscriptionID(), v.infra.DNSZoneResourceGroup); err == nil && site.PublicZoneID == "" && site.BaseDomain != "" {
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

func (v *survey) surveyRecords(ctx context.Context) {
	zones := v.namedZones()
	if name := v.infra.DNSZoneResourceGroup; name != "" {
		group, err := groupID(v.subscription, name)
		var listed []*resource
		if err == nil {
			listed, err = v.list(ctx, group.collection(kindZone), kindZone, nil)
		}
		if provesAbsent(err, group) {
			v.warn("resource group %s does not exist", name)
		} else if err != nil {
			v.problem(fmt.Errorf("listing DNS zones in resource group %q: %w", name, err))
		}
		// Without a base domain, any zone in the group may be the cluster's.
		for _, zone := range listed {
			if v.site.BaseDomain == "" && !slices.ContainsFunc(zones, func(id resourceID) bool { return id.key == zone.id.key }) {
				zones = append(zones, zone.id)
			}
		}
	}
	going := keysOf(v.targets, func(t *target) bool { return !t.Spared })
	for _, zone := range zones {
		if _, err := v.parse(zone.path); err != nil {
			v.warn("the records in %s are left: %s", zone, err)
			if id, ok := v.ingressRecord(zone); ok {
				v.unknown(id, err)
			}
		} else if !going.covers(zone.key) {
			v.surveyZone(ctx, zone)
		}
	}
}

func (v *survey) surveyZone(ctx context.Context, zone resourceID) {
	records, err := v.list(ctx, zone.path+"/A", zone.kind+"/a", nil)
	if err != nil && !provesAbsent(err, zone) {
		v.problem(fmt.Errorf("listing the records of %s: %w", zone, err))
		if id, ok := v.ingressRecord(zone); ok && v.domainTwin() == "" {
			v.unknown(id, err)
		}
	}
	for _, r := range records {
		switch c := v.tags(r); {
		case c.objection() != "":
		case c.ours || v.isIngressRecord(r.id):
			t := v.add(r, "the cluster's ingress published it")
			// A namesake's record differs only by its tag, and by nothing if the infraID is the same too.
			if twin := v.domainTwin(); twin != "" && (!c.ours || v.sharesInfraID()) {
				t.retain("cluster " + twin + " has the same domain")
			}
		case v.site.BaseDomain == "" && strings.EqualFold(r.id.name, "*.apps."+v.site.Name):
			v.warn("record %s in %s is left: it has no tag, and the cluster's base domain is not known", r.id.name, zone)
		}
	}
}

func (v *survey) sharesInfraID() bool {
	for _, n := range v.infra.Neighbours {
		if strings.EqualFold(n.InfraID, v.site.InfraID) {
			return true
		}
	}
	return false
}
