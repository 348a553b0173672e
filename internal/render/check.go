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

// mostAlike bounds the rows of one outlook and main cause, so that a common fault does not bury a rare one.
const mostAlike = 10

// Check prints the forecasts of a fleet: the counts, a table with the worst first, and the faults that targets share.
func Check(w io.Writer, d v1alpha1.Diagnosis, style Style) error {
	return check(w, d, style, mostAlike)
}

// CheckWide is Check with a row for every target.
func CheckWide(w io.Writer, d v1alpha1.Diagnosis, style Style) error {
	return check(w, d, style, len(d.Deletions))
}

func check(w io.Writer, d v1alpha1.Diagnosis, style Style, most int) error {
	s := &sheet{Style: style}
	s.say(bold, fleetHeadline(d))
	s.fleet(lo.FromPtr(d.Fleet))
	groups := synopsis.WorstFirst(d.Deletions)
	s.forecastTable(groups, most)
	s.sharedFaults(d.SharedFaults, true)
	s.space()
	s.unread(uncheckedOf(d))
	s.gaps(lo.Without(d.Gaps, uncheckedOf(d)...))
	if len(groups) > 0 && synopsis.OutlookOf(groups[0][0]) != v1alpha1.OutlookClear {
		s.space()
		s.label = "Next"
		s.paste(s.command("check", groups[0][0]))
	}
	return s.writeTo(w)
}

func uncheckedOf(d v1alpha1.Diagnosis) []string {
	return lo.Uniq(lo.FlatMap(d.Deletions, func(del v1alpha1.Deletion, _ int) []string { return del.Unchecked }))
}

func fleetHeadline(d v1alpha1.Diagnosis) string {
	f := lo.FromPtr(d.Fleet)
	var text string
	switch {
	case f.Targets > 0:
		text = fmt.Sprintf("%d checked: %s", f.Targets, outlookCounts(f))
		if d.Unmatched > 0 {
			text += fmt.Sprintf("; %d more not selected", d.Unmatched)
		}
	case d.Unmatched > 0:
		text = "0 selected: nothing matches among " + humanize.Count(d.Unmatched, "target")
	default:
		text = "0 checked: nothing live matches" + lo.Ternary(len(d.Gaps) > 0, " in what could be read", "")
	}
	if f.Deleting > 0 {
		text += fmt.Sprintf("; %d already being deleted, which scan shows", f.Deleting)
	}
	return text
}

func outlookCounts(f v1alpha1.Fleet) string {
	count := func(n int, what string) string { return lo.Ternary(n > 0, fmt.Sprintf("%d %s", n, what), "") }
	return strings.Join(lo.Compact([]string{
		count(f.WouldBreak, "would break something live"), count(f.WouldHang, "would hang"), count(f.Unknown, "unknown"),
		count(f.Progressing, "progressing"), count(f.Clear, "clear"),
	}), ", ")
}

func causeCounts(f v1alpha1.Fleet) string {
	return strings.Join(lo.Map(f.Causes, func(c v1alpha1.CauseCount, _ int) string { return fmt.Sprintf("%d %s", c.Count, c.Cause) }), ", ")
}

func remnantCounts(f v1alpha1.Fleet) []string {
	return lo.Map(f.Remnants, func(r v1alpha1.RemnantCount, _ int) string {
		return fmt.Sprintf("%d would leave %s", r.Count, remnantWords(r.Kind))
	})
}

// fleet prints the summary by cause, and by what would stay.
func (s *sheet) fleet(f v1alpha1.Fleet) {
	s.items("Causes", red, lo.Compact([]string{causeCounts(f)}), 1)
	s.items("Stays", yellow, remnantCounts(f), len(f.Remnants))
}

func (s *sheet) forecastTable(groups [][]v1alpha1.Deletion, most int) {
	contexts := slices.ContainsFunc(slices.Concat(groups...), func(d v1alpha1.Deletion) bool { return d.Context != "" })
	var rows [][]string
	var omitted []string
	for _, like := range groups {
		for _, d := range like[:min(len(like), most)] {
			rows = append(rows, withContext(contexts, outlookWord(d), d.Context,
				cmp.Or(d.Target.Namespace, "-"), d.Target.Kind+"/"+d.Target.Name, cmp.Or(forecastGist(d), "-")))
		}
		if len(like) > most {
			omitted = append(omitted, fmt.Sprintf("%d %s", len(like)-most, groupLabel(like[0])))
		}
	}
	s.table(withContext(contexts, "OUTLOOK", "CONTEXT", "NAMESPACE", "TARGET", "WHY"), rows)
	if len(omitted) > 0 {
		s.say(faint, "Not shown: "+strings.Join(omitted, ", ")+"; -o wide has every row")
	}
}

// outlookWord is a live target's outlook, or the state of a deletion that has begun.
func outlookWord(d v1alpha1.Deletion) string {
	return lo.Ternary(d.State == v1alpha1.StateNotDeleting, string(synopsis.OutlookOf(d)), string(d.State))
}

// groupLabel names one of synopsis.WorstFirst's groups by a member.
func groupLabel(d v1alpha1.Deletion) string {
	if synopsis.OutlookOf(d) == v1alpha1.OutlookWouldHang {
		return outlookWord(d) + " (" + string(synopsis.MainCause(d)) + ")"
	}
	return outlookWord(d)
}

// forecastGist gives the reason for a target's outlook in a few words.
func forecastGist(d v1alpha1.Deletion) string {
	const longest = 80
	var parts []string
	if len(d.WouldBreak) > 0 {
		parts = append(parts, "would break "+humanize.Some(synopsis.Need(d.WouldBreak).Users(), 1))
	}
	if cause := synopsis.MainCause(d); cause != "" {
		parts = append(parts, string(cause)+": "+synopsis.Objects(d.Obstacles(), cause))
	}
	if len(parts) == 0 && len(d.Unchecked) > 0 {
		return clip(prose(humanize.Some(d.Unchecked, 1)), longest)
	}
	return strings.Join(parts, "; ")
}
