package render

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// closers adds the commands that close gaps, each once.
func (s *sheet) closers(gaps []v1alpha1.Gap) {
	const most = 5
	commands := lo.Compact(lo.Uniq(lo.Map(gaps, func(gap v1alpha1.Gap, _ int) string { return gap.Command })))
	if len(commands) == 0 {
		return
	}
	s.label = "Next"
	for _, command := range commands[:min(len(commands), most)] {
		s.paste(command)
	}
	s.more(len(commands) - most)
}

// GapLines gives each gap on one line, with the command that closes it.
func GapLines(gaps []v1alpha1.Gap) []string {
	return lo.Map(gaps, func(gap v1alpha1.Gap, _ int) string { return gap.Line() })
}
