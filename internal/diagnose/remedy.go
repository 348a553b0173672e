package diagnose

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
)

// applyFixes puts a remedy in the cloud's own terms, where the catalog has them. Failing a command, it points at the controller's log.
func (s subject) applyFixes(f *finding, r report, general *catalog.Fix) *finding {
	if general != nil {
		s.applyFix(f, general, nil, nil)
	}
	for _, fix := range lo.FromPtr(s.controller()).ErrorFixes {
		if match := fix.Pattern.FindStringSubmatch(r.text); match != nil {
			s.applyFix(f, &fix.Fix, fix.Pattern.SubexpNames(), match)
			break
		}
	}
	if f.remedy.Command == "" {
		f.remedy.Command = s.logCommand()
	}
	return f
}

func (s subject) applyFix(f *finding, fix *catalog.Fix, names, match []string) {
	in := s.graph.Input(s.object)
	in.BindMatch(names, match)
	f.ask(cmp.Or(fix.Summary.Text(in, ""), f.remedy.Summary), cmp.Or(shell.Join(fix.Command.Texts(in)...), f.remedy.Command))
}
