package listing

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// LeftIn reports whether a list shows that something is, or may be, left. It is the test of --fail-on-leaks.
func LeftIn(list v1alpha1.LeakList) bool {
	return slices.ContainsFunc(list.Leaks, func(leak v1alpha1.Leak) bool { return leak.IsLeak() }) || len(list.TypedGaps) > 0
}

// AccountByOthers adds to the result of a cluster that has no record what other deletions left of it, as that of its Namespace.
func (s Selection) AccountByOthers(result *v1alpha1.Result) {
	leaks := map[record.ResourceKey]bool{}
	for _, r := range s.All {
		for _, resource := range r.Status.Resources {
			if s.Foreign(r) == "" && resource.IsLeak() && resource.Cluster != nil && resource.Cluster.SameName(result.Target) {
				leaks[record.Key(resource.CloudResource)] = true
			}
		}
	}
	result.Leaks = len(leaks)
}
