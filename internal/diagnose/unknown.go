package diagnose

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// unknown says what is known, and whose log has the rest.
func unknown(s subject) *finding {
	f := found(v1alpha1.CauseUnknown, "The API holds no evidence of why it does not go.", s.leads()...)
	each := s.finalizers()
	if len(each) == 0 {
		if s.object.Kind == snapshot.Pod {
			return f.look("Read the kubelet's log on Node "+s.object.Text("spec.nodeName")+".", s.Commands.KubectlOn("describe", s.object.Ref()))
		}
		return f.change("It has no finalizer, so deleting it again should remove it.", s.Commands.KubectlOn("delete", s.object.Ref(), "--wait=false"))
	}
	s = each[0]
	l := s.liveness(true)
	f.evidence = append(f.evidence, l.Evidence...)
	if manager := s.object.Managers[s.finalizer]; l.Name == "" && manager != "" {
		f.evidence = append(f.evidence, cite(s.object, "metadata.managedFields", s.finalizer+" was added by "+manager))
	}
	if l.Name == "" {
		l.Name = "whatever owns the finalizer " + s.finalizer
		if text := s.noWorkload(); text != "" {
			f.evidence = append(f.evidence, cite(s.object, "metadata.finalizers", text))
			return f.look("Read the log of "+l.Name+". If that was uninstalled, install it again.", s.installCommand())
		}
	}
	return f.look("Read the log of "+l.Name+".", s.logCommand())
}

// leads are facts that point somewhere without proving a cause.
func (s subject) leads() []v1alpha1.Evidence {
	var leads []v1alpha1.Evidence
	for _, c := range s.object.Conditions() {
		if c.True() && (c.Type == "Deleting" || c.Type == "Terminating" || strings.HasPrefix(c.Type, "Namespace")) ||
			c.False() && (c.Type == "ReconciliationSucceeded" || c.Reason == "Deleting") {
			leads = append(leads, c.Evidence(s.object))
		}
	}
	recent := events(s.graph, s.object, s.object.DeletingSince())
	if i := slices.IndexFunc(recent, func(r report) bool { return r.warning }); i >= 0 {
		leads = append(leads, recent[i].evidence)
	}
	for _, w := range webhooks(s.graph) {
		if request := s.intercepted(w); strings.HasPrefix(request, "the deletion") {
			leads = append(leads, w.evidence("could be refusing "+request))
		}
	}
	return leads
}
