package explain

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/targeting"
)

// manyTargets is where one list of every kind's metadata, as in a scan, is cheaper than a survey of each target's namespaces.
const manyTargets = 8

// Live leaves out of a pick what is being deleted.
func Live(pick Pick) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		picked, leftovers, err := pick(s)
		return slices.DeleteFunc(picked, (*snapshot.Object).Deleting), leftovers, err
	}
}

// Selected picks what a selector matches: without a type, each cluster once, by its topmost object.
// A failed list of the candidates is an error.
func Selected(c *catalog.Catalog, selector targeting.Selector) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		matches, err := targeting.Select(s, targeting.Resources(s.API(), c), selector)
		if selector.Namespace == "" && len(matches) > manyTargets {
			s.Everything()
		}
		// With no match, the caller will want to say whether the namespace exists.
		if selector.Namespace != "" && len(matches) == 0 && s.API().Complete {
			s.Get(snapshot.Namespace, "", selector.Namespace)
		}
		return lo.Map(matches, func(t targeting.Target, _ int) *snapshot.Object { return t.Object }), nil, err
	}
}

// SelectedOf is Selected for a capture. It chooses among its targets, since it holds too little of anything else.
func SelectedOf(subject dump.Subject, c *catalog.Catalog, selector targeting.Selector) Pick {
	return func(s *snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) {
		targets, _, err := Targets(subject)(s)
		return lo.Filter(targets, func(o *snapshot.Object, _ int) bool {
			return (selector.Type == "" || targeting.Means(c, selector.Type, o.Kind)) &&
				(selector.Namespace == "" || o.Namespace == "" || o.Namespace == selector.Namespace) &&
				selector.Labels.Matches(labels.Set(o.Labels))
		}), nil, err
	}
}
