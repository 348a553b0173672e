package azure

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// neighbours are the management cluster's other clusters that may be on Azure.
type neighbours []neighbour

type neighbour struct {
	owner
	// references holds the keys of what its spec names, and of what holds that.
	references map[string]bool
	// elsewhere is true if it lives in another subscription. It may still refer to a zone or a network here.
	elsewhere bool
}

func neighboursIn(subscription string, sites []v1alpha1.Site) neighbours {
	var all neighbours
	for _, site := range sites {
		if site.Provider != "" && site.Provider != v1alpha1.ProviderAzure {
			continue
		}
		n := neighbour{owner: owner{site: site}, references: map[string]bool{}}
		n.elsewhere = site.Account != "" && !strings.EqualFold(site.Account, subscription)
		for _, text := range (Driver{}).Named(site) {
			for _, id := range append(Driver{}.Holders(text), text) {
				n.references[keyOf(id)] = true
			}
		}
		all = append(all, n)
	}
	return all
}

func (n neighbour) String() string { return strings.TrimPrefix(n.site.Namespace+"/"+n.site.Name, "/") }

// refersTo reports whether the neighbour names the id, something below it or, for a group, lives in it.
func (n neighbour) refersTo(id resourceID) bool {
	return n.references[id.key] || id.kind == kindGroup && !n.elsewhere && n.livesIn(id.name)
}

// first names the first neighbour of which something is true, or none.
func (all neighbours) first(is func(neighbour) bool) string {
	found, _ := lo.Find(all, is)
	return found.String()
}

func (all neighbours) referrer(id resourceID) string {
	return all.first(func(n neighbour) bool { return n.refersTo(id) })
}

// claimant names a neighbour whose claim to an item is as good as this cluster's: two clusters can share a name or an infraID.
func (all neighbours) claimant(own owner, it *item) string {
	if it.id.isRecord() {
		// A namesake's record differs only by its tag, and by nothing if the infraID is the same too.
		return all.first(func(n neighbour) bool {
			return n.tags(it.resource).ours || n.isIngressRecord(it.id) && !own.tags(it.resource).ours
		})
	}
	group := it.id.groupID()
	return all.first(func(n neighbour) bool {
		return it.id.kind != kindGroup && n.refersTo(group) &&
			(n.tags(it.resource).ours || n.madeByCLI(it) || n.isLocalZone(it.id) || n.isServiceBalancer(it.id))
	})
}

// suggestedBy reports a name that points to a neighbour as much as to this cluster: "ci" is a token of "ci-2-nsg" too.
func (all neighbours) suggestedBy(own owner, name string) bool {
	return slices.ContainsFunc(all, func(n neighbour) bool {
		return hasToken(name, n.site.InfraID) && !hasToken(own.site.InfraID, n.site.InfraID)
	})
}

func (all neighbours) shareDomain(own owner) bool {
	return slices.ContainsFunc(all, func(n neighbour) bool { return n.ingressDomain() == own.ingressDomain() })
}
