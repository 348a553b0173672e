package render

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// How much of a diagnosis goes on a terminal before the rest is only counted.
const (
	mostTreeRows = 60
	mostGroups   = 8
	mostEvidence = 5
	mostCommands = 3
	mostNames    = 2
	// Leftovers appear in no tree or table, so more of them are named.
	mostLeftovers = 50

	longestEvidence = 320
)

// Explain prints each deletion's folded wait tree, its root blockers with their
// evidence and remedies, and what finish would do.
func Explain(w io.Writer, d v1alpha1.Diagnosis, style Style) error {
	s := &sheet{Style: style}
	if len(d.Deletions)+len(d.Gone) == 0 {
		s.say(normal, censusOf(d).headline())
	}
	for _, result := range d.Gone {
		s.space()
		s.result(result)
	}
	for _, deletion := range d.Deletions {
		s.space()
		s.deletion(deletion, d.ObservedAt.Time)
	}
	s.leftovers(d)
	s.gaps(lo.Without(d.Gaps, uncheckedOf(d)...))
	return s.writeTo(w)
}

func (s *sheet) deletion(d v1alpha1.Deletion, now time.Time) {
	s.say(bold, headline(d, now))
	rows := treeRows(d, s.Width)
	if rows[0].cause != "" {
		sign, color := mark(d.State)
		s.say(color, sign+" "+rows[0].cause)
	}
	for _, line := range s.treeLines(rows[1:min(len(rows), mostTreeRows)], d.State, false) {
		s.put(line)
	}
	s.more(len(rows) - mostTreeRows)

	s.blockers(d, now)
	s.awaiting(d, now)
	if d.Outlook == v1alpha1.OutlookClear {
		s.space()
		s.say(normal, allClear)
	}
	s.forecast(d.Forecast, now)
	s.section("Stuck above it:", d.Above, mostNames, now)

	s.space()
	s.items("Checks", normal, checks(d), mostGroups)
	s.items("Note", normal, d.Notes, mostGroups)
}

func (s *sheet) blockers(d v1alpha1.Deletion, now time.Time) {
	groups := synopsis.Groups(d.Blockers)
	s.space()
	if len(groups) == 1 && len(d.Tree) > 0 {
		s.group(groups[0], now) // the tree has just named them
	} else {
		s.groups(groups, red, mostNames, now)
	}
	early := d.Early()
	s.section(knownEarly+":", early, mostNames, now)
	if len(groups)+len(synopsis.Groups(early)) > 1 {
		s.space()
	}
	if o := s.fixOffer(d); len(o.Commands) > 0 {
		s.label = "Apply"
		s.pasteSome(o.Commands)
		s.item("", normal, o.Effect)
	}
	if o := s.offer(d); o.Effect != "" {
		s.label = o.Label
		s.paste(o.Command)
		s.item("", normal, o.Effect)
	}
}

func (s *sheet) section(title string, blockers []v1alpha1.Blocker, names int, now time.Time) {
	if len(blockers) == 0 {
		return
	}
	s.space()
	s.say(bold, title)
	s.groups(synopsis.Groups(blockers), yellow, names, now)
}

func (s *sheet) leftovers(d v1alpha1.Diagnosis) {
	s.section("Left over, and not being deleted:", d.Leftovers, mostLeftovers, d.ObservedAt.Time)
}

func (s *sheet) groups(groups []synopsis.Group, color ink, names int, now time.Time) {
	for i, g := range groups {
		if i > 0 {
			s.space()
		}
		if i == mostGroups {
			s.item("Also", normal, synopsis.Objects(slices.Concat(groups[i:]...), "")+"; -o json has them all")
			return
		}
		s.say(color, causeWords(g[0].Cause, g[0].Likely)+": "+members(g, names))
		s.group(g, now)
	}
}

func members(g synopsis.Group, names int) string {
	if len(g) == 1 {
		return g[0].Object.String()
	}
	return g.Label() + " (" + humanize.Some(g.Names(), names) + ")"
}

// group tells the story of like blockers through the first of them.
func (s *sheet) group(g synopsis.Group, now time.Time) {
	b := g[0]
	story := cmp.Or(b.Summary, string(b.Cause))
	s.item("Why", normal, story)
	if len(b.Finalizers) > 0 && !strings.Contains(story, humanize.List(b.Finalizers)) {
		s.hang("· ", faint, heldBy(b))
	}
	for _, e := range b.Evidence[:min(len(b.Evidence), mostEvidence)] {
		s.hang("· ", faint, evidenceLine(e, b.Object))
	}
	s.more(len(b.Evidence) - mostEvidence)
	if len(g) > 1 {
		s.hang("· ", faint, "likewise "+humanize.Count(len(g)-1, "other "+b.Object.Kind))
	}
	s.item("", normal, waitEnds(g, now))
	for _, h := range g.Hints() {
		s.item("Hint", normal, "not evidence, but see the log "+h.File)
		for _, line := range h.Lines {
			s.hang("> ", faint, line)
		}
	}

	commands := g.Commands()
	s.label = "Fix"
	s.item("", normal, remedyWords(b.Remedy))
	s.pasteSome(commands)
	if len(commands) < 2 && !g.SharesRemedy() {
		s.item("", faint, "and likewise for the others; -o json has each fix")
	}
	s.label = ""
}

func heldBy(b v1alpha1.Blocker) string { return "held by " + humanize.List(b.Finalizers) }

// evidenceLine gives the gist. The HTML report and -o json have the text whole.
func evidenceLine(e v1alpha1.Evidence, blocker v1alpha1.Ref) string {
	if condition, _, ok := strings.Cut(e.Text, "="); ok {
		e.Field = strings.TrimSuffix(e.Field, "["+condition+"]")
	}
	where := strings.TrimSpace(source(e, blocker) + " " + e.Field)
	return strings.Trim(where+": "+clip(prose(gist(e.Text)), longestEvidence), ": ")
}

func (s *sheet) awaiting(d v1alpha1.Deletion, now time.Time) {
	var waits []string
	for _, g := range synopsis.Groups(slices.DeleteFunc(slices.Clone(d.Awaiting), v1alpha1.Blocker.IsEarly)) {
		b, text := g[0], g.Label()
		known := b.Cause != "" && b.Cause != v1alpha1.CauseUnknown
		if known {
			text += " (" + string(b.Cause) + ")"
		}
		if !known && b.Until == nil && len(b.Finalizers) > 0 {
			text += ", " + heldBy(b)
		} else if b.Summary != "" {
			text += ": " + b.Summary
		}
		if ends := waitEnds(g, now); ends != "" {
			text = strings.TrimSuffix(text, ".") + ". " + ends
		}
		waits = append(waits, text)
	}
	s.space()
	s.items("Awaits", normal, waits, mostGroups)
	silent := func(b v1alpha1.Blocker) bool { return b.Cause == v1alpha1.CauseUnknown && b.Until == nil }
	if len(d.Troubles()) == 0 && slices.ContainsFunc(d.Awaiting, silent) {
		s.item("", faint, "Nothing is known to be wrong. --stuck-after 0 looks for a cause as if it were stuck.")
	}
}
