package diagnose

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
)

// applyFixes puts a remedy in the cloud's own terms, where the catalog has them. Failing a command, it points at the controller's log.
// The fixes see identity, which may be nil, as other.
func (s subject) applyFixes(f *finding, r report, general *catalog.Fix, identity *snapshot.Object) *finding {
	in := s.graph.Input(s.object)
	in.Other = identity
	if general != nil {
		in.BindMatch(nil, nil)
		applyFix(f, general, in)
	}
	for _, fix := range lo.FromPtr(s.controller()).ErrorFixes {
		if match := fix.Pattern.FindStringSubmatch(r.text); match != nil {
			in.BindMatch(fix.Pattern.SubexpNames(), match)
			applyFix(f, &fix.Fix, in)
			break
		}
	}
	if f.remedy.Command == "" {
		f.look(f.remedy.Summary, s.logCommand())
	}
	return f
}

func applyFix(f *finding, fix *catalog.Fix, in *catalog.Input) {
	f.remedy.Summary = cmp.Or(fix.Summary.Text(in, ""), f.remedy.Summary)
	if words := fix.Command.Texts(in); len(words) > 0 {
		f.remedy.Command, f.remedy.Effect = shell.Join(words...), catalog.EffectOf(fix.Effect, words)
	}
}

// incomplete leaves to a person a command that would change something by a name that a support bundle hides.
func incomplete(f *finding) *finding {
	if f.remedy.Effect == v1alpha1.EffectLooks || !snapshot.Hidden(f.remedy.Command) {
		return f
	}
	return new(*f).ask(f.remedy.Summary+" First fill in what the dump hides.", f.remedy.Command)
}
