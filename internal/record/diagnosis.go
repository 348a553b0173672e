package record

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// Diagnose enters the latest diagnosis, if it says something new. Evidence is
// not compared: its wording changes with every retry.
func (l *Ledger) Diagnose(d v1alpha1.Deletion) {
	const mostBlockers = 5
	status := &l.record.Status
	if status.DeletingSince == nil && d.DeletingSince != nil {
		status.DeletingSince, l.unsaved = d.DeletingSince, true
	}
	blockers := d.Blockers[:min(len(d.Blockers), mostBlockers)]
	same := func(a, b v1alpha1.Blocker) bool { return a.Object.UID == b.Object.UID && a.Cause == b.Cause }
	if status.State == d.State && status.Cause == d.MainCause() && slices.EqualFunc(status.Blockers, blockers, same) {
		return
	}
	status.State, status.Cause, status.Blockers, l.unsaved = d.State, d.MainCause(), nil, true
	status.LastCause = laterCause(status.LastCause, status.Cause)
	for _, blocker := range blockers {
		blocker.Summary, blocker.Evidence = humanize.Clip(blocker.Summary, longestText), brief(blocker.Evidence)
		blocker.Finalizers = append([]string{}, blocker.Finalizers...)
		status.Blockers = append(status.Blockers, blocker)
	}
}

// laterCause keeps a cause that was found, because parents read as Unknown for a moment as a deletion unwinds.
func laterCause(earlier, later v1alpha1.Cause) v1alpha1.Cause {
	if later == "" || (later == v1alpha1.CauseUnknown && earlier != "") {
		return earlier
	}
	return later
}

func brief(evidence []v1alpha1.Evidence) []v1alpha1.Evidence {
	const most = 4
	evidence = append([]v1alpha1.Evidence{}, evidence[:min(len(evidence), most)]...)
	for i := range evidence {
		evidence[i].Text = humanize.Clip(evidence[i].Text, longestText)
	}
	return evidence
}
