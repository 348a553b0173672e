package listing

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// LeftIn reports whether a list shows that something is, or may be, left. It is the test of --fail-on-leaks.
func LeftIn(list v1alpha1.LeakList) bool {
	return slices.ContainsFunc(list.Leaks, func(leak v1alpha1.Leak) bool { return leak.IsLeak() }) || record.MayHide(list.TypedGaps)
}

// LeftBy is the same test for a finished deletion. A failure that force passed over may have left something too.
func LeftBy(result v1alpha1.Result) bool {
	return result.Leaks > 0 || len(result.Failures) > 0 || record.MayHide(result.TypedGaps)
}
