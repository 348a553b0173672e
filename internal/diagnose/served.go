package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// KindsServedBy lists the kinds that have a finalizer which, by the rules, a workload removes.
func KindsServedBy(g *waitgraph.Graph, workload *snapshot.Object) []schema.GroupKind {
	runs := func(entry *catalog.Entry) bool {
		c := entry.Controller
		return c != nil && (labelled(workload, c.Labels) ||
			slices.Contains(c.Workloads, workload.Name) && (slices.Contains(c.Namespaces, workload.Namespace) || strings.Contains(workload.Name, "-")))
	}
	return lo.FilterMap(g.Catalog.Kinds(), func(kind catalog.Kind, _ int) (schema.GroupKind, bool) {
		return kind.GroupKind, slices.ContainsFunc(kind.Finalizers, runs)
	})
}
