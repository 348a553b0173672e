package cli

import (
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/explain"
)

// noteTime says so when a dump was judged at a time that it does not state. A
// stuck cluster is quiet, so its newest timestamp can be long before the dump.
func (a *app) noteTime(d dumpFlags, from *source, report *explain.Report) {
	if from.dumped == nil || d.now.text != "" || from.dumped.TimeStated || len(report.Assessments) == 0 {
		return
	}
	if from.dumped.CapturedAt.IsZero() {
		a.note("the dump holds no time, so ages count to the present; --now sets another time")
		return
	}
	advice := ""
	if slices.ContainsFunc(report.Assessments, func(a *assess.Assessment) bool {
		return a.Deletion.State == v1alpha1.StateProgressing || !a.Countdown.IsZero()
	}) {
		advice = "; a later time could change the answer, so pass --now with the time it was taken"
	}
	a.note("the dump does not say when it was taken, so ages count to its newest timestamp, %s%s",
		from.dumped.CapturedAt.Format(time.RFC3339), advice)
}
