package render

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// Summary prints how finish or destroy ended: sentences for one target, a table
// and totals for several. It says "clean" only of a result that is Clean.
func Summary(w io.Writer, summary v1alpha1.Summary, style Style) error {
	s := &sheet{Style: style}
	switch len(summary.Results) {
	case 0:
		s.say(normal, "Nothing matched.")
	case 1:
		s.result(summary.Results[0])
	default:
		s.results(summary.Results)
	}
	return s.writeTo(w)
}

func outcomeWords(o v1alpha1.Outcome) (verb, words string, color ink) {
	switch o {
	case v1alpha1.OutcomeGone:
		return " is ", "gone", green
	case v1alpha1.OutcomeAlreadyGone:
		return " is ", "already gone", green
	case v1alpha1.OutcomeStillThere:
		return " is ", "still there", red
	case v1alpha1.OutcomeRecreated:
		return " was ", "recreated", red
	case v1alpha1.OutcomeInterrupted:
		return ": ", "interrupted", yellow
	}
	return ": ", strings.ToLower(string(o)), red
}

func (s *sheet) result(r v1alpha1.Result) {
	if r.Diagnosis != nil && !r.Outcome.IsGone() {
		s.deletion(*r.Diagnosis, s.now())
		s.space()
	}
	verb, words, color := outcomeWords(r.Outcome)
	if r.Clean {
		words += ", and the deletion was clean"
	} else if r.Outcome.IsGone() {
		color = yellow
	}
	s.say(color, r.Target.String()+verb+words+".")
	if r.Message != "" {
		s.item(lo.Ternary(r.Outcome.IsGone(), "Note", "Reason"), normal, r.Message)
	}
	s.account(r.Released, r.Leaks)
	if r.Clean && r.Presumed > 0 {
		s.item("Note", normal, "The cloud was not asked about "+humanize.Count(r.Presumed, "resource")+
			` that healthy controllers were seen to delete; "leaks verify" asks it.`)
	}
	s.overridden(r.Overridden)
	s.spared(r.Spared)
	untold := func(failure string, _ int) bool { return !strings.Contains(r.Message, failure) }
	s.items("Failed", red, slices.Compact(lo.Filter(r.Failures, untold)), 10)
	s.items("Gaps", yellow, r.Gaps, 5)
	s.identified(r.Identified, mostGroups)
	// A diagnosis has said what comes next.
	if r.Diagnosis == nil {
		s.closers(r.TypedGaps)
	}
	s.records(r.Records)
	if r.LocalOnly {
		s.item("", yellow, "the record is only on this machine")
	}
}

func (s *sheet) account(released map[v1alpha1.Grounds]int, leaks int) {
	if n, grounds := byGrounds(released); n > 0 {
		s.say(normal, fmt.Sprintf("Released %s (%s).", humanize.Count(n, "finalizer"), grounds))
	}
	if leaks > 0 {
		s.say(yellow, humanize.Count(leaks, "cloud resource")+" may be left.")
		s.label = "Leaks"
		s.paste(cmp.Or(s.ListLeaks, "teardown leaks"))
	}
}

func (s *sheet) overridden(objects []v1alpha1.Ref) {
	s.items("Guard", normal, lo.Map(objects, func(o v1alpha1.Ref, _ int) string { return "overridden to delete " + o.String() }), mostGroups)
}

func byGrounds(released map[v1alpha1.Grounds]int) (total int, text string) {
	var parts []string
	for _, g := range v1alpha1.AllGrounds() {
		if n := released[g]; n > 0 {
			total += n
			parts = append(parts, fmt.Sprintf("%d %s", n, g))
		}
	}
	return total, strings.Join(parts, ", ")
}

func (s *sheet) records(places []string) {
	for i, place := range places {
		if i == 0 {
			s.label = "Record"
		}
		s.beside(Text(place))
	}
}

func (s *sheet) results(results []v1alpha1.Result) {
	var rows [][]string
	var failures, gaps, records []string
	var spared []v1alpha1.Spared
	released := map[v1alpha1.Grounds]int{}
	leaks := 0
	for _, r := range results {
		n, _ := byGrounds(r.Released)
		rows = append(rows, []string{
			cmp.Or(r.Target.Namespace, "-"), r.Target.Kind + "/" + r.Target.Name, string(r.Outcome),
			strconv.Itoa(n), strconv.Itoa(r.Leaks), resultNote(r),
		})
		for grounds, n := range r.Released {
			released[grounds] += n
		}
		for _, f := range r.Failures {
			failures = append(failures, targetName(r.Target)+": "+f)
		}
		gaps, records = append(gaps, r.Gaps...), append(records, r.Records...)
		spared = append(spared, r.Spared...)
		leaks += r.Leaks
	}
	s.table([]string{"NAMESPACE", "TARGET", "OUTCOME", "RELEASED", "LEAKS", "NOTE"}, rows)

	var totals []string
	for _, like := range lo.PartitionBy(results, func(r v1alpha1.Result) v1alpha1.Outcome { return r.Outcome }) {
		_, words, _ := outcomeWords(like[0].Outcome)
		totals = append(totals, fmt.Sprintf("%d %s", len(like), words))
	}
	text := humanize.Count(len(results), "target") + ": " + strings.Join(totals, ", ")
	if lo.EveryBy(results, func(r v1alpha1.Result) bool { return r.Clean }) {
		text += "; all clean"
	}
	s.space()
	s.say(bold, text+".")
	s.account(released, leaks)
	s.overridden(lo.FlatMap(results, func(r v1alpha1.Result, _ int) []v1alpha1.Ref { return r.Overridden }))
	s.spared(spared)
	s.items("Failed", red, failures, 10)
	s.items("Gaps", yellow, lo.Uniq(gaps), 5)
	s.closers(lo.FlatMap(results, func(r v1alpha1.Result, _ int) []v1alpha1.Gap { return r.TypedGaps }))
	if o := s.fixOffer(lo.Map(results, func(r v1alpha1.Result, _ int) v1alpha1.Deletion { return lo.FromPtr(r.Diagnosis) })...); len(o.Commands) > 0 {
		s.label = "Apply"
		s.pasteSome(o.Commands)
		s.item("", normal, o.Effect)
	}
	s.records(recordPlaces(records))
	if n := lo.CountBy(results, func(r v1alpha1.Result) bool { return r.LocalOnly }); n > 0 {
		s.item("", yellow, "only on this machine: "+humanize.Count(n, "record"))
	}
}

func resultNote(r v1alpha1.Result) string {
	var notes []string
	switch {
	case r.Clean:
		notes = append(notes, "clean")
	case r.Outcome == v1alpha1.OutcomeStillThere && r.Diagnosis != nil:
		notes = append(notes, synopsis.Awaited(*r.Diagnosis))
	case r.Message != "":
		notes = append(notes, prose(r.Message))
	}
	if n := len(r.Failures); n > 0 {
		notes = append(notes, humanize.Count(n, "failure"))
	}
	if n := len(r.Gaps); n > 0 {
		notes = append(notes, humanize.Count(n, "gap"))
	}
	return strings.Join(notes, "; ")
}

// recordPlaces folds the records that share a folder or a kind into one line.
func recordPlaces(records []string) []string {
	place := func(record string) string {
		if i := strings.LastIndexAny(record, "/"+string(filepath.Separator)); i >= 0 {
			return record[:i+1]
		}
		return record[:strings.LastIndexByte(record, ' ')+1]
	}
	var places []string
	for _, like := range lo.PartitionBy(records, place) {
		if len(like) == 1 || place(like[0]) == "" {
			places = append(places, like...)
		} else {
			places = append(places, fmt.Sprintf("%s… (%s)", place(like[0]), humanize.Count(len(like), "record")))
		}
	}
	return places
}
