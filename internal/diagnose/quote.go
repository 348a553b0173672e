package diagnose

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph"
)

// mostQuoted keeps a status full of echoes from burying the cause.
const mostQuoted = 3

// quote adds what the object says to a finding's evidence, unless that has it already.
func (s subject) quote(f *finding, least statement.Tone) {
	quoted := 0
	for _, said := range s.graph.Statements(s.object) {
		repeats := func(e v1alpha1.Evidence) bool {
			_, message, _ := strings.Cut(e.Text, ": ")
			return e.Object == said.Evidence.Object && e.Field == said.Evidence.Field || message != "" && strings.Contains(said.Text, message)
		}
		if said.Tone >= least && quoted < mostQuoted && !slices.ContainsFunc(f.evidence, repeats) {
			f.evidence, quoted = append(slices.Clip(f.evidence), said.Evidence), quoted+1
		}
	}
}

// withContext adds what an operator's object says and what it misses, whatever the cause. Where a
// rule has found the object's own error, or the object only echoes others, that would be noise.
func (s subject) withContext(f *finding) *finding {
	switch {
	case f.cause == v1alpha1.CauseUnknown || !waitgraph.Foreign(s.object.Kind):
	case s.graph.Catalog.Kind(s.object.Kind) == nil || s.graph.Role(s.object) == "":
		s.quote(f, statement.Unhealthy)
		s.showDanglers(f)
	case f.reported.IsZero():
		s.quote(f, statement.Failing)
	}
	return f
}
