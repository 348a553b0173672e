package diagnose

import (
	"cmp"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/waitgraph"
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

// applyFix works a remedy out once for all of a cluster's objects that share the error.
func (s subject) applyFix(f *finding, fix *catalog.Fix, names, match []string) {
	type key struct {
		fix                       *catalog.Fix
		namespace, cluster, match string
	}
	remedy := waitgraph.Memo(s.graph, key{fix, s.object.Namespace, s.graph.ClusterName(s.object), strings.Join(match, " ")}, func() v1alpha1.Remedy {
		in := s.graph.Input(s.object)
		in.BindMatch(names, match)
		return v1alpha1.Remedy{Summary: fix.Summary.Text(in, ""), Command: shell.Join(fix.Command.Texts(in)...)}
	})
	f.fix(cmp.Or(remedy.Summary, f.remedy.Summary), cmp.Or(remedy.Command, f.remedy.Command))
}
