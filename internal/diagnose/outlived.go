package diagnose

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// unlessOutlived puts an uninstalled operator before what a rule finds on its object. Most signs and needs bear
// no date, so they last after the operator has gone, and their fixes then change nothing.
func unlessOutlived(find rule) rule {
	return func(s subject) *finding {
		f := find(s)
		if f == nil || s.entry == nil || f.cause == v1alpha1.CausePaused || f.cause == v1alpha1.CauseControllerAbsent {
			return f
		}
		// A cluster's providers often run elsewhere, which controllerAbsent allows for.
		if kind := s.object.Kind; !waitgraph.Foreign(kind) || upstream.InClusterAPI(kind) || s.graph.Role(s.object) != "" || s.heardFrom() {
			return f
		}
		absent := s.first(unlistedControllerAbsent, uninstalled, untraced)
		if absent == nil {
			return f
		}
		absent.evidence = slices.Concat(absent.evidence, f.evidence)
		return absent
	}
}
