package aws_test

import (
	"context"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/removal"
)

// job is the part of a removal's request that the tests vary.
type job struct {
	Recorded    []v1alpha1.RecordedResource
	Neighbours  []v1alpha1.Site
	Wishes      []v1alpha1.Wish
	Kept        map[string]string
	IncludeData bool
	Consented   map[string]bool
	Shown       map[string]bool
	Began       time.Time
	Progress    cloud.Progress
}

func (w *world) request(extent cloud.Extent, j job) removal.Request {
	return removal.Request{
		Scope:    cloud.Scope{Site: w.site, Extent: extent, Recorded: j.Recorded, Neighbours: j.Neighbours},
		Terms:    judge.Terms{Wishes: j.Wishes, Kept: j.Kept, IncludeData: j.IncludeData, Consented: j.Consented, Shown: j.Shown, Began: j.Began},
		Progress: j.Progress,
	}
}

func (w *world) remove(extent cloud.Extent, j job) ([]cloud.Finding, error) {
	ctx, cancel := context.WithTimeout(w.t.Context(), 5*time.Minute)
	defer cancel()
	outcome, err := removal.Run(ctx, w.Provider, w.request(extent, j))
	return outcome.Findings, err
}

func (w *world) destroy(j job) ([]cloud.Finding, error) {
	return w.remove(cloud.ExtentInfrastructure, j)
}

func (w *world) sweepAll(j job) ([]cloud.Finding, error) { return w.remove(cloud.ExtentRecorded, j) }

func (w *world) preview(j job) (removal.Outcome, error) {
	return removal.Preview(w.t.Context(), w.Provider, w.request(cloud.ExtentInfrastructure, j))
}

func (w *world) search() ([]cloud.Finding, error) {
	found, _, err := removal.Search(w.t.Context(), w.Provider, cloud.Scope{Site: w.site}, nil, func(cloud.Resource) bool { return false })
	return found, err
}

// sweep has consent to lose data, and returns one finding for each id, in order. A failure shows in its finding.
func (w *world) sweep(origin v1alpha1.Origin, ids ...string) []cloud.Finding {
	w.t.Helper()
	leaks := resources(ids...)
	findings, _ := w.sweepAll(job{Recorded: recorded(origin, leaks), Began: time.Now(), IncludeData: true})
	var picked []cloud.Finding
	for _, leak := range leaks {
		picked = append(picked, pick(w.t, findings, leak.ID)...)
	}
	return picked
}
