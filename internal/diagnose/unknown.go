package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph"
)

// unknown says what is known, and whose log has the rest.
func unknown(s subject) *finding {
	f := found(v1alpha1.CauseUnknown, "")
	s.quote(f, statement.Routine)
	s.showDanglers(f)
	f.evidence = append(f.evidence, s.leads()...)
	hasLeads := len(f.evidence) > 0
	s.pointAtLog(f)
	switch unread := unreadKinds(s.graph); {
	case len(unread) > 0:
		f.summary = "The cause may lie in what could not be read: " + humanize.Some(unread, 3) + "."
		f.remedy.Summary = "Look again with the right to list what Gaps names. Or: " + f.remedy.Summary
	case hasLeads:
		f.summary = "What it reports does not tell why it does not go."
	case s.graph.Live():
		f.summary = "The API holds no evidence of why it does not go."
	default:
		f.summary = "The dump holds no evidence of why it does not go."
	}
	return f
}

// unreadKinds names the kinds whose lists have failed, those that the diagnosis asked for first.
func unreadKinds(g *waitgraph.Graph) []string {
	type key struct{}
	return waitgraph.Memo(g, key{}, func() []string {
		failed := g.Snapshot.Failed()
		slices.SortStableFunc(failed, func(a, b snapshot.Question) int { return int(b.Demand - a.Demand) })
		return lo.Uniq(lo.Map(failed, func(q snapshot.Question, _ int) string { return q.Query.Kind.Kind }))
	})
}

// pointAtLog gives a finding the remedy of reading its controller's log, with what is known of that controller.
func (s subject) pointAtLog(f *finding) {
	each := s.finalizers()
	switch {
	case len(each) == 0 && s.object.Kind == snapshot.Pod:
		f.look("Read the kubelet's log on Node "+s.object.Text("spec.nodeName")+".", s.Commands.KubectlOn("describe", s.object.Ref()))
		return
	case len(each) == 0:
		f.change("It has no finalizer, so deleting it again should remove it.", s.Commands.KubectlOn("delete", s.object.Ref(), "--wait=false"))
		return
	}
	s = each[0]
	l := s.liveness(true)
	f.evidence = append(f.evidence, l.Evidence...)
	switch manager := s.object.Managers[s.finalizer]; {
	case l.Name != "" && l.Guessed:
		f.look("Read the log of "+l.Name+", which may own the finalizer "+s.finalizer+".", s.logCommand())
	case l.Name != "":
		f.look("Read the log of "+l.Name+".", s.logCommand())
	default:
		if manager != "" {
			f.evidence = append(f.evidence, cite(s.object, "metadata.managedFields", s.finalizer+" was added by "+manager))
		}
		f.look("Find what owns the finalizer "+s.finalizer+", and read its log. It may have been uninstalled.", s.Commands.Kubectl("get", "deployments,statefulsets", "-A"))
	}
}

// leads are facts outside the object's status that point somewhere without proving a cause.
func (s subject) leads() []v1alpha1.Evidence {
	var leads []v1alpha1.Evidence
	for _, c := range s.object.Conditions() {
		if c.True() && strings.HasPrefix(c.Type, "Namespace") && strings.HasSuffix(c.Type, "Remaining") {
			leads = append(leads, c.Evidence(s.object))
		}
	}
	recent := events(s.graph, s.object, s.object.DeletingSince())
	if len(recent) > 0 {
		leads = append(leads, lo.FindOrElse(recent, recent[0], func(r report) bool { return r.warning }).evidence)
	}
	for _, w := range webhooks(s.graph) {
		if request := s.intercepted(w); strings.HasPrefix(request, "the deletion") {
			leads = append(leads, w.evidence("could be refusing "+request))
		}
	}
	return leads
}
