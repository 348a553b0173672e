package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/summary"
)

// Scan prints the count of stuck deletions by cause, and then one row for each deletion.
func Scan(w io.Writer, d v1alpha1.Diagnosis, style Style) error {
	s := &sheet{Style: style}
	c := censusOf(d)
	s.say(bold, c.headline())

	contexts := slices.ContainsFunc(d.Deletions, func(d v1alpha1.Deletion) bool { return d.Context != "" })
	row := func(first, context string, rest ...string) []string {
		if contexts {
			return append([]string{first, cmp.Or(context, "-")}, rest...)
		}
		return append([]string{first}, rest...)
	}
	describe := func(first string, del v1alpha1.Deletion, waits string) []string {
		return row(first, del.Context, cmp.Or(del.Target.Namespace, "-"), del.Target.Kind+"/"+del.Target.Name,
			cmp.Or(age(del.DeletingSince, d.ObservedAt.Time), "-"), cmp.Or(waits, "-"))
	}

	var rows [][]string
	for _, group := range c.stuck {
		for _, del := range group.deletions {
			rows = append(rows, describe(string(group.cause), del, summary.Objects(del.Blockers, group.cause)))
		}
	}
	if len(rows) > 0 {
		s.space()
		s.table(row("CAUSE", "CONTEXT", "NAMESPACE", "TARGET", "AGE", "BLOCKED BY"), rows)
	}
	rows = nil
	for _, del := range c.others {
		rows = append(rows, describe(string(del.State), del, summary.Objects(del.Awaiting, v1alpha1.CauseUnknown)))
	}
	if len(rows) > 0 {
		s.space()
		s.table(row("STATE", "CONTEXT", "NAMESPACE", "TARGET", "AGE", "WAITING FOR"), rows)
	}

	s.leftovers(d)
	s.gaps(d.Gaps)
	if len(c.stuck) > 0 {
		s.space()
		s.label = "Next"
		s.paste(s.command("explain", c.stuck[0].deletions[0]))
	}
	return s.writeTo(w)
}

// census counts each deletion once.
type census struct {
	// stuck has the commonest cause first, and within it the oldest deletion.
	stuck  []causeGroup
	others []v1alpha1.Deletion
	gaps   bool
}

type causeGroup struct {
	cause     v1alpha1.Cause
	deletions []v1alpha1.Deletion
}

func censusOf(d v1alpha1.Diagnosis) census {
	c := census{gaps: len(d.Gaps) > 0}
	byCause := map[v1alpha1.Cause][]v1alpha1.Deletion{}
	for _, del := range slices.SortedStableFunc(slices.Values(d.Deletions), oldestFirst) {
		if del.State != v1alpha1.StateStuck {
			c.others = append(c.others, del)
			continue
		}
		cause := cmp.Or(del.MainCause(), v1alpha1.CauseUnknown)
		byCause[cause] = append(byCause[cause], del)
	}
	for cause, deletions := range byCause {
		c.stuck = append(c.stuck, causeGroup{cause, deletions})
	}
	slices.SortFunc(c.stuck, func(a, b causeGroup) int {
		return cmp.Or(len(b.deletions)-len(a.deletions), cmp.Compare(a.cause, b.cause))
	})
	return c
}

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

func (c census) stuckCount() int {
	n := 0
	for _, group := range c.stuck {
		n += len(group.deletions)
	}
	return n
}

func (c census) headline() string {
	var causes []string
	for _, group := range c.stuck {
		causes = append(causes, fmt.Sprintf("%d %s", len(group.deletions), group.cause))
	}
	text := fmt.Sprintf("%d stuck", c.stuckCount())
	switch {
	case len(causes) > 0:
		text += ": " + strings.Join(causes, ", ")
	case len(c.others) == 0 && c.gaps:
		return text + ": no deletion is under way in what could be read"
	case len(c.others) == 0:
		return text + ": no deletion is under way"
	}
	progressing := 0
	for _, del := range c.others {
		if del.State == v1alpha1.StateProgressing {
			progressing++
		}
	}
	if progressing > 0 {
		text += fmt.Sprintf("; %d progressing", progressing)
	}
	return text
}
