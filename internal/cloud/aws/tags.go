package aws

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// The tags that say whose a resource is.
const (
	clusterTagPrefix = "kubernetes.io/cluster/"
	capaTagPrefix    = "sigs.k8s.io/cluster-api-provider-aws/cluster/"
	infraIDTag       = upstream.InfraIDTag
	owned            = "owned"

	// controllerTag is the AWS Load Balancer Controller's. Its value is whatever name that controller was started with.
	controllerTag = "elbv2.k8s.aws/cluster"
)

// kubernetesName is the name by which the workload cluster's own controllers know it.
func kubernetesName(site v1alpha1.Site) string { return cmp.Or(site.ManagedName, site.InfraID) }

// capaKeys has two keys for EKS, where the provider tags the network with the Cluster's name and the machines with EKS's.
func capaKeys(site v1alpha1.Site) []string {
	return lo.Uniq([]string{capaTagPrefix + site.InfraID, capaTagPrefix + kubernetesName(site)})
}

func tagKeys(site v1alpha1.Site) []string {
	return append(capaKeys(site), clusterTagPrefix+kubernetesName(site))
}

func madeByCAPA(site v1alpha1.Site, it *item) bool {
	return slices.ContainsFunc(capaKeys(site), func(key string) bool { return it.tags[key] == owned })
}

// marks is what an item's tags say about the site.
type marks struct {
	// ours is the site's tag with the value "owned", and shared that tag with any other.
	ours, shared bool
	// others are the other clusters that the tags name.
	others []string
	// suspected is the load balancer controller's tag with the site's name, which says nothing of ownership.
	suspected bool
}

// none is true if no tag names a cluster as owner or sharer.
func (m marks) none() bool { return !m.ours && !m.shared && len(m.others) == 0 }

func readTags(site v1alpha1.Site, it *item) marks {
	var m marks
	own := tagKeys(site)
	for _, key := range slices.Sorted(maps.Keys(it.tags)) {
		value := it.tags[key]
		cluster, ok := strings.CutPrefix(key, clusterTagPrefix)
		if !ok {
			cluster, ok = strings.CutPrefix(key, capaTagPrefix)
		}
		switch {
		case key == controllerTag:
			m.suspected = value != "" && value == kubernetesName(site)
		case key == infraIDTag && value != site.InfraID:
			m.others = append(m.others, value)
		case !ok:
		case slices.Contains(own, key):
			m.ours, m.shared = m.ours || value == owned, m.shared || value != owned
		case cluster != site.InfraID && !slices.Contains(m.others, cluster):
			m.others = append(m.others, cluster)
		}
	}
	// HyperShift tags a hosted cluster's endpoint service for the management cluster as well.
	if it.kind == kindEndpointService && site.Hosted && m.ours && len(m.others) == 1 && it.tags[clusterTagPrefix+m.others[0]] == owned {
		m.others = nil
	}
	// Until July 2024 the provider also tagged the subnets that it made as shared, for the cloud controller to find.
	if it.kind == kindSubnet && madeByCAPA(site, it) {
		m.shared = false
	}
	return m
}
