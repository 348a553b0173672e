package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// report is something that a controller wrote: a condition, an event or a field.
type report struct {
	evidence v1alpha1.Evidence
	// text is the reason and the message.
	text    string
	reason  string
	warning bool
	at      time.Time
}

func (r report) message(g *waitgraph.Graph) *message { return readMessage(g, r.text) }

func conditionReport(o *snapshot.Object, c snapshot.Condition) report {
	return report{evidence: c.Evidence(o), text: c.Reason + ": " + c.Message, reason: c.Reason, warning: true, at: c.Changed}
}

// troubled reports whether a condition describes a fault. Some types do so when True.
func troubled(c snapshot.Condition) bool {
	if c.Message == "" || !c.True() {
		return c.Message != "" && c.False()
	}
	return slices.ContainsFunc([]string{"Error", "Fail", "Blocked", "Degraded", "Stalled"}, func(word string) bool {
		return strings.Contains(c.Type, word) || strings.Contains(c.Reason, word)
	})
}

// errorFields returns the undated fields in which kinds without conditions keep an error.
func errorFields(o *snapshot.Object) []report {
	var reports []report
	for _, field := range []string{"status.failureMessage", "status.errorMessage", "status.message"} {
		if text := snapshot.WithoutLogins(o.Text(field)); text != "" {
			reports = append(reports, report{evidence: cite(o, field, text), text: text, warning: true})
		}
	}
	return reports
}

// events returns an object's events since a time, newest first.
func events(g *waitgraph.Graph, o *snapshot.Object, since time.Time) []report {
	involved := func(event *snapshot.Object) []string {
		about := event.Field("involvedObject")
		return []string{about.Get("kind").Str + "/" + about.Get("name").Str}
	}
	all, _ := g.Snapshot.Select(snapshot.Event, cmp.Or(o.Namespace, "default"), snapshot.Keyed("involved object", involved, o.Kind.Kind+"/"+o.Name))
	var reports []report
	for _, event := range all {
		if uid := event.Text("involvedObject.uid"); uid != "" && o.UID != "" && uid != string(o.UID) {
			continue
		}
		at := event.Created
		for _, field := range []string{"eventTime", "lastTimestamp", "series.lastObservedTime"} {
			if t := event.Field(field).Time(); !t.IsZero() {
				at = t
			}
		}
		if !at.Before(since) {
			reason := event.Text("reason")
			text := reason + ": " + snapshot.WithoutLogins(event.Text("message"))
			reports = append(reports, report{
				evidence: cite(event, "message", text), text: text, reason: reason, warning: event.Text("type") == "Warning", at: at,
			})
		}
	}
	slices.SortStableFunc(reports, func(a, b report) int { return b.at.Compare(a.at) })
	return reports
}

// Some providers change the case of their events' reasons, and drop the spaces.
func reasonIn(reasons []string, reason string) bool {
	return slices.ContainsFunc(reasons, func(known string) bool {
		return strings.EqualFold(strings.ReplaceAll(known, " ", ""), strings.ReplaceAll(reason, " ", ""))
	})
}

// interpret names the cause that a report's own words give, or returns nil.
// reads says whom the controller was calling.
func (s subject) interpret(r report, reads string) *finding {
	m := r.message(s.graph)
	var f *finding
	switch {
	case m.webhook():
		f = webhookRefusal(s, r)
	case m.means(catalog.MeansNamespaceTerminating):
		f = needsToCreate(s, r)
	case m.means(catalog.MeansRoleMissing):
		f = roleMissing(s, r)
	case m.means(catalog.MeansDrainBlocked):
		f = reportedDrain(s, r)
	case m.means(catalog.MeansDependents):
		f = found(v1alpha1.CauseInUse, "Its controller waits for other objects that depend on it.", r.evidence).
			look("Delete the objects that the evidence names, if they are meant to go.", s.Commands.KubectlOn("describe", s.object.Ref()))
	case m.guestDown(), reads == catalog.ReadsGuest && m.unreachable():
		f = guestUnreachable(s, r.evidence)
	case r.missing() != "":
		f = reportedMissing(s, r)
	case m.transient():
		return nil
	case m.cloudDependency():
		f = cloudDependency(s, r)
	case m.refusedCredentials():
		f = credentialsInvalid(s, r)
	default:
		return nil
	}
	return f.at(r.at)
}

// reportedMessage reads the conditions and events written since the deletion began.
func reportedMessage(s subject) *finding {
	since := s.object.DeletingSince()
	failure := lo.FromPtr(s.entry).Failure
	// Cluster API's own kinds only repeat what their providers' objects once said.
	mirrors := s.object.Kind.Group == upstream.ClusterAPIGroup
	// A known provider's conditions say nothing of a stranger's finalizer.
	stranger := s.entry == nil && s.graph.Role(s.object) != "" && s.graph.Catalog.Kind(s.object.Kind) != nil && s.finalizer != catalog.ContractFinalizer(s.object.Kind)
	callsCloud := !mirrors && !stranger && !failure.Unreliable && (s.entry == nil || s.graph.Role(s.object) != "" || len(s.entry.Guards) > 0)

	var reports []report
	for _, c := range s.object.Conditions() {
		// A condition keeps its date while only its message changes.
		if r := conditionReport(s.object, c); troubled(c) && (!c.Changed.Before(since) || r.message(s.graph).refusedDelete()) && (callsCloud || r.message(s.graph).webhook()) {
			reports = append(reports, r)
		}
	}
	for _, r := range errorFields(s.object) {
		if callsCloud && r.message(s.graph).refusedDelete() {
			reports = append(reports, r)
		}
	}
	for _, event := range events(s.graph, s.object, since) {
		if reasonIn(failure.MissingEvents, event.reason) {
			f := found(v1alpha1.CauseDependencyMissing, "Its controller cannot find the objects of its cluster.", event.evidence)
			return s.restoreCluster(f).at(event.at)
		}
		// Some providers use one reason for errors and for routine news.
		if reasonIn(failure.Events, event.reason) && (event.warning || event.message(s.graph).complains()) || event.warning && (callsCloud || readMessage(s.graph, event.text).webhook()) {
			reports = append(reports, event)
		}
	}
	own := len(reports)
	if len(failure.ClusterEvents) > 0 {
		if infra := s.graph.InfraClusterOf(s.object); infra != nil {
			for _, event := range events(s.graph, infra, since) {
				if reasonIn(failure.ClusterEvents, event.reason) {
					reports = append(reports, event)
				}
			}
		}
	}

	for _, r := range reports {
		if f := s.interpret(r, catalog.ReadsCloud); f != nil {
			return f
		}
	}
	for i, r := range reports {
		m := r.message(s.graph)
		if i >= own || reasonIn(failure.Events, r.reason) || m.refusedDelete() || m.contains("delet", "destroy", "terminat") && m.complains() {
			return providerFailed(s, r)
		}
	}
	return nil
}
