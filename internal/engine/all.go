package engine

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
)

// bulkFrom is the number of targets at which one probe of every kind costs less than it saves.
const bulkFrom = 3

// PlanAll prepares each request, changes nothing, and returns the plans in order.
func (e *Engine) PlanAll(ctx context.Context, requests []Request, parallel int) []v1alpha1.TargetPlan {
	return all(ctx, e, requests, parallel, (*Job).Plan)
}

// RunAll runs the requests side by side and returns the results in order. One failure stops no other.
func (e *Engine) RunAll(ctx context.Context, requests []Request, parallel int) []v1alpha1.Result {
	return all(ctx, e, requests, parallel, func(j *Job) v1alpha1.Result { return j.Run(ctx) })
}

func all[T any](ctx context.Context, e *Engine, requests []Request, parallel int, do func(*Job) T) []T {
	results := make([]T, len(requests))
	var group errgroup.Group
	group.SetLimit(parallel)
	for i, request := range requests {
		request.Bulk = len(requests) >= bulkFrom
		group.Go(func() error {
			job := e.Prepare(ctx, request)
			defer job.Close()
			results[i] = do(job)
			return nil
		})
	}
	_ = group.Wait()
	return results
}
