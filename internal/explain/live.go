package explain

import (
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
)

// LiveClusters picks every cluster that is not being deleted, in a namespace or in all. Each is picked
// once, by its topmost object: a HostedCluster, and not also its Cluster.
func LiveClusters(c *catalog.Catalog, namespace string) Pick {
	return Live(c, targeting.Selector{Namespace: namespace, Labels: labels.Everything()})
}

// Live picks what a selector matches and is not being deleted. A failed list of the candidates is an error.
func Live(c *catalog.Catalog, selector targeting.Selector) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		matches, err := targeting.Select(s, targeting.Resources(s.API(), c), selector)
		live := lo.FilterMap(matches, func(t targeting.Target, _ int) (*snapshot.Object, bool) { return t.Object, !t.Object.Deleting() })
		if selector.Namespace == "" && len(live) > manyTargets {
			s.Everything()
		}
		return live, nil, err
	}
}

// manyTargets is where one list of every kind's metadata, as in a scan, is cheaper than a survey of each target's namespaces.
const manyTargets = 8
