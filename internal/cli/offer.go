package cli

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/upstream"
)

// fixCommands spells the commands that fix the targets. It names them, unless they are many clusters that a
// selector can reach. flags are those of the command that found them, and nil if its arguments named them.
func (a *app) fixCommands(targets []render.Fixable, flags *pflag.FlagSet) (commands []string) {
	const mostNamed = 3
	for _, here := range lo.PartitionBy(targets, func(t render.Fixable) string { return t.Context }) {
		add := func(args ...string) {
			commands = append(commands, a.commands(here[0].Context).Teardown(slices.Concat([]string{"fix"}, args, a.rulesFlags())...))
		}
		clusters, named := lo.FilterReject(here, func(t render.Fixable, _ int) bool { return flags != nil && upstream.IsCluster(t.Target.GroupKind()) })
		if namespaces := byNamespace(clusters); len(namespaces) > 1 || len(clusters) > mostNamed {
			where := lo.Ternary(len(namespaces) > 1, []string{"-A"}, shell.Namespace(clusters[0].Target.Namespace))
			causes := lo.Uniq(lo.FlatMap(clusters, func(t render.Fixable, _ int) []v1alpha1.Cause { return t.Causes }))
			add(slices.Concat(where, given(flags, "selector", "older-than"), []string{"--cause", strings.Join(wordsOf(causes), ",")})...)
		} else {
			named = here
		}
		for _, neighbours := range byNamespace(named) {
			objects := lo.Map(neighbours, func(t render.Fixable, _ int) string { return shell.Object(t.Target)[0] })
			add(append(objects, shell.Namespace(neighbours[0].Target.Namespace)...)...)
		}
	}
	return commands
}

func byNamespace(targets []render.Fixable) [][]render.Fixable {
	return lo.PartitionBy(targets, func(t render.Fixable) string { return t.Target.Namespace })
}

// withTotals sums a plan of finish or destroy up.
func (a *app) withTotals(p v1alpha1.Plan, o *runOptions) v1alpha1.Plan {
	totals := synopsis.Total(p.Targets)
	fixable := lo.FilterMap(p.Targets, func(t v1alpha1.TargetPlan, _ int) (render.Fixable, bool) {
		return render.Fixable{Target: t.Target, Causes: t.FixClears}, len(t.FixClears) > 0
	})
	totals.FixCommands = a.fixCommands(fixable, lo.Ternary(o.selection.selected, o.flags, nil))
	p.Totals = &totals
	return p
}
