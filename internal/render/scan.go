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

// Scan prints the count of stuck deletions by cause, and then one row for each deletion.
func Scan(w io.Writer, d v1alpha1.Diagnosis, style Style) error {
	s := &sheet{Style: style}
	c := censusOf(d)
	s.say(bold, c.headline())

	contexts := slices.ContainsFunc(d.Deletions, func(d v1alpha1.Deletion) bool { return d.Context != "" })
	describe := func(first string, del v1alpha1.Deletion, waits string) []string {
		return withContext(contexts, first, del.Context, cmp.Or(del.Target.Namespace, "-"), del.Target.Kind+"/"+del.Target.Name,
			cmp.Or(age(del.DeletingSince, d.ObservedAt.Time), "-"), cmp.Or(waits, "-"))
	}

	var stuck, others [][]string
	for _, del := range slices.Concat(c.stuck...) {
		stuck = append(stuck, describe(string(causeOf(del)), del, synopsis.Objects(del.Blockers, causeOf(del))))
	}
	for _, del := range c.others {
		others = append(others, describe(string(del.State), del, synopsis.Objects(del.Awaiting, v1alpha1.CauseUnknown)))
	}
	s.table(withContext(contexts, "CAUSE", "CONTEXT", "NAMESPACE", "TARGET", "AGE", "BLOCKED BY"), stuck)
	s.table(withContext(contexts, "STATE", "CONTEXT", "NAMESPACE", "TARGET", "AGE", "WAITING FOR"), others)

	s.sharedFaults(d.SharedFaults, false)
	s.earlyFaults(c.others, d.SharedFaults)
	s.leftovers(d)
	s.gaps(d.Gaps)
	s.next(c)
	return s.writeTo(w)
}

// withContext makes a table's row, whose second cell is there only if there are contexts to tell apart.
func withContext(contexts bool, first, context string, rest ...string) []string {
	if contexts {
		return append([]string{first, cmp.Or(context, "-")}, rest...)
	}
	return append([]string{first}, rest...)
}

// census counts each deletion once.
type census struct {
	// stuck is grouped by cause. It has the commonest cause first, and within it the oldest deletion.
	stuck  [][]v1alpha1.Deletion
	others []v1alpha1.Deletion
	gaps   bool
	// unmatched counts the deletions that a selection left out.
	unmatched int
}

func censusOf(d v1alpha1.Diagnosis) census {
	byAge := slices.SortedStableFunc(slices.Values(d.Deletions), oldestFirst)
	stuck, others := lo.FilterReject(byAge, func(del v1alpha1.Deletion, _ int) bool { return del.State == v1alpha1.StateStuck })
	byCause := lo.PartitionBy(stuck, causeOf)
	slices.SortFunc(byCause, func(a, b []v1alpha1.Deletion) int {
		return cmp.Or(len(b)-len(a), cmp.Compare(causeOf(a[0]), causeOf(b[0])))
	})
	return census{stuck: byCause, others: others, gaps: len(d.Gaps) > 0, unmatched: d.Unmatched}
}

func causeOf(d v1alpha1.Deletion) v1alpha1.Cause { return cmp.Or(d.MainCause(), v1alpha1.CauseUnknown) }

func oldestFirst(a, b v1alpha1.Deletion) int {
	switch {
	case a.DeletingSince != nil && b.DeletingSince != nil:
		return a.DeletingSince.Compare(b.DeletingSince.Time)
	case a.DeletingSince != nil:
		return -1
	case b.DeletingSince != nil:
		return 1
	}
	return 0
}

func (c census) stuckCount() int { return len(slices.Concat(c.stuck...)) }

func (c census) headline() string {
	causes := lo.Map(c.stuck, func(like []v1alpha1.Deletion, _ int) string { return fmt.Sprintf("%d %s", len(like), causeOf(like[0])) })
	text := fmt.Sprintf("%d stuck", c.stuckCount())
	switch {
	case len(causes) > 0:
		text += ": " + strings.Join(causes, ", ")
	case len(c.others) == 0 && c.unmatched > 0:
		return text + ": nothing matches among " + humanize.Count(c.unmatched, "deletion") + " under way"
	case len(c.others) == 0 && c.gaps:
		return text + ": no deletion is under way in what could be read"
	case len(c.others) == 0:
		return text + ": no deletion is under way"
	}
	progressing := lo.CountBy(c.others, func(d v1alpha1.Deletion) bool { return d.State == v1alpha1.StateProgressing })
	if progressing > 0 {
		text += fmt.Sprintf("; %d progressing", progressing)
	}
	if early := lo.CountBy(c.others, func(d v1alpha1.Deletion) bool { return len(d.Early()) > 0 }); early > 0 {
		text += fmt.Sprintf(" (%d with a known fault)", early)
	}
	if c.unmatched > 0 {
		text += fmt.Sprintf("; %d more not selected", c.unmatched)
	}
	return text
}
