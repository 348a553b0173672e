package diagnose

import (
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// unknown says what is known, and whose log has the rest.
func unknown(s subject) *finding {
	f := found(v1alpha1.CauseUnknown, "The API holds no evidence of why it does not go.", s.leads()...)
	each := s.finalizers()
	if len(each) == 0 {
		if s.object.Kind == snapshot.Pod {
			return f.fix("Read the kubelet's log on Node "+s.object.Text("spec.nodeName")+".", s.Commands.KubectlOn("describe", s.object.Ref()))
		}
		return f.fix("It has no finalizer, so deleting it again should remove it.", s.Commands.KubectlOn("delete", s.object.Ref(), "--wait=false"))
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
			return f.fix("Read the log of "+l.Name+". If that was uninstalled, install it again.", s.installCommand())
		}
	}
	return f.fix("Read the log of "+l.Name+".", s.logCommand())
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

// The HyperShift operator stops at a grace period that it cannot parse, before it deletes anything.
func badGracePeriod(s subject) *finding {
	value := s.object.Annotations[upstream.DestroyGraceAnnotation]
	if _, err := time.ParseDuration(value); s.object.Kind != upstream.HostedCluster || value == "" || err == nil {
		return nil
	}
	return found(v1alpha1.CauseLifecycleHook, "Its destroy-grace-period is not a duration, so HyperShift does not start the deletion.",
		citeAnnotation(s.object, upstream.DestroyGraceAnnotation)).
		fix("Remove the annotation, or set a duration such as 10m.", s.Commands.KubectlOn("annotate", s.object.Ref(), upstream.DestroyGraceAnnotation+"-"))
}

func (s subject) logCommand() string {
	source, ok := s.logSource(false)
	if !ok {
		return s.Commands.KubectlOn("describe", s.object.Ref())
	}
	return s.Commands.Kubectl(slices.Concat([]string{"logs", source.kind + "/" + source.Deployment}, shell.Namespace(source.Namespace),
		[]string{"--all-containers", "--tail=500"})...)
}

// LogSource is the workload whose log to read.
type LogSource struct {
	Namespace, Deployment string

	kind string
}

// LogSources returns the controllers whose logs could explain a blocker.
func LogSources(g *waitgraph.Graph, b v1alpha1.Blocker) []LogSource {
	o, _ := g.Get(b.Object.GroupKind(), b.Object.Namespace, b.Object.Name)
	if o == nil {
		return nil
	}
	var sources []LogSource
	for _, s := range (subject{graph: g, object: o}).finalizers() {
		if source, ok := s.logSource(true); ok && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

func (s subject) logSource(search bool) (LogSource, bool) {
	controller := s.controller()
	if controller != nil && controller.Runs != "" && controller.Runs != catalog.PlaceBeside {
		return LogSource{}, false
	}
	l := s.liveness(search || controller == nil)
	switch {
	case l.workload != nil:
		return LogSource{l.namespace, l.Name, strings.ToLower(l.workload.Kind.Kind)}, true
	case controller != nil && l.namespace != "":
		return LogSource{l.namespace, l.Name, strings.ToLower(workloadKind(controller).Kind)}, true
	default:
		return LogSource{}, false
	}
}
