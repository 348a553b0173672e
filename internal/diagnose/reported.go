package diagnose

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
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
	for _, said := range s.graph.Statements(s.object) {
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
	if !waitgraph.Foreign(s.object.Kind) || s.graph.Role(s.object) != "" || slices.ContainsFunc(s.graph.Statements(s.object), unwell) {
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
