package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
)

func addCause(flags *pflag.FlagSet, causes *targeting.Causes, help string) {
	set := func(text string) error {
		given, err := parseWords(text, v1alpha1.AllCauses())
		*causes = lo.Union(*causes, targeting.Causes(given))
		return err
	}
	flags.Var(parsed{"list", set, func() string { return strings.Join(wordsOf(*causes), ",") }}, "cause", help)
}

func completeCause(command *cobra.Command) {
	completeList(command, "cause", wordsOf(v1alpha1.AllCauses()))
}

// keepByCause diagnoses the matches, and keeps those that --cause picks. A named target that is
// missing or live has no cause, and is kept to be answered for by name.
func (s *selection) keepByCause(ctx context.Context, from *source, matches []targeting.Target) ([]targeting.Target, error) {
	if len(s.causes) == 0 {
		return matches, nil
	}
	deleting := func(t targeting.Target) bool { return t.Object != nil && t.Object.Deleting() }
	objects := lo.FilterMap(matches, func(t targeting.Target, _ int) (*snapshot.Object, bool) { return t.Object, deleting(t) })
	report, err := from.diagnose(ctx, func(*snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) { return objects, nil, nil })
	if err != nil {
		return nil, err
	}
	picked := map[v1alpha1.Ref]bool{}
	var found targeting.Causes
	for _, d := range report.Diagnosis.Deletions {
		others := s.causes.Others(d)
		found = lo.Union(found, others)
		switch {
		case !s.causes.Match(d):
		case len(others) > 0 && !s.anyCause:
			// A run works on the whole target, and would release what the other causes hold too.
			s.passed = append(s.passed, v1alpha1.PassedOver{Target: d.Target, Reason: fmt.Sprintf(
				"it is also held up by %s; --cause %s includes it",
				humanize.List(wordsOf(others)), strings.Join(wordsOf(slices.Concat(s.causes, others)), ","))})
		default:
			picked[d.Target] = true
		}
	}
	if len(objects) > 0 && !slices.ContainsFunc(report.Diagnosis.Deletions, s.causes.Match) {
		s.unmatched = fmt.Sprintf("--cause %s matches nothing among %s", strings.Join(wordsOf(s.causes), ","), humanize.Count(len(objects), "deletion"))
		if len(found) > 0 {
			s.unmatched += ", held up by " + humanize.List(wordsOf(found))
		}
	}
	for _, t := range matches {
		if t.Object == nil && t.Hint == "" {
			// A run would go on with the parts that it left, whatever holds those up.
			s.passed = append(s.passed, v1alpha1.PassedOver{Target: t.Ref, Reason: "it has gone, so it has no cause; leave out --cause to account for it"})
		}
	}
	return slices.DeleteFunc(matches, func(t targeting.Target) bool {
		return t.Object == nil && t.Hint == "" || deleting(t) && !picked[t.Object.Ref()]
	}), nil
}
