package diagnose

import (
	"cmp"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
)

// applyFixes puts a remedy in the cloud's own terms, where the catalog has them.
func (s subject) applyFixes(f *finding, r report, general *catalog.Fix) {
	if general != nil {
		s.applyFix(f, general, nil, nil)
	}
	for _, fix := range s.controller().ErrorFixes {
		if match := fix.Pattern.FindStringSubmatch(r.text); match != nil {
			s.applyFix(f, &fix.Fix, fix.Pattern.SubexpNames(), match)
			return
		}
	}
}

func (s subject) applyFix(f *finding, fix *catalog.Fix, names, match []string) {
	in := s.graph.Input(s.object)
	in.BindMatch(names, match)
	f.fix(cmp.Or(fix.Summary.Text(in, ""), f.remedy.Summary), cmp.Or(shell.Join(fix.Command.Texts(in)...), f.remedy.Command))
}
