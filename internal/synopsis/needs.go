package synopsis

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Need is the users of one thing that a deletion would take.
type Need []v1alpha1.Breakage

// Needs gathers breakages by what is needed, the most widely needed first. Those that go along make one Need.
func Needs(all []v1alpha1.Breakage) []Need {
	needs := lo.PartitionBy(Need(all), func(b v1alpha1.Breakage) v1alpha1.Ref {
		return lo.Ternary(GoesAlong(b), v1alpha1.Ref{}, b.Needed)
	})
	slices.SortStableFunc(needs, func(a, b Need) int { return len(b) - len(a) })
	return needs
}

// GoesAlong reports whether what would break is itself taken, as a cluster is with its Namespace.
func GoesAlong(b v1alpha1.Breakage) bool { return b.Needed.SameName(*cmp.Or(b.Cluster, &b.User)) }

// Users names each user once, by its cluster if it has one.
func (n Need) Users() []string {
	return lo.Uniq(lo.Map(n, func(b v1alpha1.Breakage, _ int) string { return cmp.Or(b.Cluster, &b.User).String() }))
}

// Summaries returns the distinct summaries.
func (n Need) Summaries() []string {
	return lo.Uniq(lo.Map(n, func(b v1alpha1.Breakage, _ int) string { return b.Summary }))
}

// Commands returns the distinct commands of the remedies.
func (n Need) Commands() []string {
	return lo.Compact(lo.Uniq(lo.Map(n, func(b v1alpha1.Breakage, _ int) string { return b.Remedy.Command })))
}
