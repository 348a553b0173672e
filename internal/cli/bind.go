package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/targeting"
)

// bind keeps a request from doing more than was shown. The prompt and a saved plan share it.
func bind(request *plan.Request, shown v1alpha1.TargetPlan) {
	request.Target, request.Refused = shown.Target, shown.Refused
	request.Options.Permit = assess.NewPermit(shown.Steps)
	if !slices.ContainsFunc(shown.Steps, func(s v1alpha1.Step) bool { return s.Action == v1alpha1.ActionDestroyInfrastructure }) {
		request.Infra = nil
	}
}

// reviewedRequests binds a run to a saved plan: its cluster, its UIDs and its finalizers.
func (o *runOptions) reviewedRequests(p *v1alpha1.Plan, from *source, clusterID string, chosen []targeting.Target, clouds cloud.Providers) ([]plan.Request, error) {
	if server := from.cluster.Client().Server(); !record.SameCluster(p.Server, p.ClusterID, server, clusterID) {
		return nil, fmt.Errorf("%s was made for another cluster (%s, context %q), not for %s; check --context",
			o.planFile, cmp.Or(p.Server, "a dump"), p.Context, server)
	}
	same := func(a, b v1alpha1.Ref) bool {
		return a.GroupKind() == b.GroupKind() && a.Namespace == b.Namespace && a.Name == b.Name
	}
	for _, target := range chosen {
		if len(o.selection.names) > 0 && !slices.ContainsFunc(p.Targets, func(t v1alpha1.TargetPlan) bool { return same(t.Target, target.Ref) }) {
			return nil, fmt.Errorf("%s is not in the plan %s", target.Ref, o.planFile)
		}
	}
	var requests []plan.Request
	for _, t := range p.Targets {
		if o.narrowed && !slices.ContainsFunc(chosen, func(c targeting.Target) bool { return same(t.Target, c.Ref) }) {
			continue
		}
		request := o.request(t.Target, from.Options, clouds)
		bind(&request, t)
		requests = append(requests, request)
	}
	return requests, o.selection.cap(len(requests))
}
