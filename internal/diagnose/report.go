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

func reportOf(said statement.Statement) report {
	return report{evidence: said.Evidence, text: said.Text, reason: said.Reason, warning: said.Tone == statement.Failing, at: said.At}
}

func conditionReport(o *snapshot.Object, c snapshot.Condition) report {
	return reportOf(statement.OfCondition(o, c))
}

// events returns an object's events since a time, newest first.
func events(g *waitgraph.Graph, o *snapshot.Object, since time.Time) []report {
	return lo.Map(statement.Events(g.Snapshot, o, since), func(said statement.Statement, _ int) report { return reportOf(said) })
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
