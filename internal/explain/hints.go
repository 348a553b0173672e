package explain

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/source/dump"
)

// AddHints quotes, for each blocker without a known cause, what its controller logged about it in the dump.
func (r *Report) AddHints(cluster *dump.Cluster) {
	var requests []dump.HintRequest
	var askers []*v1alpha1.Blocker
	for i, a := range r.Assessments {
		blockers := r.Diagnosis.Deletions[i].Blockers
		for j := range blockers {
			if blockers[j].Cause != v1alpha1.CauseUnknown {
				continue
			}
			for _, source := range diagnose.LogSources(a.Graph, blockers[j]) {
				requests = append(requests, dump.HintRequest{Namespace: source.Namespace, Deployment: source.Deployment, ObjectName: blockers[j].Object.Name})
				askers = append(askers, &blockers[j])
			}
		}
	}
	for i, hints := range cluster.Hints(requests) {
		askers[i].Hints = append(askers[i].Hints, hints...)
	}
}
