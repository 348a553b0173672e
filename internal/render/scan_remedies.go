package render

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// mostRemedies bounds each list of remedies below a scan's tables.
const mostRemedies = 5

// sharedFaults gives the one remedy of each fault that several deletions share. foreseen is true if they have yet to begin.
func (s *sheet) sharedFaults(faults []v1alpha1.SharedFault, foreseen bool) {
	for _, f := range faults[:min(len(faults), mostRemedies)] {
		s.space()
		s.item("Shared", red, causeWords(f.Cause, f.Likely)+": "+sharing(f, foreseen))
		s.item("", faint, humanize.Some(sharers(f), 6))
		s.remedy(f.Remedy)
	}
	s.more(len(faults) - mostRemedies)
}

func sharing(f v1alpha1.SharedFault, foreseen bool) string {
	verb := lo.ValueOr(map[v1alpha1.Cause]string{
		v1alpha1.CauseControllerAbsent:  lo.Ternary(foreseen, "would wait for", "wait for"),
		v1alpha1.CauseDependencyMissing: "need", v1alpha1.CauseCredentialsInvalid: "share",
	}, f.Cause, lo.Ternary(foreseen, "would be held up by", "are held up by"))
	return fmt.Sprintf("%d %s %s%s", len(f.Targets), verb, f.Fault, lo.Ternary(f.Context == "", "", " in "+f.Context))
}

func sharers(f v1alpha1.SharedFault) []string {
	return lo.Map(f.Targets, func(target v1alpha1.Ref, _ int) string { return targetName(target) })
}

// earlyFaults gives the remedies of the deletions that are not stuck yet, unless a shared fault has.
func (s *sheet) earlyFaults(progressing []v1alpha1.Deletion, shared []v1alpha1.SharedFault) {
	type early struct {
		deletion v1alpha1.Deletion
		blocker  v1alpha1.Blocker
	}
	var all []early
	for _, d := range progressing {
		for _, g := range synopsis.Groups(d.Early()) {
			told := func(f v1alpha1.SharedFault) bool {
				return f.Context == d.Context && f.Cause == g[0].Cause && g[0].Fault != nil && f.Fault.SameName(*g[0].Fault)
			}
			if !slices.ContainsFunc(shared, told) {
				all = append(all, early{d, g[0]})
			}
		}
	}
	for _, e := range all[:min(len(all), mostRemedies)] {
		s.space()
		s.item("Early", yellow, causeWords(e.blocker.Cause, e.blocker.Likely)+": "+nameIn(e.deletion)+" is younger than --stuck-after. "+e.blocker.Summary)
		s.remedy(e.blocker.Remedy)
	}
	s.more(len(all) - mostRemedies)
}

func (s *sheet) remedy(r v1alpha1.Remedy) {
	s.item("Fix", normal, remedyWords(r))
	s.paste(r.Command)
	s.label = ""
}

// next offers fix where it has something to apply, and explain for the worst deletion that it has not.
func (s *sheet) next(c census) {
	troubled := lo.Filter(slices.Concat(slices.Concat(c.stuck...), c.others), func(d v1alpha1.Deletion, _ int) bool {
		return d.State == v1alpha1.StateStuck || len(d.Early()) > 0
	})
	if len(troubled) == 0 {
		return
	}
	s.space()
	s.label = "Next"
	if o := s.fixOffer(troubled...); len(o.Commands) > 0 {
		s.pasteSome(o.Commands)
		s.item("", faint, o.Effect)
	}
	beyondFix := func(d v1alpha1.Deletion) bool { _, whole := synopsis.Repairable(d); return !whole }
	s.paste(s.command("explain", lo.FindOrElse(troubled, troubled[0], beyondFix)))
}

// fixOffer is what fix could do for some deletions.
type fixOffer struct {
	Commands []string
	Effect   string
}

func (s Style) fixOffer(deletions ...v1alpha1.Deletion) (o fixOffer) {
	var repairs []Fixable
	for _, d := range deletions {
		if causes, _ := synopsis.Repairable(d); len(causes) > 0 {
			repairs = append(repairs, Fixable{Target: d.Target, Context: d.Context, Causes: causes})
			o.Commands = append(o.Commands, s.command("fix", d))
		}
	}
	if s.Fix != nil {
		o.Commands = s.Fix(repairs)
	}
	o.Effect = "applies the fixes that lose nothing"
	if len(deletions) > 1 {
		o.Effect += ", to " + humanize.Count(len(repairs), "deletion")
	}
	return o
}
