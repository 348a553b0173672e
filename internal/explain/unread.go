package explain

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// Doubt adds to each live target's forecast what the source itself lacks, such as a dump's damaged files.
func (r *Report) Doubt(gaps []string) {
	for i, a := range r.Assessments {
		if a.Deletion.State == v1alpha1.StateNotDeleting && len(gaps) > 0 {
			a.Deletion.Unchecked = lo.Union(gaps, a.Deletion.Unchecked)
			a.Deletion.Forecast = a.Deletion.Judged()
			r.Diagnosis.Deletions[i].Forecast = a.Deletion.Forecast
		}
	}
}

// Unread names what bears on the answer for some target, and could not be read.
func (r *Report) Unread() []string {
	return lo.Uniq(lo.FlatMap(r.Assessments, func(a *assess.Assessment, _ int) []string {
		if a.Deletion.State == v1alpha1.StateNotDeleting {
			return a.Deletion.Unchecked
		}
		return a.BlindSpots()
	}))
}

// Forbidden names, as a role would, the resources that could not be read for want of a right.
// Those that were asked for by kind come before those that were only surveyed.
func (r *Report) Forbidden() []string {
	refused := lo.Filter(r.Snapshot.Failed(), func(q snapshot.Question, _ int) bool { return q.Answer.Failure == "forbidden" })
	slices.SortStableFunc(refused, func(a, b snapshot.Question) int { return int(b.Demand - a.Demand) })
	return lo.Uniq(lo.Map(refused, func(q snapshot.Question, _ int) string {
		kind := q.Query.Kind
		return strings.TrimSuffix(r.Snapshot.API().Resources[kind].Plural+"."+kind.Group, ".")
	}))
}
