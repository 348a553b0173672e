package diagnose

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// speaksForItself reports whether the object's status tells of the finalizer's own work.
func (s subject) speaksForItself() bool {
	kind, role := s.object.Kind, s.graph.Role(s.object)
	switch {
	case kind.Group == upstream.ClusterAPIGroup:
		// Cluster API's own kinds only repeat what their providers' objects once said.
		return false
	case s.entry == nil:
		// A known provider's conditions say nothing of a stranger's finalizer.
		return role == "" || s.graph.Catalog.Kind(kind) == nil || s.finalizer == catalog.ContractFinalizer(kind)
	default:
		return !s.entry.Failure.Unreliable && (role != "" || len(s.entry.Guards) > 0 || waitgraph.Foreign(kind) && !s.entry.OnAnyKind() || s.entry.Controller == nil)
	}
}

// freshReports returns what the object's status and events say has gone wrong since its deletion began.
func (s subject) freshReports() []report {
	since, own := s.object.DeletingSince(), s.speaksForItself()
	var reports []report
	for _, said := range statements(s.graph, s.object) {
		r := reportOf(said)
		// A condition keeps its date while only its message changes.
		if m := r.message(s.graph); (!said.At.Before(since) || m.refusedDelete() || said.At.IsZero() && m.ofDeletion()) && (own || m.webhook()) {
			reports = append(reports, r)
		}
	}
	for _, event := range events(s.graph, s.object, lo.Latest(since, s.healed())) {
		// Some providers use one reason for errors and for routine news.
		known := reasonIn(lo.FromPtr(s.entry).Failure.Events, event.reason) || own && waitgraph.Foreign(s.object.Kind) && statement.Complains(event.reason)
		if known && (event.warning || event.message(s.graph).complains()) || event.warning && (own || event.message(s.graph).webhook()) {
			event.warning = true
			reports = append(reports, event)
		}
	}
	return reports
}

// healed is when an operator's object last became well, so that its earlier warnings are past. It is zero if it is not well.
func (s subject) healed() (at time.Time) {
	unwell := func(said statement.Statement) bool { return said.Tone > statement.Routine }
	if !waitgraph.Foreign(s.object.Kind) || s.graph.Role(s.object) != "" || slices.ContainsFunc(statements(s.graph, s.object), unwell) {
		return at
	}
	for _, c := range s.object.Conditions() {
		if statement.OfCondition(s.object, c).Tone == statement.Healthy {
			at = lo.Latest(at, c.Changed)
		}
	}
	return at
}

// ofDeletion reports whether a text tells of a deletion that goes wrong.
func (m *message) ofDeletion() bool {
	return m.contains("delet", "destroy", "terminat", "uninstall", "deprovision", "finaliz", "cleanup", "clean up") && m.complains()
}

// reportedMessage reads the conditions and events written since the deletion began.
func reportedMessage(s subject) *finding {
	since, failure := s.object.DeletingSince(), lo.FromPtr(s.entry).Failure
	for _, event := range events(s.graph, s.object, since) {
		if reasonIn(failure.MissingEvents, event.reason) {
			f := found(v1alpha1.CauseDependencyMissing, "Its controller cannot find the objects of its cluster.", event.evidence)
			return s.restoreCluster(f).at(event.at)
		}
	}
	reports := s.freshReports()
	own := len(reports)
	if len(failure.ClusterEvents) > 0 {
		if infra := s.graph.InfraClusterOf(s.object); infra != nil {
			reports = append(reports, slices.DeleteFunc(events(s.graph, infra, since), func(r report) bool { return !reasonIn(failure.ClusterEvents, r.reason) })...)
		}
	}
	for _, r := range reports {
		if f := s.interpret(r, catalog.ReadsCloud); f != nil {
			return f
		}
	}
	for i, r := range reports {
		if m := r.message(s.graph); i >= own || reasonIn(failure.Events, r.reason) || m.refusedDelete() || m.ofDeletion() && r.warning {
			return providerFailed(s, r)
		}
	}
	return nil
}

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
	for kind := range s.graph.Snapshot.API().Resources {
		plural := strings.TrimSuffix(s.graph.Plural(kind)+"."+kind.Group, ".")
		if strings.EqualFold(what, kind.String()) || strings.EqualFold(what, kind.Kind) || what == plural {
			if o, _ := s.graph.Get(kind, s.object.Namespace, name); o != nil {
				return true
			}
		}
	}
	return false
}

// lasting are the causes that do not pass by themselves, so that an error from before the deletion still holds it up.
var lasting = []v1alpha1.Cause{v1alpha1.CauseCredentialsInvalid, v1alpha1.CauseDependencyMissing, v1alpha1.CauseDeadlock}

// standingError finds an error from before the deletion that the status still shows, on the object or on its
// infrastructure cluster. Many controllers write nothing new when the same thing stops their delete.
func standingError(s subject) *finding {
	if !s.speaksForItself() || s.entry != nil && !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	for _, said := range statements(s.graph, s.object) {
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
	for _, said := range statements(s.graph, other) {
		if m := readMessage(s.graph, said.Text); said.Tone > statement.Routine && m.refusedCredentials() && !m.transient() {
			return credentialsInvalid(s, reportOf(said))
		}
	}
	return nil
}

// anyError takes an error that names no cause for the reason why the delete fails: one
// written during the deletion, or an older one by which the controller cannot reach what it manages.
func anyError(s subject) *finding {
	if !s.speaksForItself() || !waitgraph.Foreign(s.object.Kind) && s.entry != nil {
		return nil
	}
	reports := slices.DeleteFunc(s.freshReports(), func(r report) bool { return !r.warning })
	for _, said := range statements(s.graph, s.object) {
		if r := reportOf(said); r.warning && r.message(s.graph).unreachable() {
			reports = append(reports, r)
		}
	}
	if len(reports) == 0 {
		return nil
	}
	f := providerFailed(s, reports[0])
	f.summary = "Its controller reports an error, which is likely why it does not finish."
	return f.inferred()
}

// helperFails finds the failure of something that the controller made for the deletion, such as a clean-up Job.
func helperFails(s subject) *finding {
	if !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	for _, child := range s.node.Children {
		if child.Object.Deleting() || child.Object.Created.Before(s.object.DeletingSince()) {
			continue
		}
		helper := s.graph.Whole(child.Object)
		for _, said := range slices.Concat(statements(s.graph, helper), statement.Events(s.graph.Snapshot, helper, helper.Created)) {
			if said.Tone != statement.Failing {
				continue
			}
			if f := s.interpretStanding(reportOf(said)); f != nil {
				return f.inferred()
			}
			return found(v1alpha1.CauseProviderDeletionFailed, helper.String()+", which its controller made for the deletion, fails.", said.Evidence).
				look("Repair what makes it fail.", s.Commands.KubectlOn("describe", helper.Ref())).inferred()
		}
	}
	return nil
}

// mostQuoted keeps a status full of echoes from burying the cause.
const mostQuoted = 3

// quote adds what the object says to a finding's evidence, unless that has it already.
func (s subject) quote(f *finding, least statement.Tone) {
	quoted := 0
	for _, said := range statements(s.graph, s.object) {
		repeats := func(e v1alpha1.Evidence) bool {
			_, message, _ := strings.Cut(e.Text, ": ")
			return e.Object == said.Evidence.Object && e.Field == said.Evidence.Field || message != "" && strings.Contains(said.Text, message)
		}
		if said.Tone >= least && quoted < mostQuoted && !slices.ContainsFunc(f.evidence, repeats) {
			f.evidence, quoted = append(slices.Clip(f.evidence), said.Evidence), quoted+1
		}
	}
}
