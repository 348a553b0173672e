package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// fixSheet is the summary of a fix. followed is false if the run did not wait for its repairs to take effect.
type fixSheet struct {
	*sheet
	followed bool
}

// FixSummary prints what fix repaired, and whether each deletion has moved.
// finish returns the command that finishes those of the targets that some causes hold up.
func FixSummary(w io.Writer, summary v1alpha1.Summary, style Style, followed bool, finish func(causes string) string) error {
	s := fixSheet{&sheet{Style: style}, followed}
	switch len(summary.Results) {
	case 0:
		s.say(normal, "Nothing matched.")
	case 1:
		s.fixResult(summary.Results[0])
	default:
		s.fixResults(summary.Results, finish)
	}
	return s.writeTo(w)
}

// fare says how a deletion stands after fix.
func (s fixSheet) fare(r v1alpha1.Result) string {
	repaired := func(b v1alpha1.Blocker) bool {
		return slices.ContainsFunc(r.Repairs, func(repair v1alpha1.Repair) bool { return repair.Object == lo.FromPtr(b.Fault) })
	}
	switch {
	case r.Outcome != v1alpha1.OutcomeStillThere || r.Diagnosis == nil:
		_, words, _ := outcomeWords(r.Outcome)
		return words
	case !s.followed && len(r.Repairs) > 0 && lo.EveryBy(synopsis.Holding(*r.Diagnosis), repaired):
		return "progressing"
	case len(synopsis.Holding(*r.Diagnosis)) > 0, !r.Moved && r.Diagnosis.State == v1alpha1.StateStuck:
		return "stuck"
	default:
		return "progressing"
	}
}

func (s fixSheet) fixResult(r v1alpha1.Result) {
	s.items("Fixed", green, lo.Map(r.Repairs, func(repair v1alpha1.Repair, _ int) string { return synopsis.Repaired(repair) }), mostGroups)
	s.unrepaired(r.Unrepaired)
	s.space()
	if !r.Outcome.IsGone() {
		// The gaps of a deletion that goes on are no reason to turn to finish.
		r.TypedGaps = nil
	}
	if s.fare(r) != "progressing" {
		s.result(r)
		return
	}
	s.say(green, r.Target.String()+" is progressing.")
	s.item("Note", normal, r.Message)
	s.label = "Next"
	s.paste(s.command("explain", *r.Diagnosis, "--watch"))
	s.account(nil, r.Leaks)
	s.records(r.Records)
}

func (s fixSheet) fixResults(results []v1alpha1.Result, finish func(causes string) string) {
	var rows [][]string
	var failures, withheld, records []string
	var gaps []v1alpha1.Gap
	for _, r := range results {
		actions := lo.Uniq(lo.Map(r.Repairs, func(repair v1alpha1.Repair, _ int) string { return string(repair.Action) }))
		rows = append(rows, []string{
			cmp.Or(r.Target.Namespace, "-"), r.Target.Kind + "/" + r.Target.Name, cmp.Or(strings.Join(actions, ","), "-"), s.fare(r), resultNote(r),
		})
		for _, failure := range r.Failures {
			failures = append(failures, targetName(r.Target)+": "+failure)
		}
		for _, w := range r.Unrepaired {
			withheld = append(withheld, unrepairedLine(w))
		}
		// The gaps of a deletion that goes on may yet close by themselves.
		if r.Outcome.IsGone() {
			gaps = append(gaps, r.TypedGaps...)
		}
		records = append(records, r.Records...)
	}
	s.table([]string{"NAMESPACE", "TARGET", "REPAIRS", "NOW", "NOTE"}, rows)

	s.space()
	repaired, others := lo.FilterReject(results, func(r v1alpha1.Result, _ int) bool { return len(r.Repairs) > 0 })
	s.say(bold, humanize.Count(len(results), "target")+": "+strings.Join(lo.Compact([]string{s.fares(repaired, "repaired"), s.fares(others, "not repaired")}), "; ")+".")
	s.account(nil, lo.SumBy(results, func(r v1alpha1.Result) int { return r.Leaks }))
	s.items("Won't", yellow, lo.Uniq(withheld), mostGroups)
	s.items("Failed", red, failures, mostGroups)
	s.items("Gaps", yellow, lo.Uniq(v1alpha1.GapMessages(gaps)), mostEvidence)
	s.closers(gaps)
	s.afterFix(results, finish)
	s.records(recordPlaces(records))
}

// fares counts results by how they stand: "3 repaired (2 gone, 1 stuck)".
func (s fixSheet) fares(results []v1alpha1.Result, what string) string {
	if len(results) == 0 {
		return ""
	}
	counts := lo.Map(lo.PartitionBy(results, s.fare), func(like []v1alpha1.Result, _ int) string { return fmt.Sprintf("%d %s", len(like), s.fare(like[0])) })
	return fmt.Sprintf("%d %s (%s)", len(results), what, strings.Join(counts, ", "))
}

// afterFix gives a command for each set of causes that still holds deletions up.
func (s fixSheet) afterFix(results []v1alpha1.Result, finish func(causes string) string) {
	stuck := lo.FilterMap(results, func(r v1alpha1.Result, _ int) (v1alpha1.Deletion, bool) {
		return lo.FromPtr(r.Diagnosis), s.fare(r) == "stuck"
	})
	s.label = "Left"
	for _, like := range lo.PartitionBy(stuck, causeList) {
		causes, first := causeList(like[0]), like[0]
		text := fmt.Sprintf("%d %s: ", len(like), causes)
		if slices.ContainsFunc(like, func(d v1alpha1.Deletion) bool { return len(d.Releases) > 0 }) {
			s.item("", normal, text+"make the fix that explain names, or give up on it with finish, which can leak")
			s.paste(finish(causes))
		} else {
			s.item("", normal, text+"finish has no grounds now, and explain says what to do")
			s.paste(s.command("explain", first))
		}
	}
	s.label = ""
	if r, found := lo.Find(results, func(r v1alpha1.Result) bool { return s.fare(r) == "progressing" }); found {
		s.label = "Follow"
		s.paste(s.command("explain", *r.Diagnosis, "--watch"))
	}
}

// causeList spells all of a deletion's causes as --cause takes them.
func causeList(d v1alpha1.Deletion) string {
	causes := lo.Map(d.Troubles(), func(b v1alpha1.Blocker, _ int) string { return string(b.Cause) })
	slices.Sort(causes)
	return strings.Join(slices.Compact(causes), ",")
}
