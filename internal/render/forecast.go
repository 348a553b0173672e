package render

import (
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// allClear is said only of a forecast whose outlook is Clear.
const allClear = "Nothing was found that would block its deletion, or that it would break."

// verdict sums a forecast up in a sentence. It is empty for one that is clear.
func verdict(f v1alpha1.Forecast) string {
	hang := lo.Ternary(lo.EveryBy(f.WouldBlock, func(b v1alpha1.Blocker) bool { return b.Likely }), "would likely hang.", "would hang.")
	switch {
	case len(f.WouldBreak) > 0 && len(f.WouldBlock) > 0:
		return "Deleting it would break something live, and " + hang
	case len(f.WouldBreak) > 0:
		return "Deleting it would break something live."
	case len(f.WouldBlock) > 0:
		return "Deleting it " + hang
	case f.Outlook != v1alpha1.OutlookClear:
		return "Whether it can safely be deleted is not known."
	default:
		return ""
	}
}

// forecast prints a live target's findings, the worst first. explain, check and a plan all show them this way.
func (s *sheet) forecast(f v1alpha1.Forecast, now time.Time) {
	s.breakages(f.WouldBreak)
	s.section("If it were deleted now, this would block it:", f.WouldBlock, mostNames, now)
	s.remnants(f.WouldLeave)
	if len(f.Unchecked) > 0 {
		s.space()
		s.say(bold, "This could not be checked, and may hide more:")
		s.unread(f.Unchecked)
	}
}

func (s *sheet) breakages(all []v1alpha1.Breakage) {
	if len(all) == 0 {
		return
	}
	s.space()
	s.say(bold, "If it were deleted now, this would break:")
	needs := synopsis.Needs(all)
	for i, need := range needs[:min(len(needs), mostGroups)] {
		if i > 0 {
			s.space()
		}
		s.say(red, needWords(need))
		s.items("Why", normal, need.Summaries(), mostCommands)
		s.item("Fix", normal, remedyWords(need[0].Remedy))
		s.pasteSome(need.Commands())
		s.label = ""
	}
	s.more(len(needs) - mostGroups)
}

func needWords(need synopsis.Need) string {
	users := need.Users()
	if synopsis.GoesAlong(need[0]) {
		return humanize.Some(users, mostNames) + ", which would go with it"
	}
	return humanize.Some(users, mostNames) + lo.Ternary(len(users) > 1, ", which need ", ", which needs ") + need[0].Needed.String()
}

func (s *sheet) remnants(all []v1alpha1.Remnant) {
	if len(all) == 0 {
		return
	}
	s.space()
	s.say(bold, "Even if all went well, this would stay in the cloud:")
	for _, r := range all[:min(len(all), mostGroups)] {
		s.item("Stays", yellow, r.Summary)
		s.hang("· ", faint, countResources(r.Resources))
		s.item("Remove", normal, remedyWords(r.Remedy))
		s.paste(r.Remedy.Command)
		s.label = ""
	}
	s.more(len(all) - mostGroups)
}

// finding is one line about a live target, for a format that has no room for its story.
type finding struct {
	text  string
	grave bool
}

func findings(f v1alpha1.Forecast) (all []finding) {
	for _, need := range lo.Subset(synopsis.Needs(f.WouldBreak), 0, mostGroups) {
		all = append(all, finding{"Would break " + needWords(need), true})
	}
	for _, g := range lo.Subset(synopsis.Groups(f.WouldBlock), 0, mostGroups) {
		all = append(all, finding{"Would hang on " + g.Label() + ", " + causeWords(g[0].Cause, g[0].Likely), true})
	}
	if kinds := synopsis.RemnantKinds(f); len(kinds) > 0 {
		all = append(all, finding{"Would leave " + humanize.List(lo.Map(kinds, func(kind v1alpha1.RemnantKind, _ int) string { return remnantWords(kind) })), false})
	}
	if len(f.Unchecked) > 0 {
		all = append(all, finding{"Could not check " + humanize.Some(f.Unchecked, mostNames), false})
	}
	return all
}

func remnantWords(kind v1alpha1.RemnantKind) string {
	return lo.ValueOr(map[v1alpha1.RemnantKind]string{
		v1alpha1.RemnantWorkloadResources: "the workload cluster's load balancers and volumes",
		v1alpha1.RemnantInfrastructure:    "infrastructure that only --infra removes",
		v1alpha1.RemnantRetained:          "resources that are set to be kept",
	}, kind, string(kind))
}
