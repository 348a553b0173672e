package aws

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

func isOnAWS(site v1alpha1.Site) bool {
	return site.Provider == "" || site.Provider == v1alpha1.ProviderAWS
}

func nameOf(site v1alpha1.Site) string { return strings.TrimPrefix(site.Namespace+"/"+site.Name, "/") }

// namesakeOf names a cluster that gives its resources the site's tags and names, if any.
// IAM, Route 53 and S3 span the regions, so a namesake in any region counts.
func namesakeOf(site v1alpha1.Site, neighbours []v1alpha1.Site) string {
	namesake, _ := lo.Find(neighbours, func(n v1alpha1.Site) bool {
		return isOnAWS(n) && lo.Some(tagKeys(n), tagKeys(site)) && cmp.Or(n.Account, site.Account) == cmp.Or(site.Account, n.Account)
	})
	return nameOf(namesake)
}

// neighbourOf names the cluster that refers to an item, if any.
func neighbourOf(site v1alpha1.Site, neighbours []v1alpha1.Site, it *item) string {
	for _, n := range neighbours {
		if isOnAWS(n) && refersTo(n, site, it) {
			return "cluster " + nameOf(n)
		}
	}
	return ""
}

func refersTo(n, site v1alpha1.Site, it *item) bool {
	named := each(Driver{}.Named(n), keyOf)
	switch {
	case lo.Some(named, it.names()):
		return true
	case it.kind.isNetwork() || it.gateway:
		return slices.Contains(it.vpcs, n.Network)
	case it.kind == kindEndpointService:
		return n.Hosted && n.InfraID != site.InfraID && it.tags[clusterTagPrefix+n.InfraID] == owned
	case it.kind == kindRecord:
		// HyperShift reuses a zone that has the name it wants, so two clusters of one name share the records too.
		zone, _, _ := strings.Cut(it.id, "/")
		return slices.Contains(wildcardNames(n), it.name) || (n.Name == site.Name && slices.Contains(named, zone) && zone != n.PublicZoneID)
	default:
		return false
	}
}
