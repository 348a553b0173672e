package diagnose

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph"
)

// anyError takes an error that names no cause for the reason why the delete fails: one
// written during the deletion, or an older one by which the controller cannot reach what it manages.
func anyError(s subject) *finding {
	if !s.speaksForItself() || !waitgraph.Foreign(s.object.Kind) && s.entry != nil {
		return nil
	}
	reports := slices.DeleteFunc(s.freshReports(), func(r report) bool { return !r.warning })
	for _, said := range s.graph.Statements(s.object) {
		if r := reportOf(said); r.warning && r.message(s.graph).unreachable() {
			reports = append(reports, r)
		}
	}
	if len(reports) == 0 {
		return nil
	}
	f := providerFailed(s, reports[0])
	f.summary = "Its controller reports an error, which is likely why it does not finish."
	return f.inferred()
}

// helperFails finds the failure of something that the controller made for the deletion, such as a clean-up Job.
func helperFails(s subject) *finding {
	if !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	for _, child := range s.node.Children {
		if child.Object.Deleting() || child.Object.Created.Before(s.object.DeletingSince()) {
			continue
		}
		helper := s.graph.Whole(child.Object)
		for _, said := range slices.Concat(s.graph.Statements(helper), statement.Events(s.graph.Snapshot, helper, helper.Created)) {
			if said.Tone != statement.Failing {
				continue
			}
			if f := s.interpretStanding(reportOf(said)); f != nil {
				return f.inferred()
			}
			return found(v1alpha1.CauseProviderDeletionFailed, helper.String()+", which its controller made for the deletion, fails.", said.Evidence).
				look("Repair what makes it fail.", s.Commands.KubectlOn("describe", helper.Ref())).inferred()
		}
	}
	return nil
}
