package aws

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
)

// place is a region to look in, with the indexes of the resources to look for there.
type place struct {
	site    v1alpha1.Site
	indexes []int
}

// placesOf puts each resource in the cluster's region. The region in its id counts instead
// if the management cluster made it, or if the cluster's is not known.
func placesOf(site v1alpha1.Site, resources []v1alpha1.CloudResource) []place {
	var places []place
	for i, r := range resources {
		where := site
		parsed, err := parseRef(r)
		if err == nil && parsed.region != "" && parsed.region != site.Region && (r.Management || site.Region == "") {
			where.Region, where.Network = parsed.region, ""
		}
		at := slices.IndexFunc(places, func(p place) bool { return p.site.Region == where.Region })
		if at < 0 {
			at, places = len(places), append(places, place{site: where})
		}
		places[at].indexes = append(places[at].indexes, i)
	}
	return places
}
