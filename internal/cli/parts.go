package cli

import (
	"context"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
)

// previewParts adds to a plan the parts that its clusters have left behind. What those leave in turn is known only once they have gone.
func (r runner) previewParts(ctx context.Context, p *v1alpha1.Plan, requests []plan.Request) error {
	var parts []plan.Request
	for i, target := range p.Targets {
		parts = append(parts, requests[i].ForParts(target.Parts)...)
	}
	more, err := r.preview(ctx, parts)
	p.Targets = append(p.Targets, more.Targets...)
	p.Steps = recordSteps(r.records, p.Targets)
	return err
}

// goOnWithParts works on what each cluster that has gone has left behind, a layer at a time, and then looks at the
// cluster again. Each part is a target like any other, with its own refusals, prompt and record. It updates results.
func (r runner) goOnWithParts(ctx context.Context, requests []plan.Request, results []v1alpha1.Result) error {
	ended := lo.KeyBy(results, func(result v1alpha1.Result) types.UID { return result.Target.UID })
	// before holds, for each cluster, what has been done on the way to its latest result.
	before := map[int][]v1alpha1.Result{}
	defer func() {
		for i, earlier := range before {
			results[i] = plan.Fold(results[i], earlier)
		}
	}()
	for ctx.Err() == nil {
		parts, owners := r.untriedParts(requests, results, ended)
		if err := r.confirm(ctx, parts); err != nil {
			return err
		}
		for j, result := range r.executeAny(ctx, parts) {
			ended[parts[j].Target.UID], before[owners[j]] = result, append(before[owners[j]], result)
		}

		gone := func(part v1alpha1.Ref) bool { return ended[part.UID].Outcome.IsGone() }
		again := lo.Filter(lo.Range(len(results)), func(i, _ int) bool { return len(results[i].Parts) > 0 && lo.EveryBy(results[i].Parts, gone) })
		if len(again) == 0 {
			break
		}
		for j, result := range r.executeAny(ctx, lo.Map(again, func(i, _ int) plan.Request { return requests[i] })) {
			i := again[j]
			// A part that is said to be gone and is listed again must not keep the command going.
			result.Parts = slices.DeleteFunc(result.Parts, func(part v1alpha1.Ref) bool { return slices.Contains(results[i].Parts, part) })
			before[i], results[i] = append(before[i], v1alpha1.Result{Outcome: v1alpha1.OutcomeGone, Released: results[i].Released}), result
		}
	}
	return nil
}

// untriedParts returns the requests for the next layer, and for each the index of its cluster.
func (r runner) untriedParts(requests []plan.Request, results []v1alpha1.Result, ended map[types.UID]v1alpha1.Result) (parts []plan.Request, owners []int) {
	if r.bound {
		return nil, nil
	}
	for i, result := range results {
		untried := lo.Reject(result.Parts, func(part v1alpha1.Ref, _ int) bool { return lo.HasKey(ended, part.UID) })
		for _, request := range requests[i].ForParts(untried) {
			r.note("%s has gone before its parts; going on with %s", result.Target, request.Target)
			parts, owners = append(parts, request), append(owners, i)
		}
	}
	return parts, owners
}

func (r runner) executeAny(ctx context.Context, requests []plan.Request) []v1alpha1.Result {
	if len(requests) == 0 {
		return nil
	}
	return r.execute(ctx, requests)
}
