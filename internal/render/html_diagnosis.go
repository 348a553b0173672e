package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/summary"
)

// page is what page/report.html shows. The template escapes its strings.
type page struct {
	Title, Subtitle, Time string
	// Bars count the rows of the list whose id is BarsOf, and filter it.
	Bars      []bar
	BarsOf    string
	Total     int
	Gaps      []string
	Deletions []deletionView
	Leftovers []groupView
	Leaks     leakTable
}

type bar struct {
	Label, Tone string
	Count       int
}

type deletionView struct {
	Kind, Name, Context, Age, Waits string
	// Label is the main cause, or the state of a deletion that is not stuck.
	Label, Tone string
	Open        bool
	Picture     picture
	Sections    []sectionView
	Above       []groupView
	Offer       offer
	Notes       []string
}

type sectionView struct {
	Title  string
	Groups []groupView
}

type groupView struct {
	Cause, Label, Story, Deadline, Fix string
	Finalizers                         []string
	Members                            []memberView
	Evidence                           []evidenceView
	Hints                              []v1alpha1.Hint
	Commands, MoreCommands             []string
}

// memberView is one of several like blockers. Its words are given where they are not the first's.
type memberView struct {
	Name, Story, Fix string
}

type evidenceView struct {
	Object, Field, Text string
}

func pageTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format("2006-01-02 15:04 UTC")
}

func diagnosisPage(d v1alpha1.Diagnosis, style Style) page {
	now := d.ObservedAt.Time
	c := censusOf(d)
	p := page{
		Title: c.headline(), Time: pageTime(now), BarsOf: "deletions", Total: len(d.Deletions),
		Gaps: d.Gaps, Leftovers: groupViews(d.Leftovers, now),
	}
	var listed []v1alpha1.Deletion
	add := func(label, tone string, deletions []v1alpha1.Deletion) {
		p.Bars = append(p.Bars, bar{label, tone, len(deletions)})
		listed = append(listed, deletions...)
		for _, deletion := range deletions {
			view := viewOf(deletion, now, style)
			view.Label, view.Tone, view.Open = label, tone, len(d.Deletions) <= 3
			p.Deletions = append(p.Deletions, view)
		}
	}
	for _, group := range c.stuck {
		add(string(group.cause), "bad", group.deletions)
	}
	for _, like := range lo.PartitionBy(c.others, func(d v1alpha1.Deletion) v1alpha1.State { return d.State }) {
		add(string(like[0].State), "calm", like)
	}
	switch {
	case len(d.Deletions) == 1:
		p.Title, p.Bars = headline(d.Deletions[0], now), nil
	case len(c.stuck) > 0:
		p.Title = fmt.Sprintf("%d stuck of %s", c.stuckCount(), humanize.Count(len(d.Deletions), "deletion"))
	}
	p.Leaks = wouldLeave(listed)
	return p
}

func viewOf(d v1alpha1.Deletion, now time.Time, style Style) deletionView {
	view := deletionView{
		Kind: d.Target.Kind, Name: strings.TrimPrefix(d.Target.Namespace+"/"+d.Target.Name, "/"),
		Context: d.Context, Age: age(d.DeletingSince, now),
		Waits: cmp.Or(summary.Objects(d.Blockers, d.MainCause()), summary.Objects(d.Awaiting, v1alpha1.CauseUnknown)),

		Picture: pictureOf(d), Offer: style.offer(d), Above: groupViews(d.Above, now),
	}
	add := func(title string, blockers []v1alpha1.Blocker) {
		if len(blockers) > 0 {
			view.Sections = append(view.Sections, sectionView{title, groupViews(blockers, now)})
		}
	}
	add("Blocked by", d.Blockers)
	add("Awaiting", d.Awaiting)
	add("Would block its deletion", d.WouldBlock)
	if d.State == v1alpha1.StateNotDeleting && len(d.WouldBlock) == 0 {
		view.Notes = append(view.Notes, nothingWouldBlock)
	}
	for _, c := range d.Conditions {
		view.Notes = append(view.Notes, conditionText(c))
	}
	view.Notes = append(view.Notes, d.Notes...)
	return view
}

func groupViews(blockers []v1alpha1.Blocker, now time.Time) []groupView {
	var views []groupView
	for _, g := range summary.Groups(blockers) {
		b, commands := g[0], g.Commands()
		shown := min(len(commands), mostCommands)
		view := groupView{
			Cause: string(b.Cause), Label: b.Object.String(), Story: b.Summary, Deadline: deadline(g, now), Fix: b.Remedy.Summary,
			Finalizers: b.Finalizers, Hints: g.Hints(), Commands: commands[:shown], MoreCommands: commands[shown:],
		}
		if len(g) > 1 {
			view.Label, view.Members = g.Label(), memberViews(g)
		}
		for _, e := range b.Evidence {
			view.Evidence = append(view.Evidence, evidenceView{source(e, b.Object), e.Field, e.Text})
		}
		views = append(views, view)
	}
	return views
}

func memberViews(g summary.Group) []memberView {
	views := make([]memberView, len(g))
	for i, b := range g {
		views[i].Name = b.Object.Name
		if b.Summary != g[0].Summary {
			views[i].Story = b.Summary
		}
		if b.Remedy.Summary != g[0].Remedy.Summary {
			views[i].Fix = b.Remedy.Summary
		}
	}
	return views
}
