package render

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// page is what page/report.html shows. The template escapes its strings.
type page struct {
	Title, Subtitle string
	Now             time.Time
	// Bars count the rows of the list whose id is BarsOf, and filter it.
	Bars       []bar
	BarsOf     string
	Total      int
	Gaps       []string
	Deletions  []deletionRow
	Leftovers  []v1alpha1.Blocker
	Shared     []v1alpha1.SharedFault
	Identified []v1alpha1.IdentifiedRelease
	Leaks      leakTable
}

type bar struct {
	Label, Tone string
	Count       int
}

type deletionRow struct {
	v1alpha1.Deletion
	// Bar counts the row under its main cause, or under the state of a deletion that is not stuck.
	Bar  bar
	Open bool
}

// Waits counts what the deletion waits for.
func (d deletionRow) Waits() string {
	return cmp.Or(synopsis.Objects(d.Blockers, d.MainCause()), synopsis.Objects(d.Awaiting, v1alpha1.CauseUnknown))
}

// Waiting are the leaves that show no fault.
func (d deletionRow) Waiting() []v1alpha1.Blocker {
	return slices.DeleteFunc(slices.Clone(d.Awaiting), v1alpha1.Blocker.IsEarly)
}

// Remarks are the notes, after the checks.
func (d deletionRow) Remarks() []string {
	remarks := append(checks(d.Deletion), d.Notes...)
	if d.State == v1alpha1.StateNotDeleting && len(d.WouldBlock) == 0 {
		return append([]string{nothingWouldBlock}, remarks...)
	}
	return remarks
}

func diagnosisPage(d v1alpha1.Diagnosis) page {
	c := censusOf(d)
	p := page{
		Title: c.headline(), Now: d.ObservedAt.Time, BarsOf: "deletions", Total: len(d.Deletions), Gaps: d.Gaps, Leftovers: d.Leftovers,
		Shared: d.SharedFaults,
	}
	add := func(label, tone string, deletions []v1alpha1.Deletion) {
		b := bar{label, tone, len(deletions)}
		p.Bars = append(p.Bars, b)
		for _, deletion := range deletions {
			p.Deletions = append(p.Deletions, deletionRow{Deletion: deletion, Bar: b, Open: p.Total <= 3})
		}
	}
	for _, like := range c.stuck {
		add(string(causeOf(like[0])), "bad", like)
	}
	for _, like := range lo.PartitionBy(c.others, func(d v1alpha1.Deletion) v1alpha1.State { return d.State }) {
		add(string(like[0].State), "calm", like)
	}
	switch {
	case p.Total == 1:
		p.Title, p.Bars = headline(d.Deletions[0], p.Now), nil
	case len(c.stuck) > 0:
		p.Title = fmt.Sprintf("%d stuck of %s", c.stuckCount(), humanize.Count(p.Total, "deletion"))
	}
	p.Leaks = wouldLeave(p.Deletions)
	return p
}
