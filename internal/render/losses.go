package render

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// stepLosses says what like releases may lose. Their resources are counted only if counted is set.
func (s *sheet) stepLosses(like []v1alpha1.Step, counted bool) {
	step := like[0]
	if step.Action != v1alpha1.ActionRelease {
		return
	}
	if len(step.SkipsHooks) > 0 {
		s.hang("! ", yellow, "does not wait for the "+lo.Ternary(len(step.SkipsHooks) > 1, "hooks ", "hook ")+humanize.List(step.SkipsHooks))
	}
	leaves := step.Loses
	if counted {
		leaves = append([]string{synopsis.Counts(synopsis.LossesOf(like).Resources)}, leaves...)
	}
	if leaves = lo.Compact(leaves); len(leaves) > 0 {
		s.hang("! ", yellow, "may leave "+strings.Join(leaves, ", and "))
	}
	if step.LossUnknown {
		s.hang("! ", yellow, "what this leaves is not known")
	}
}

// stepIdentifiers shows what there will be to go by, for the releases that name no resource or may leave anything.
func (s *sheet) stepIdentifiers(like []v1alpha1.Step, most int) {
	like = lo.Filter(like, func(step v1alpha1.Step, _ int) bool {
		return len(step.Identifiers) > 0 && (step.LossUnknown || len(step.Resources) == 0)
	})
	for _, step := range like[:min(len(like), most)] {
		s.hang("  ", faint, "the record keeps of "+step.Object.Name+":")
		s.identifiers("    ", step.Identifiers)
	}
	s.more(len(like) - most)
}

// identifiers are never wrapped or shortened, since they are searched for.
func (s *sheet) identifiers(indent string, identifiers []v1alpha1.Identifier) {
	for _, id := range identifiers {
		s.beside(indent + s.paint(faint, Text(id.Field)+":") + " " + Text(id.Value))
	}
}

// identified lists the objects behind some gaps.
func (s *sheet) identified(all []v1alpha1.IdentifiedRelease, most int) {
	all = identifiedObjects(all)
	if len(all) == 0 {
		return
	}
	s.item("Ids", normal, "What the released objects stood for may be found by these:")
	for _, r := range all[:min(len(all), most)] {
		s.item("", bold, identifiedName(r))
		s.identifiers("  ", r.Identifiers)
	}
	s.more(len(all) - most)
}

// identifiedObjects keeps one release of each object.
func identifiedObjects(all []v1alpha1.IdentifiedRelease) []v1alpha1.IdentifiedRelease {
	return lo.UniqBy(all, func(r v1alpha1.IdentifiedRelease) v1alpha1.Ref { return r.Object })
}

func identifiedName(r v1alpha1.IdentifiedRelease) string {
	if r.Object.SameName(r.Target) {
		return r.Object.String()
	}
	return r.Object.String() + ", of " + r.Target.String()
}

// lossWords completes "may leave", or is empty if nothing may be left.
func lossWords(l v1alpha1.Losses) string {
	words := []string{synopsis.Counts(l.Resources)}
	if l.Unnamed > 0 {
		words = append(words, "things without an id behind "+humanize.Count(l.Unnamed, "finalizer"))
	}
	if l.Unknown > 0 {
		words = append(words, "whatever is behind "+humanize.Count(l.Unknown, "finalizer")+" whose loss is not known")
	}
	return strings.Join(lo.Compact(words), "; ")
}

// totals ends a plan, so that the last screen before a prompt says what a yes means.
func (s *sheet) totals(p v1alpha1.Plan) {
	t := p.Totals
	if t == nil {
		return
	}
	s.space()
	if t.Targets+len(p.PassedOver) > 1 {
		s.bulkTotals(*t, len(p.PassedOver))
	}
	if t.Fixable > 0 {
		s.item("Instead", green, "fix could clear "+lo.Ternary(t.Targets > 1, fmt.Sprintf("%d of the %d", t.Fixable, t.Targets), "it")+", and would release nothing:")
		s.pasteSome(t.FixCommands)
	}
}

func (s *sheet) bulkTotals(t v1alpha1.Totals, passedOver int) {
	head := humanize.Count(t.Targets, "target")
	if t.Live > 0 {
		head += fmt.Sprintf(", %d of them live and to be deleted", t.Live)
	}
	if passedOver > 0 {
		head += fmt.Sprintf("; %d more skipped", passedOver)
	}
	s.item("Total", bold, head)
	for _, count := range []struct {
		n    int
		fate string
	}{
		{t.Releasing, "will have " + humanize.Count(t.Releases, "finalizer") + " released now" + lo.Ternary(t.Forced, ", and be forced if still there after the grace period", "")},
		{t.Forcing, "will be forced if still there after the grace period"},
		{t.MayRelease, "may have finalizers released, if grounds come to hold"},
		{t.Waiting, lo.Ternary(t.Live > 0, "will have no finalizer released", "will only be waited for")},
		{t.Refused, "refused"},
		{t.Gone, "already gone"},
	} {
		if count.n > 0 {
			s.hang("· ", normal, fmt.Sprintf("%d %s", count.n, count.fate))
		}
	}
	now, worst := lossWords(t.Leaves), lossWords(t.AtWorst)
	lines := []string{"now: " + lo.CoalesceOrEmpty(now, "nothing"), "at worst: " + worst}
	if now == worst {
		lines = []string{lo.Ternary(now == "", "no release leaves anything", "may leave "+now)}
	}
	s.items("Leaves", yellow, lines, len(lines))
	if t.Fleet != nil {
		s.item("Outlook", bold, outlookCounts(*t.Fleet))
		s.fleet(*t.Fleet)
	}
}
