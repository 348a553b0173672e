package azure

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// refersTo reports whether a cluster names the id, something below it or, for a group, lives in it.
func refersTo(site v1alpha1.Site, id resourceID) bool {
	if id.kind == kindGroup && mayShare(site, id) && (owner{site}).livesIn(id.name) {
		return true
	}
	return slices.ContainsFunc(append([]string{site.Network, site.PublicZoneID, site.PrivateZoneID}, site.References...), func(text string) bool {
		ref, err := parseID(text)
		return err == nil && id.holds(ref.key)
	})
}

// mayShare reports an Azure cluster that is not known to be in another subscription.
func mayShare(site v1alpha1.Site, id resourceID) bool {
	return (site.Provider == "" || site.Provider == v1alpha1.ProviderAzure) && (site.Account == "" || strings.EqualFold(site.Account, id.subscription))
}

func siteName(site v1alpha1.Site) string {
	return strings.TrimPrefix(site.Namespace+"/"+site.Name, "/")
}

// referrer names a neighbour that refers to the id.
func (v *survey) referrer(id resourceID) string {
	for _, n := range v.infra.Neighbours {
		if refersTo(n, id) {
			return siteName(n)
		}
	}
	return ""
}

// rival names a neighbour whose claim to a resource is as good as this cluster's:
// "ci" is a token of "ci-2-nsg" too, and two clusters can share a name or an infraID.
func (v *survey) rival(r *resource) string {
	for _, n := range v.infra.Neighbours {
		other := owner{n}
		if !mayShare(n, r.id) {
			continue
		}
		if refersTo(n, r.id.groupID()) && (other.tags(r).ours || r.id.kind == kindPrivateZone && other.isOwnZone(r)) {
			return siteName(n)
		}
		twin := strings.EqualFold(n.InfraID, v.site.InfraID)
		if !v.tags(r).ours && hasToken(r.id.name, n.InfraID) && (twin && refersTo(n, r.id.groupID()) || !hasToken(v.site.InfraID, n.InfraID)) {
			return siteName(n)
		}
	}
	return ""
}

// domainTwin names a neighbour that has the same ingress domain.
func (v *survey) domainTwin() string {
	for _, n := range v.infra.Neighbours {
		if domain := (owner{n}).ingressDomain(); domain != "" && domain == v.cluster().ingressDomain() {
			return siteName(n)
		}
	}
	return ""
}
