package synopsis

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Total sums up the targets of a plan. It leaves FixCommands to the caller, who knows how the targets were chosen.
func Total(targets []v1alpha1.TargetPlan) v1alpha1.Totals {
	total := v1alpha1.Totals{Targets: len(targets)}
	var all, due []v1alpha1.Step
	for _, t := range targets {
		if len(t.FixClears) > 0 {
			total.Fixable++
		}
		if t.Refused != "" {
			total.Refused++
			continue
		}
		releases := lo.Filter(t.Steps, func(step v1alpha1.Step, _ int) bool { return step.Action == v1alpha1.ActionRelease })
		now := lo.Filter(releases, func(step v1alpha1.Step, _ int) bool { return step.When == v1alpha1.WhenAlways })
		all, due = append(all, releases...), append(due, now...)
		switch {
		case len(now) > 0:
			total.Releasing++
			total.Forced = total.Forced || slices.ContainsFunc(t.Steps, MayBeForced)
		case slices.ContainsFunc(t.Steps, MayBeForced):
			total.Forcing++
		case len(releases) > 0:
			total.MayRelease++
		case t.State == v1alpha1.StateGone:
			total.Gone++
		default:
			total.Waiting++
		}
		if t.State == v1alpha1.StateNotDeleting {
			total.Live++
		}
	}
	total.Releases, total.Leaves, total.AtWorst = len(due), LossesOf(due), LossesOf(all)
	live := lo.FilterMap(targets, func(t v1alpha1.TargetPlan, _ int) (v1alpha1.Deletion, bool) {
		return v1alpha1.Deletion{State: t.State, Forecast: t.Forecast}, t.Outlook != ""
	})
	if len(live) > 0 {
		total.Fleet = new(Fleet(live))
	}
	return total
}

// MayBeForced reports whether force takes a step, unless grounds or a controller get there first.
func MayBeForced(step v1alpha1.Step) bool {
	return step.When == v1alpha1.WhenIfForced || (step.When == v1alpha1.WhenIfGrounds && slices.Contains(step.Grounds, v1alpha1.GroundsForced))
}

// LossesOf sums up what the releases among the steps may leave.
func LossesOf(steps []v1alpha1.Step) v1alpha1.Losses {
	var losses v1alpha1.Losses
	var resources []v1alpha1.CloudResource
	for _, step := range steps {
		if step.Action != v1alpha1.ActionRelease || slices.Equal(step.Grounds, []v1alpha1.Grounds{v1alpha1.GroundsGone}) {
			continue
		}
		resources = append(resources, step.Resources...)
		if step.LossUnknown {
			losses.Unknown++
		} else if len(step.Loses) > 0 {
			losses.Unnamed++
		}
	}
	losses.Resources = countByType(resources)
	return losses
}
