package diagnose

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph"
)

// interpretStanding is interpret, less a complaint about a missing object that is known to be back.
func (s subject) interpretStanding(r report) *finding {
	if words := r.missing(); words != "" && s.exists(words) {
		return nil
	}
	return s.interpret(r, catalog.ReadsCloud)
}

// exists looks for the object in an API error such as `secrets "login" not found`.
func (s subject) exists(words string) bool {
	what, rest, _ := strings.Cut(words, ` "`)
	name, _, _ := strings.Cut(rest, `"`)
	return s.isThere(snapshot.ID{Kind: s.kindCalled(what), Namespace: s.object.Namespace, Name: name})
}

// lasting are the causes that do not pass by themselves, so that an error from before the deletion still holds it up.
var lasting = []v1alpha1.Cause{v1alpha1.CauseCredentialsInvalid, v1alpha1.CauseDependencyMissing, v1alpha1.CauseDeadlock}

// standingError finds an error from before the deletion that the status still shows, on the object or on its
// infrastructure cluster. Many controllers write nothing new when the same thing stops their delete.
func standingError(s subject) *finding {
	if !s.speaksForItself() || s.entry != nil && !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	for _, said := range s.graph.Statements(s.object) {
		if f := s.interpretStanding(reportOf(said)); f != nil && (said.At.IsZero() || slices.Contains(lasting, f.cause)) {
			// Where a rule knows of nothing in a cloud, what once failed, such as a fetch, need not be part of the delete.
			f.likely = f.likely || s.entry != nil && len(s.entry.Guards) == 0 && s.graph.Role(s.object) == "" && !said.At.IsZero()
			return f
		}
	}
	if s.graph.Role(s.object) == "" {
		return nil
	}
	return s.refusalOn(s.graph.InfraClusterOf(s.object))
}

// refusalOn finds refused credentials in the status of another object, which may be nil.
func (s subject) refusalOn(other *snapshot.Object) *finding {
	if other == nil {
		return nil
	}
	for _, said := range s.graph.Statements(other) {
		if m := readMessage(s.graph, said.Text); said.Tone > statement.Routine && m.refusedCredentials() && !m.transient() && !m.webhook() {
			return credentialsInvalid(s, reportOf(said))
		}
	}
	return nil
}
